// All that the site's scripts know of Streamlit's page. They import it as if it lay beside them.
import { withPicturesInside } from "./pictures.js";

const SKIP_LINK = '[data-testid="stSkipToContent"]';
const IDLE = '.stApp[data-test-script-state="notRunning"]:not(:has([data-stale="true"]))';
const STILL_EMPTY = `[data-testid="stElementContainer"]:not(:has(
  [data-testid="stHtml"], [data-testid="stBidiComponentRegular"] > [class]))`;

export const root = () => document.getElementById("root");

// The element that scrolls.
export const main = () => document.querySelector('[data-testid="stMain"]');

// Whether the page has run to its end.
export const isIdle = () => Boolean(document.querySelector(IDLE));

// Whether the page has run to its end, and every element of it has been filled.
export const isWhole = () => isIdle() && Boolean(root().querySelector(".prose")) && !root().querySelector(STILL_EMPTY);

// Calls back whenever elements come or go, a control is disabled, a run begins or ends, or the line does.
export function onChange(callback) {
  const attributeFilter = ["data-test-script-state", "data-test-connection-state", "data-stale", "disabled", "inert"];
  new MutationObserver(callback).observe(document.body, { subtree: true, childList: true, attributeFilter });
}

// The classes of the keyed widgets and containers round an element, innermost first.
export function keyClasses(element) {
  const classes = [];
  for (let box = element; box; box = box.parentElement) {
    classes.push(...[...box.classList].filter((name) => name.startsWith("st-key-")));
  }
  return classes;
}

// Streamlit reruns on popstate, so a link needs no reload and keeps the session.
export function follow(address) {
  if (address.href !== location.href) history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

// Runs the whole page at the browser's true address. Streamlit would ignore one that ends in an anchor.
export function runAgain() {
  const { href, pathname, search } = location;
  replaceAddress(pathname + search);
  dispatchEvent(new PopStateEvent("popstate"));
  replaceAddress(href);
}

// Streamlit's own way to set the address would add to Back's history.
export const replaceAddress = (address) => history.replaceState(history.state, "", address);

// Streamlit's skip link speaks English. It takes its words from an attribute of the site's row of links.
export function relabelSkipLink() {
  const label = document.querySelector("[data-skip-label]")?.dataset.skipLabel;
  const text = document.querySelector(SKIP_LINK)?.firstChild;
  if (label && text && text.nodeValue !== label) text.nodeValue = label;
}

// Streamlit's skip link leads to the top of `main`, which holds the row of links that it should skip.
export function onSkip(skip) {
  addEventListener(
    "click",
    (event) => {
      if (!event.target.matches(SKIP_LINK)) return;
      event.preventDefault();
      event.stopPropagation();
      skip();
    },
    { capture: true },
  );
}

// The browser's side of components.py.
export function connect({ parentElement, data, setStateValue }) {
  return {
    parent: parentElement,
    data: JSON.parse(withPicturesInside(new TextDecoder().decode(data))),
    send: (value) => setStateValue("sent", value),
  };
}
