// What the visitor is told of the line, and links that must wait for it. Its words are on the site's row of links.
import { isLive } from "./handover.js";
import { isOffline, isSilent, probe, watchLine } from "./socket.js";
import { onChange } from "./streamlit.js";
import { finishTyping, isBusy, lookAgain, onTaps } from "./taps.js";

// A gap as short as this is not worth a word.
const BLINK_MS = 500;
const READING_MS = 3000;
const WAITING = "atout.waiting";
const CONTROLS = "a, button, input, label, select, summary, textarea";

const words = () => document.querySelector(".site-nav")?.dataset ?? {};
const notice = Object.assign(document.createElement("div"), { className: "line-notice" });
notice.setAttribute("role", "status");
document.body.append(notice);

let blink;
let isLasting = false;
let mishap = noteWaiting(false) ? "unsure" : undefined;
let shownAt;
let forgetting;
let heldLink;

// A reload drops the taps that are waiting, so the tab remembers whether any are. Returns what it last noted.
function noteWaiting(isWaiting) {
  try {
    const wasWaiting = sessionStorage.getItem(WAITING) === "true";
    sessionStorage.setItem(WAITING, isWaiting);
    return wasWaiting;
  } catch {
    // A browser that blocks cookies refuses this storage too.
    return false;
  }
}

function show() {
  const waiting = isBusy() || heldLink ? "holding" : "reconnecting";
  const name = isLasting ? waiting : mishap;
  if (notice.dataset.about === (name ?? "")) return;
  notice.dataset.about = name ?? "";
  notice.textContent = words()[name] ?? "";
  shownAt = performance.now();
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
  // While the page loads, its scripts may fill the line.
  const isLost = isOffline() || (isSilent() && isLive());
  document.documentElement.toggleAttribute("data-offline", isLost);
  if (isLost) blink ??= setTimeout(showLasting, BLINK_MS);
  else [blink, isLasting] = [clearTimeout(blink), false];
  update();
});

onTaps((fate) => {
  if (fate) [mishap, forgetting] = [fate, clearTimeout(forgetting)];
  noteWaiting(isBusy());
  // Not at once: the drawing that answers the taps, and its address, come first.
  queueMicrotask(update);
});
onChange(update);

function forgetMishap() {
  mishap = forgetting = undefined;
  show();
}

// Whoever goes on using the page is done with the notice, once there has been time to read it. Whoever uses another
// control, or Back, no longer wants the link.
function carryOn({ isTrusted, target }) {
  if (!isTrusted) return;
  if (mishap && !isLasting) forgetting ??= setTimeout(forgetMishap, shownAt + READING_MS - performance.now());
  if (target === window || target.closest(CONTROLS)) heldLink = undefined;
  show();
}
for (const event of ["click", "input", "popstate"]) addEventListener(event, carryOn, { capture: true });

for (const event of ["online", "offline"]) addEventListener(event, () => probe());
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return finishTyping();
  probe();
  lookAgain();
});
