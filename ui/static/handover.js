// The first response paints the page, and the live page grows unseen beneath it. Once that is whole it takes over, with
// the reader's place: the scrolling, open menus, typed text, the selection and the focus.
import { isWhole, main, onChange } from "./streamlit.js";

// Not under a finger, in the middle of a word, or while the page still glides.
const QUIET_MS = 250;
// A page that goes on running, as a review does, need not be whole to be better than its frame.
const PATIENCE_MS = 1500;

const painted = document.getElementById("first-paint");

let lastUse = -QUIET_MS;
let fingers = 0;
let patience;
let isImpatient = false;
let retry;

export const isLive = () => !painted.isConnected;
export const isFirstPaint = (element) => painted.contains(element);

// Only the first paint has the language written into its links.
const target = (element) => element.getAttribute("href")?.replace(/[?&]lang=\w+/, "");
const likeness = (element) => [element.id, target(element), element.getAttribute("name"), element.textContent].join();

function alike(element, page) {
  const wanted = likeness(element);
  return [...page.getElementsByTagName(element.tagName)].filter((one) => likeness(one) === wanted);
}

// The node of the live page that stands where this one does.
function twin(node) {
  if (node === painted) return main();
  if (!isFirstPaint(node)) return undefined;
  if (node instanceof Element) return alike(node, main())[alike(node, painted).indexOf(node)];
  return twin(node.parentElement)?.childNodes[[...node.parentElement.childNodes].indexOf(node)];
}

const top = (element) => element.getBoundingClientRect().top;

// By the heading nearest the top of the window, since the live page may have more above it, such as a card table.
function carryScrolling() {
  for (const strip of painted.querySelectorAll("nav")) twin(strip)?.scrollTo(strip.scrollLeft, 0);
  main().scrollTop = painted.scrollTop;
  if (!painted.scrollTop) return;
  const [nearest] = [...painted.querySelectorAll("h2, h3")].toSorted((a, b) => Math.abs(top(a)) - Math.abs(top(b)));
  const live = twin(nearest);
  if (live) main().scrollTop += top(live) - top(nearest);
}

function carryTyping(field, live) {
  if (!live) return;
  live.value = field.value;
  live.dispatchEvent(new Event("input", { bubbles: true }));
}

function handOver() {
  const active = document.activeElement;
  const heir = twin(active);
  const { anchorNode, anchorOffset, focusNode, focusOffset, isCollapsed } = getSelection();
  const [from, to] = isCollapsed ? [] : [twin(anchorNode), twin(focusNode)];
  for (const fold of painted.querySelectorAll("details")) twin(fold)?.toggleAttribute("open", fold.open);
  for (const field of painted.querySelectorAll("input")) if (field.value !== field.defaultValue) carryTyping(field, twin(field));
  carryScrolling();
  // The focus moves while both are there, so that a phone's keyboard stays up.
  painted.removeAttribute("id");
  heir?.focus({ preventScroll: true });
  if (typeof active.selectionStart === "number") heir?.setSelectionRange(active.selectionStart, active.selectionEnd);
  else if (from && to) getSelection().setBaseAndExtent(from, anchorOffset, to, focusOffset);
  painted.remove();
}

const isInUse = () => fingers > 0 || painted.matches(":active") || performance.now() - lastUse < QUIET_MS;

function losePatience() {
  isImpatient = true;
  check();
}

function check() {
  if (!painted.isConnected) return;
  if (painted.querySelector(".loading") && main()?.querySelector("h1")) patience ??= setTimeout(losePatience, PATIENCE_MS);
  if (!isImpatient && !isWhole()) return;
  clearTimeout(retry);
  if (isInUse()) retry = setTimeout(check, QUIET_MS / 2);
  else handOver();
}

function noteUse({ touches }) {
  lastUse = performance.now();
  fingers = touches?.length ?? fingers;
}

for (const use of ["scroll", "input", "pointerup", "touchstart", "touchend", "touchcancel"]) {
  painted.addEventListener(use, noteUse, { capture: true, passive: true });
}
onChange(check);
