// The browser's side of ui/routes/. Each request stands alone, so it works whatever has become of the session.
import { onChange, runAgain } from "./streamlit.js";

const WRONG_COPY = 421;
const TOO_LARGE = 413;
const TRIES = 16;
const LONGEST_SILENCE_MS = 60_000;

// An import or a deletion redraws the page above its reply, which is kept in sight until the visitor moves on.
let unread = null;
const keepInSight = () => unread?.scrollIntoView({ block: "nearest" });
onChange(keepInSight);
for (const move of ["wheel", "pointerdown", "keydown"]) addEventListener(move, () => (unread = null), { passive: true });

function tell(forms, html) {
  const replies = forms.querySelector(".file-replies");
  replies.innerHTML = html;
  replies.querySelector("[tabindex]")?.focus();
  unread = replies.firstElementChild;
  keepInSight();
  return replies;
}

const stock = (forms, name) => forms.querySelector(`[data-stock-reply="${name}"]`).innerHTML;

// A line can die with neither end being told, so a request that has long been silent is given up.
async function finished(request, body) {
  let patience;
  const wait = () => {
    clearTimeout(patience);
    patience = setTimeout(() => request.abort(), LONGEST_SILENCE_MS);
  };
  for (const direction of [request, request.upload]) direction.addEventListener("progress", wait);
  await new Promise((resolve) => {
    request.addEventListener("loadend", resolve);
    request.send(body);
    wait();
  });
  clearTimeout(patience);
}

// Gives the finished request, whose status is 0 if the line failed. `prepare` is called on each before it is sent.
async function post(form, prepare, body = null) {
  let request;
  for (let tries = 0; tries < TRIES && (!request || request.status === WRONG_COPY); tries++) {
    request = new XMLHttpRequest();
    request.open("POST", `${form.action}?${new URLSearchParams(new FormData(form))}`);
    request.setRequestHeader("Atout-Tab", document.querySelector("[data-tab]")?.dataset.tab ?? "none");
    prepare(request);
    await finished(request, body);
  }
  return request;
}

const isReply = (request) => request.getResponseHeader("Atout-Reply") !== null;

async function download(form, forms) {
  tell(forms, stock(forms, "preparing"));
  const request = await post(form, (one) => (one.responseType = "blob"));
  const name = request.getResponseHeader("Content-Disposition")?.match(/filename="(.+)"/)[1];
  if (!name) return isReply(request) ? request.response.text() : stock(forms, "no-file");
  const href = URL.createObjectURL(request.response);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return decodeURIComponent(request.getResponseHeader("Atout-Remark") ?? "");
}

function lastEvent(request) {
  const whole = request.responseText.match(/^data: .*\n/gm);
  return whole ? JSON.parse(whole.at(-1).slice("data: ".length)) : {};
}

// The first half of the bar is the upload, and the second is the server's work.
async function upload(form, forms) {
  const picker = form.querySelector("[type=file]");
  const [file] = picker.files;
  picker.value = "";
  if (file.size > picker.dataset.mostBytes) return stock(forms, "oversized");
  const bar = tell(forms, stock(forms, "importing")).querySelector("progress");
  const watch = (one) => {
    one.upload.addEventListener("progress", ({ loaded, total }) => (bar.value = loaded / (total || 1) / 2));
    one.addEventListener("progress", () => (bar.value = (1 + (lastEvent(one).fraction ?? 1)) / 2));
  };
  const request = await post(form, watch, file);
  if (isReply(request)) return request.responseText;
  if (request.status === TOO_LARGE) return stock(forms, "too-large-for-host");
  runAgain();
  return lastEvent(request).reply ?? stock(forms, "maybe-imported");
}

async function erase(form, forms) {
  const request = await post(form, () => {});
  runAgain();
  return isReply(request) ? request.responseText : stock(forms, "maybe-deleted");
}

// One request at a time, so that a double tap gives one file.
async function send(form, exchange) {
  const forms = form.closest(".file-forms");
  if (forms.hasAttribute("aria-busy")) return;
  forms.setAttribute("aria-busy", "true");
  try {
    tell(forms, await exchange(form, forms));
  } finally {
    forms.removeAttribute("aria-busy");
  }
}

const BUTTONS = {
  print: () => print(),
  choose: (forms) => forms.querySelector("[type=file]").click(),
  ask: (forms) => tell(forms, stock(forms, "sure")),
  keep: (forms) => tell(forms, stock(forms, "kept")),
};

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".file-forms:not([aria-busy]) [data-does]");
  BUTTONS[button?.dataset.does]?.(button.closest(".file-forms"));
});

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-file-form]")) return;
  event.preventDefault();
  send(event.target, event.submitter?.dataset.does === "delete" ? erase : download);
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-file-form] [type=file]") && target.files.length) send(target.form, upload);
});
