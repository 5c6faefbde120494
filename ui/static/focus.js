// Keeps the keyboard's place. Streamlit replaces elements as a page reruns, and the focus would fall off with them.
import { isIdle, keyClasses, main, onChange } from "./streamlit.js";

const CONTROLS = "a[href], button, input, select, textarea, summary";

const shown = (element) => Boolean(element?.offsetParent);

let held;
let keys = [];
let seek;

// Where a page begins: the part that its address asks for, or else its heading.
export const start = () => main()?.querySelector("[data-start]") ?? main()?.querySelector("h1");

export function focusOn(target) {
  if (!target) return;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

// Once the page has run, give the focus to what `find` returns, unless the visitor has moved it by then.
export function focusLater(find) {
  main()?.focus({ preventScroll: true });
  seek = find;
}

// The control that took the place of the one held, or else the nearest container that is still there.
function heir() {
  const [own, ...around] = keys.map((key) => document.getElementsByClassName(key)[0]);
  const twin = [held, ...(own?.querySelectorAll(held.tagName) ?? [])].find((one) => one.matches(CONTROLS) && shown(one));
  return twin ?? around.find((box) => shown(box) && box.innerText.trim()) ?? start();
}

function recover() {
  if (held && (!held.isConnected || held.disabled)) seek ??= heir;
  if (![document.body, main()].includes(document.activeElement)) return;
  if (seek && isIdle()) focusOn(seek());
}

document.addEventListener("focusin", ({ target }) => {
  if (target === main()) return;
  [held, keys, seek] = [target, keyClasses(target), undefined];
});
document.addEventListener("pointerdown", () => (held = seek = undefined));

onChange(recover);
