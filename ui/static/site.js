// Behaviour that every page shares: links within the site, the "More" menu, and copying.
import "./table/table.js";

const folder = (path) => path.slice(0, path.lastIndexOf("/"));

// Streamlit reruns on popstate, so a link needs no reload and keeps the session.
function go(link, address) {
  if (address.href !== location.href) history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
  const main = document.querySelector('[data-testid="stMain"]');
  if (!link.closest(".tabs")) main?.scrollTo(0, 0);
  if (!link.closest(".site-nav > a, .site-nav .wide")) main?.focus({ preventScroll: true });
}

async function copy(link) {
  const label = (link.dataset.label ??= link.textContent);
  const text = link.dataset.copy || link.href;
  try {
    await navigator.clipboard.writeText(text);
    link.setAttribute("aria-live", "polite");
    link.textContent = "Copied";
    setTimeout(() => (link.textContent = label), 2500);
  } catch {
    prompt("Copy this:", text);
  }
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
  const address = new URL(link.href);
  if (link.hasAttribute("data-copy")) {
    event.preventDefault();
    copy(link);
  } else if (link.getAttribute("href").startsWith("./") && folder(address.pathname) === folder(location.pathname)) {
    event.preventDefault();
    go(link, address);
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeMenu()?.querySelector("summary").focus();
});
