// The browser's side of ui/panel.py.
import { isText, keepingEntries, noteEdit, noteSent, resetUnedited, restore } from "./entries.js";
import { patch } from "./patch.js";
import { component } from "./taps.js";

const DOUBLE_TAP_MS = 400;
const TYPING_PAUSE_MS = 250;
const LONGEST_FIELD = 250_000;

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
    const byValue = active.name === "do" || active.type === "radio";
    const same = (other) => other.name === active.name && (!byValue || other.value === active.value);
    const kind = active.matches("summary") ? "summary" : active.matches("[data-copy]") ? "[data-copy]" : "[name]";
    target = [...home.querySelectorAll(kind)].find(same) ?? home;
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
  const rest = restOf(field);
  form.elements[dataset.other].value = rest < 0 ? "" : rest;
  for (const tick of form.querySelectorAll("[data-fills], [data-if-all] input")) tick.checked = false;
  showIfAll(field);
}

const restOf = (box) => (/^\d+$/.test(box.value.trim()) ? box.dataset.total - box.value : -1);

function showIfAll(box) {
  const hasAll = [0, Number(box.dataset.total)].includes(restOf(box));
  for (const row of box.form.querySelectorAll("[data-if-all]")) row.hidden = !hasAll;
}

// What has been entered since the form was sent belongs to the next entry, and stays.
function empty(form) {
  const kept = resetUnedited(form);
  for (const row of form.querySelectorAll("[data-if-all]")) row.hidden = true;
  kept.forEach(share);
  const fold = kept.length ? null : form.closest(".fold");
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

// The server could not read a lone surrogate.
const sendable = (text) => text.slice(0, LONGEST_FIELD).replace(/\p{Surrogate}/gu, "\ufffd");

class Panel {
  root = Object.assign(document.createElement("div"), { className: "form-panel" });
  last = {};

  constructor(outbox) {
    this.outbox = outbox;
    this.root.addEventListener("submit", (event) => this.submit(event));
    this.root.addEventListener("input", ({ target }) => this.input(target));
    this.root.addEventListener("change", ({ target }) => target.dataset.sends === "" && this.send(target.form));
    this.root.addEventListener("focusin", ({ target }) => target.dataset.total && target.select());
    this.root.addEventListener("focusout", () => setTimeout(() => this.leaveField()));
    this.root.addEventListener("keydown", step);
  }

  receive({ html, focus, accepted }, { answered, arrived }) {
    for (const tap of answered) if (tap.form && accepted.split(" ").includes(tap.id)) empty(tap.form);
    const redraw = () => draw(this.root, html, answered.some((tap) => !tap.quiet) && focus);
    const kept = keepingEntries(this.root, redraw, { elsewhere: arrived, isPending: (form) => this.isPending(form) });
    kept.filter((field) => field.dataset.total).forEach(showIfAll);
    this.showSaved(arrived);
    this.showBusy();
    const seconds = this.root.querySelector("[data-looks-every]")?.dataset.looksEvery;
    clearTimeout(this.nextLook);
    if (seconds) this.nextLook = setTimeout(() => this.look(), seconds * 1000);
  }

  // Catches up with what other tabs and phones have saved.
  look() {
    const isShared = this.root.isConnected && this.root.querySelector("[data-shared], [data-looks-every]");
    if (!isShared || document.hidden || !this.outbox.isEmpty) return;
    this.outbox.send({ action: "look", fields: { do: "look" } }, { quiet: true });
  }

  submit(event) {
    const { target: form, submitter, timeStamp } = event;
    if (form.hasAttribute("action")) return;
    event.preventDefault();
    const once = submitter && !submitter.matches(".repeats");
    if (once) {
      // By place, since the first tap may have slid another button under the thumb.
      const { x, y } = submitter.getBoundingClientRect();
      if (timeStamp - this.last.at < DOUBLE_TAP_MS && Math.hypot(x - this.last.x, y - this.last.y) < 30) return;
      this.last = { at: timeStamp, x, y };
    }
    this.send(form, submitter, once);
  }

  send(form, control, once) {
    this.finishTyping();
    const action = control?.value ?? "change";
    const entered = [...new FormData(form)].map(([name, value]) => [name, sendable(value)]);
    const tap = { action, fields: { ...Object.fromEntries(entered), do: action } };
    if (once && this.outbox.waiting.some((other) => JSON.stringify(other.tap) === JSON.stringify(tap))) return;
    noteSent(form);
    this.outbox.send(tap, { form, control });
    this.showBusy();
  }

  input(field) {
    this.last = {};
    noteEdit(field);
    share(field);
    if (field.dataset.sends !== "typing") return;
    if (this.typing?.form !== field.form) this.finishTyping();
    clearTimeout(this.typing?.pause);
    this.typing = { form: field.form, pause: setTimeout(() => this.finishTyping(), TYPING_PAUSE_MS) };
    this.showBusy();
  }

  finishTyping() {
    if (!this.typing) return;
    const { form, pause } = this.typing;
    this.typing = clearTimeout(pause);
    this.send(form);
  }

  leaveField() {
    this.finishTyping();
    this.showSaved();
  }

  isPending(form) {
    return form === this.typing?.form || this.outbox.waiting.some((tap) => tap.form === form);
  }

  // A field that sends itself goes back to what the server holds, but never under the visitor's fingers.
  showSaved(evenInUse) {
    for (const field of this.root.querySelectorAll("[data-sends]")) {
      const inUse = field === document.activeElement && isText(field) && !evenInUse;
      if (!inUse && !this.isPending(field.form)) restore(field);
    }
  }

  showBusy() {
    this.root.setAttribute("aria-busy", String(Boolean(this.typing) || this.outbox.isBusy));
  }
}

export default component(Panel);
