// The browser's side of ui/panel.py.
import { connect, replaceAddress } from "./streamlit.js";

const DOUBLE_TAP_MS = 400;
const panels = new WeakMap();
const drawn = new WeakMap();

function patch(live, fresh) {
  const parts = [...fresh.children];
  if (!parts[0]?.dataset.part) {
    if (drawn.get(live) !== fresh.innerHTML) live.innerHTML = fresh.innerHTML;
    drawn.set(live, fresh.innerHTML);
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

function draw(root, html, focus) {
  const active = root.contains(document.activeElement) ? document.activeElement : null;
  const around = [];
  for (let element = active; element && element !== root; element = element.parentElement) around.push(element);
  const fresh = document.createElement("div");
  fresh.innerHTML = html;
  patch(root, fresh);
  let target = focus && root.querySelector(`[data-focus="${focus}"]`);
  if (target) {
    target.scrollIntoView({ block: "nearest" });
  } else if (active && !active.isConnected) {
    const home = around.find((element) => element.isConnected) ?? root;
    const same = (other) => other.name === active.name && (other.name !== "do" || other.value === active.value);
    target = [...home.querySelectorAll(active.matches("summary") ? "summary" : "[name]")].find(same) ?? home;
  }
  if (target && target.tabIndex < 0) target.tabIndex = -1;
  if (target) target.focus({ preventScroll: true });
}

// Two boxes that share a known total: what is typed in one leaves the rest in the other.
function share(field) {
  const { form, dataset } = field;
  if (dataset.fills && field.checked) {
    const box = form.elements[dataset.fills];
    box.value = box.dataset.total;
    share(box);
    field.checked = true;
  }
  if (!dataset.total) return;
  const rest = /^\d+$/.test(field.value.trim()) ? dataset.total - field.value : -1;
  form.elements[dataset.other].value = rest < 0 ? "" : rest;
  for (const tick of form.querySelectorAll("[data-fills], [data-if-all] input")) tick.checked = false;
  for (const row of form.querySelectorAll("[data-if-all]")) row.hidden = rest !== 0 && rest !== +dataset.total;
}

function empty(form) {
  form.reset();
  for (const row of form.querySelectorAll("[data-if-all]")) row.hidden = true;
  const fold = form.closest(".fold");
  fold?.removeAttribute("open");
  fold?.firstElementChild.focus({ preventScroll: true });
}

// The arrow keys move about a grid of buttons, whose `data-columns` is its width.
function step(event) {
  const grid = event.target.closest("[data-columns]");
  const down = Number(grid?.dataset.columns);
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -down, ArrowDown: down }[event.key];
  if (!grid || !by) return;
  event.preventDefault();
  const cells = [...grid.children];
  cells.at((cells.indexOf(event.target) + by) % cells.length).focus();
}

// One field that the server cannot read would hold up every tap behind it.
const sendable = (text) => text.slice(0, 4000).replace(/\p{Surrogate}/gu, "\ufffd");

function open(parent) {
  const root = parent.appendChild(document.createElement("div"));
  root.className = "form-panel";
  const panel = { root, waiting: [], last: {} };

  // Streamlit keeps only the latest value, so every tap is sent again until the server has seen it.
  function send(fields, form) {
    const id = [...crypto.getRandomValues(new Uint32Array(2))].map((number) => number.toString(16)).join("");
    panel.waiting.push({ id, fields, form });
    panel.page = location.href;
    root.setAttribute("aria-busy", "true");
    panel.send(panel.waiting.slice(0, 100).map((tap) => ({ id: tap.id, fields: tap.fields })));
  }

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const { target: form, submitter, timeStamp } = event;
    if (submitter && !submitter.matches(".repeats")) {
      // By place, since the first tap may have slid another button under the thumb.
      const { x, y } = submitter.getBoundingClientRect();
      const { last } = panel;
      const doubled = timeStamp - last.at < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < 30;
      if (doubled || panel.waiting.some((tap) => tap.form === form && tap.fields.do === submitter.value)) return;
      panel.last = { at: timeStamp, x, y };
    }
    const fields = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, sendable(value)]));
    send({ ...fields, do: submitter?.value ?? "change" }, form);
  });
  root.addEventListener("input", ({ target }) => {
    panel.last = {};
    share(target);
  });
  root.addEventListener("change", ({ target }) => target.matches("[data-sends]") && target.form.requestSubmit());
  root.addEventListener("focusin", ({ target }) => target.dataset.total && target.select());
  root.addEventListener("keydown", step);
  panel.look = () => !document.hidden && root.querySelector("[data-shared]") && send({ do: "look" });
  return panel;
}

// A tab that comes back to the front catches up with what other tabs have saved.
document.addEventListener("visibilitychange", () => {
  for (const root of document.querySelectorAll(".form-panel")) panels.get(root.parentNode)?.look();
});

export default function (component) {
  const { parent, data, send } = connect(component);
  const { html, seen, address, focus, accepted } = data;
  if (!panels.get(parent)?.root.isConnected) panels.set(parent, open(parent));
  const panel = panels.get(parent);
  const answered = panel.waiting.some((tap) => seen.includes(tap.id));
  const done = panel.waiting.find((tap) => tap.id === accepted);
  if (done) empty(done.form);
  panel.send = send;
  panel.waiting = panel.waiting.filter((tap) => !seen.includes(tap.id));
  draw(panel.root, html, answered && focus);
  panel.root.setAttribute("aria-busy", String(panel.waiting.length > 0));
  if (answered && address && replaceAddress(panel.page, address)) panel.page = location.href;
}
