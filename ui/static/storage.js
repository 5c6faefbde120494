// The bar that says that work is not saved. It lives outside Streamlit's page, so it outlasts runs and sessions,
// and is announced only when its words change. A run brings news in a hidden marker; between runs the bar asks.
import { onChange, runAgain } from "./streamlit.js";

const ASK_AGAIN_MS = 2000;
const GOOD_NEWS_MS = 5000;

const bar = Object.assign(document.createElement("div"), { className: "storage-bar" });
bar.setAttribute("role", "status");
document.body.prepend(bar);
new ResizeObserver(() => document.body.style.setProperty("--storage-bar", `${bar.offsetHeight}px`)).observe(bar);

const shown = () => bar.firstElementChild;
let timer;

function acceptsCookies() {
  document.cookie = "atout_trial=1; Max-Age=5; SameSite=Lax";
  return document.cookie.includes("atout_trial=");
}

function show(notice) {
  const [browser, host] = notice.querySelectorAll("[data-cause]");
  if (host) (acceptsCookies() ? browser : host).remove();
  if (notice.textContent !== shown()?.textContent) bar.replaceChildren(notice);
  clearTimeout(timer);
  const { state } = shown().dataset;
  if (state === "waiting") timer = setTimeout(ask, ASK_AGAIN_MS);
  if (state === "saved") timer = setTimeout(() => bar.replaceChildren(), GOOD_NEWS_MS);
}

async function ask(choice) {
  const { process, language } = shown().dataset;
  const query = new URLSearchParams(choice ? { choice, language } : { process, language });
  try {
    const answer = await fetch(`./_files/storage?${query}`, { method: "POST", headers: { "atout-tab": "" } });
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    show(page.querySelector(".storage-notice") ?? shown());
  } catch {
    show(shown());
  }
  if (choice || shown().dataset.state === "choice") runAgain();
}

const read = new WeakSet();
onChange(() => {
  for (const notice of document.querySelectorAll(".storage-marker > .storage-notice")) {
    if (!read.has(notice)) show(notice.cloneNode(true));
    read.add(notice);
  }
});

bar.addEventListener("click", ({ target }) => {
  const choice = target.closest("[data-choice]")?.dataset.choice;
  if (choice === "dismiss") bar.replaceChildren();
  else if (choice) ask(choice);
});
