// Keeps the screen awake while the page shows a `[data-stays-awake]`. Browsers offer that only on https and localhost.
import { onChange } from "./streamlit.js";

const isWanted = () => !document.hidden && Boolean(document.querySelector("[data-stays-awake]"));

let lock = null;
let turn = Promise.resolve();
let wanted = false;

// The browser drops the lock whenever the page is hidden, and may refuse it, as on a low battery.
async function holdOrRelease() {
  if (!wanted) await lock?.release();
  else if (!lock || lock.released) lock = await navigator.wakeLock.request("screen").catch(() => null); // newer Safari
}

function update() {
  wanted = isWanted();
  turn = turn.then(holdOrRelease);
}

const isOffered = Boolean(navigator.wakeLock); // newer Safari
if (isOffered) {
  onChange(() => isWanted() !== wanted && update());
  document.addEventListener("visibilitychange", update);
  // Safari may grant it only after a tap.
  document.addEventListener("click", update);
}
