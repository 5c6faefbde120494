// Makes elements. Strings of HTML come from the server, which has escaped them.
import { pictureNamed } from "../pictures.js";

export const picture = (deck, name) => pictureNamed(`${deck}/${name}.svg`);

// `className` may be a list, and `children` HTML or a list. What is falsy in a list is left out.
export function element(tag, className, children = [], attributes = {}) {
  const made = document.createElement(tag);
  if (className) made.className = [className].flat().filter(Boolean).join(" ");
  if (typeof children === "string") made.innerHTML = children;
  else made.append(...children.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) if (value != null) made.setAttribute(name, value);
  return made;
}

export const all = (parent, selector) => [...parent.querySelectorAll(selector)];
