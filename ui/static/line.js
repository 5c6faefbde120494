// What the visitor is told of the line, and links that must wait for it. Its words are on the site's row of links.
import { isOffline, probe, watchLine } from "./socket.js";
import { onChange } from "./streamlit.js";
import { finishTyping, isBusy, lookAgain, onTaps } from "./taps.js";

// A gap as short as this is not worth a word.
const BLINK_MS = 500;

const words = () => document.querySelector(".site-nav")?.dataset ?? {};
const notice = Object.assign(document.createElement("div"), { className: "line-notice" });
notice.setAttribute("role", "status");
document.body.append(notice);

let blink;
let isLasting = false;
let mishap;
let heldLink;

function show() {
  const waiting = isBusy() || heldLink ? "holding" : "reconnecting";
  const name = isLasting ? waiting : mishap;
  if (notice.dataset.about === (name ?? "")) return;
  notice.dataset.about = name ?? "";
  notice.textContent = words()[name] ?? "";
}

function showLasting() {
  isLasting = true;
  show();
}

function update() {
  if (heldLink && !isOffline() && !isBusy()) {
    const go = heldLink;
    heldLink = undefined;
    go();
  }
  show();
}

// A link waits for the taps made before it, which only their own page can take.
export function whenClear(go) {
  finishTyping();
  heldLink = go;
  update();
}

// Whether the server has been upgraded since this page was loaded.
export const isOutdated = () => new URL(words().script, location).href !== new URL("site.js", import.meta.url).href;

watchLine(() => {
  document.documentElement.toggleAttribute("data-offline", isOffline());
  if (isOffline()) blink ??= setTimeout(showLasting, BLINK_MS);
  else [blink, isLasting] = [clearTimeout(blink), false];
  update();
});

onTaps((fate) => {
  mishap = fate ?? mishap;
  // Not at once: the drawing that answers the taps, and its address, come first.
  queueMicrotask(update);
});
onChange(update);

// Whoever goes on using the page has read the notice, and no longer wants the link.
function carryOn() {
  mishap = heldLink = undefined;
  show();
}
for (const event of ["click", "input"]) addEventListener(event, (used) => used.isTrusted && carryOn(), { capture: true });
addEventListener("popstate", (event) => event.isTrusted && carryOn());

addEventListener("online", probe);
addEventListener("offline", probe);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return finishTyping();
  probe();
  lookAgain();
});
