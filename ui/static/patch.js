// Brings a panel's elements up to date, touching only the parts whose HTML has changed.
import { isText } from "./entries.js";

const drawn = new WeakMap();

export function patch(live, fresh) {
  const parts = [...fresh.children];
  if (!parts[0]?.dataset.part) {
    const html = fresh.innerHTML;
    if (drawn.get(live) !== html) refill(live, fresh);
    drawn.set(live, html);
    return;
  }
  drawn.delete(live);
  const keys = new Set(parts.map((part) => part.dataset.part));
  for (const old of Array.from(live.children)) if (!keys.has(old.dataset.part)) old.remove();
  const kept = new Map([...live.children].map((old) => [old.dataset.part, old]));
  parts.forEach((part, place) => {
    const element = kept.get(part.dataset.part) ?? part.cloneNode(false);
    if (live.children[place] !== element) live.insertBefore(element, live.children[place] ?? null);
    patch(element, part);
  });
}

// The elements from just inside `outer` down to `inner`.
const pathTo = (inner, outer) => (inner === outer ? [] : [...pathTo(inner.parentElement, outer), inner]);
const shapeOf = (path) => path.map((element) => element.tagName).join();

// A box that is being typed in stays where it is, since a new one would lose the caret and shut a phone's keyboard.
function refill(live, fresh) {
  const box = document.activeElement;
  const twin = isText(box) && live.contains(box) && fresh.querySelector(`[name="${CSS.escape(box.name)}"]`);
  const [kept, twins] = twin ? [pathTo(box, live), pathTo(twin, fresh)] : [];
  if (!twin || shapeOf(kept) !== shapeOf(twins)) return live.replaceChildren(...fresh.childNodes);
  kept.forEach((element, depth) => redrawAround(element, twins[depth]));
  if (box.defaultValue !== twin.defaultValue) box.defaultValue = twin.defaultValue;
}

function redrawAround(element, twin) {
  while (element.previousSibling) element.previousSibling.remove();
  while (element.nextSibling) element.nextSibling.remove();
  const siblings = [...twin.parentNode.childNodes];
  element.before(...siblings.slice(0, siblings.indexOf(twin)));
  element.after(...siblings.slice(siblings.indexOf(twin) + 1));
  // A fold that holds the caret stays open.
  if (element.matches("details")) twin.open = true;
  for (const name of element.getAttributeNames()) if (!twin.hasAttribute(name)) element.removeAttribute(name);
  for (const { name, value } of twin.attributes) if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
