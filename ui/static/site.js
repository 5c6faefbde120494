// Behaviour that every page shares: links within the site, the "More" menu, copying, and announcements.
import "./files.js";
import { copy } from "./copy.js";
import { focusLater, focusOn, start } from "./focus.js";
import { isFirstPaint } from "./handover.js";
import { keepingLanguage, switchLanguage } from "./language.js";
import { isOutdated, whenClear } from "./line.js";
import "./panel.js";
import { follow, main, onChange, onSkip, relabelSkipLink, root } from "./streamlit.js";
import "./pad.js";
import "./storage.js";
import "./table/table.js";

const folder = (path) => path.slice(0, path.lastIndexOf("/"));
const isWithinSite = (link) => link.getAttribute("href").startsWith("./") && folder(link.pathname) === folder(location.pathname);

// A live region that arrives with its words is not read out, so the words of `[data-say]` go through this one.
const voice = Object.assign(document.createElement("div"), { id: "voice", className: "unseen", ariaLive: "polite" });
const say = (words) => voice.replaceChildren(Object.assign(document.createElement("p"), { textContent: words }));
document.body.append(voice);

new MutationObserver((changes) => {
  const added = changes.flatMap((change) => [...change.addedNodes]);
  const news = added.map((node) => (node.dataset?.say ? node : node.querySelector?.("[data-say]"))).find(Boolean);
  if (news) say(news.dataset.say);
}).observe(root(), { subtree: true, childList: true });

function go(link, address) {
  if (isOutdated()) return location.assign(address);
  follow(address);
  if (!link.closest(".tabs")) main()?.scrollTo(0, 0);
  const tabs = link.closest("nav:not(.site-nav)")?.getAttribute("aria-label");
  focusLater(() => (tabs && document.querySelector(`nav[aria-label="${tabs}"] [aria-current]`)) || start());
}

function chooseLanguage(link) {
  const { language } = link.dataset;
  if (isFirstPaint(link)) return switchLanguage(language, { isLive: false });
  whenClear(() => switchLanguage(language, { isLive: true }).then(() => focusLater(start)));
}

function closeMenu(except) {
  const menu = document.querySelector(".site-nav details[open]");
  if (menu && menu !== except) menu.open = false;
  return menu;
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  closeMenu(link ? null : event.target.closest("details"));
  if (!link || event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  if (link.hasAttribute("data-copy")) {
    event.preventDefault();
    copy(link).then((words) => words && say(words));
  } else if (link.dataset.language) {
    event.preventDefault();
    chooseLanguage(link);
  } else if (isWithinSite(link) && isFirstPaint(link)) {
    link.href = keepingLanguage(link.href);
  } else if (isWithinSite(link)) {
    event.preventDefault();
    whenClear(() => go(link, keepingLanguage(link.href)));
  }
});

onSkip(() => focusOn(start()));
onChange(relabelSkipLink);

// The answer to a tap may lead to another page.
onChange(() => {
  const link = document.querySelector("a[data-follow]");
  link?.removeAttribute("data-follow");
  link?.click();
});

document.addEventListener("keydown", (event) => {
  if (event.key === " " && event.target.matches("a.button")) {
    event.preventDefault();
    event.target.click();
  }
  if (event.key === "Escape") closeMenu()?.querySelector("summary").focus();
});
