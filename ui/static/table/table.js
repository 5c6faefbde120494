// The card table: plays the scenes that the server sends, and sends back one tap for each.
import { onChange } from "../streamlit.js";
import { component } from "../taps.js";
import { changesTo } from "./changes.js";
import { Clock } from "./clock.js";
import { all, element } from "./elements.js";
import { drawFelt } from "./felt.js";
import { fit, topOf } from "./fit.js";
import { pace } from "./flight.js";
import { measure, move, playAhead } from "./motion.js";
import { soundCard, soundChanges, wakeSound } from "./sound.js";
import { speech, unheard } from "./speech.js";
import { drawWords } from "./words.js";

const DOUBLE_CLICK = 350;
const MOMENT = 2800;
const SLOW_HINT = 400;
const TIME_UP = "time-up";
const HINT = "hint";
const LOG_LENGTH = 12;
const CONTROLS = "button, input, a.button";

const cardsOf = ({ rows = [], seats = [] } = {}) =>
  [...rows.flatMap((row) => row.faces ?? []), ...seats.map((seat) => seat.card)].map((face) => face?.card).join();

class Table {
  images = new Map();
  queue = [];
  selected = [];
  heard = [];

  constructor(outbox) {
    this.outbox = outbox;
    this.clock = new Clock(() => this.showReadiness());
    this.prompt = element("div", "prompt");
    this.felt = element("div", "felt");
    this.words = element("div", "words");
    this.voice = element("div", "unseen", [], { role: "log" });
    const stage = element("div", "stage", [this.prompt, this.felt, this.words]);
    this.root = element("div", "card-table", [stage, this.voice], { tabindex: -1, role: "group" });
    this.root.addEventListener("click", (event) => this.click(event));
    this.root.addEventListener("keydown", (event) => this.key(event));
    this.root.addEventListener("input", ({ target }) => (target.value = target.value.replace(/\D/g, "")));
    this.root.addEventListener("focusout", ({ target }) => target.matches("input") && (target.dataset.visited = "yes"));
    this.root.addEventListener("refit", () => this.fit());
  }

  get frame() {
    return `${this.root.offsetWidth} ${innerHeight} ${topOf(this.root)}`;
  }

  fit() {
    if (this.frame === this.fitted) return;
    fit(this.root);
    this.fitted = this.frame;
  }

  receive({ scenes, then, labels, sound }, { answered, moved }) {
    const last = JSON.stringify(scenes.at(-1));
    // Scenes that answer our own move follow those still showing. Anything else is snapped to.
    const follows = answered.length > 0 || !this.last;
    const changed = follows || moved || last !== this.last;
    if (answered.length) clearTimeout(this.slowHint);
    if (labels.table !== this.labels?.table) this.voice.replaceChildren();
    const isEarlyOutdated = this.early?.isTool ? moved && !follows : cardsOf(scenes.at(-1)) !== cardsOf(this.scene);
    if (this.early && isEarlyOutdated) {
      this.keep(undefined);
      this.outbox.turnAway();
    }
    Object.assign(this, { labels, last, then, sound });
    this.root.setAttribute("aria-label", labels.table);
    this.clock.face.setAttribute("aria-label", labels.timeLeft);
    if (then && this.outbox.isEmpty) this.outbox.send({ action: then }, { quiet: true });
    if (follows) this.queue.push(...scenes);
    else if (changed) this.snapTo(scenes.at(-1), moved);
    if (!this.timer) this.advance();
  }

  // At the same position, what has been chosen or typed stays.
  snapTo(scene, moved) {
    const [selected, typed] = [this.selected, this.boxes.map((box) => box.value)];
    this.timer = clearTimeout(this.timer);
    this.queue = [];
    this.draw(scene);
    if (moved) return this.comeIntoView();
    this.boxes.forEach((box, place) => (box.value = typed[place] ?? box.value));
    if (scene.select) this.select(selected);
  }

  get boxes() {
    return all(this.words, "[data-box]").toSorted((one, other) => one.dataset.box - other.dataset.box);
  }

  select(actions) {
    this.selected = actions;
    for (const card of this.felt.querySelectorAll("button.card")) {
      card.ariaPressed = actions.includes(card.dataset.action);
    }
  }

  advance() {
    this.timer = undefined;
    if (this.queue.length) {
      const scene = this.queue.shift();
      const dealing = this.draw(scene);
      if (this.queue.length || this.then) {
        this.timer = setTimeout(() => this.advance(), (dealing + (scene.hold ?? 0)) * pace(this.root));
      }
    }
    this.showReadiness();
  }

  showReadiness() {
    const ready = !this.timer && this.outbox.isEmpty && !this.guard;
    this.root.toggleAttribute("data-ready", ready);
    if (!ready) return;
    this.ahead = this.ahead?.takeBack();
    this.restoreFocus();
    if (this.clock.isDue) {
      this.clock.isDue = false;
      this.send(TIME_UP);
    }
    if (this.early) this.makeEarlyTap();
  }

  get earlyControl() {
    return this.early && all(this.root, "[data-action]").find((one) => one.dataset.action === this.early.action);
  }

  // One tap can be kept until the table takes input again. Its control shows that it waits, from scene to scene.
  keep(early) {
    this.earlyControl?.removeAttribute("data-waiting");
    this.early = early;
    this.earlyControl?.toggleAttribute("data-waiting", true);
  }

  makeEarlyTap() {
    const control = this.earlyControl;
    this.keep(undefined);
    if (!control || control.ariaDisabled) return this.outbox.turnAway();
    control.focus({ preventScroll: true });
    control.click();
  }

  // Gives how long its cards take to be dealt.
  draw(scene) {
    this.rememberFocus();
    const before = measure(this.felt);
    const previous = this.scene;
    const asked = scene.prompt !== previous?.prompt;
    this.scene = scene;
    // The side column is sent with the last scene only.
    if (scene.side || !(this.queue.length || this.then)) this.side = scene.side;
    this.prompt.innerHTML = scene.prompt ?? "";
    this.felt.replaceChildren(...drawFelt(scene, this.images, this.labels, this.clock.set(scene.clock)));
    this.words.replaceChildren(...drawWords({ ...scene, side: this.side }, this.labels));
    this.selected = [...this.felt.querySelectorAll('[aria-pressed="true"]')].map((card) => card.dataset.action);
    this.keep(this.early);
    this.fitted = undefined;
    this.fit();
    const changes = changesTo(scene, previous, this.lastSeated);
    if (scene.seats) this.lastSeated = scene;
    const dealing = move(this.felt, scene, changes, before);
    if (this.sound) soundChanges(changes, this.ahead?.card);
    this.ahead = undefined;
    this.letMomentPass(changes.moment);
    this.announce(speech(this.root, scene, previous, this.labels));
    if (this.focus) this.root.focus({ preventScroll: true });
    if ((asked && this.tapped) || this.pointedAtList) this.comeIntoView();
    this.pointedAtList = false;
    return dealing;
  }

  // A moment lies over the trick, so it does not stay while there is a card to choose.
  letMomentPass(isNew) {
    if (isNew) this.momentEnds = performance.now() + MOMENT;
    const moment = this.felt.querySelector("button.card") && this.felt.querySelector(".circle .moment");
    if (moment) setTimeout(() => moment.classList.add("past"), this.momentEnds - performance.now());
  }

  comeIntoView() {
    if (this.root.getBoundingClientRect().top < 0) this.root.scrollIntoView();
  }

  // A scene often begins with the words of the one before, which stay in view but are not read twice.
  announce(parts) {
    const text = parts.map((part) => unheard(part, this.heard)).join(" ").trim();
    this.heard = parts;
    this.say(text);
  }

  say(text) {
    if (text) this.voice.append(element("p", "", [text]));
    while (this.voice.children.length > LOG_LENGTH) this.voice.firstChild.remove();
  }

  rememberFocus() {
    const active = document.activeElement;
    if (!this.root.contains(active)) this.focus = undefined;
    else if (active !== this.root) {
      const place = [...this.felt.querySelectorAll("button")].indexOf(active);
      this.focus = { action: active.dataset.action, place, tool: Boolean(active.closest(".tools, .move-list")) };
    }
  }

  // Back to the same control, else to what must be answered, else to the card beside the one that was played.
  restoreFocus() {
    if (!this.focus || document.activeElement !== this.root) return;
    const { action, place, tool } = this.focus;
    const controls = [...this.root.querySelectorAll(CONTROLS)];
    const cards = [...this.felt.querySelectorAll("button")];
    const same = action && controls.find((control) => control.dataset.action === action);
    const allowed = cards.filter((card) => !card.dataset.dim);
    const beside = allowed.find((card) => cards.indexOf(card) >= place) ?? allowed.at(-1);
    const choices = [...this.words.querySelectorAll(".choices .button")];
    const choice = choices.find((button) => button.matches(".primary"));
    const asked = !this.scene.select && (choice ?? (choices.length > 1 && choices[0]));
    // On a phone the keyboard would spring up over the cards.
    const input = matchMedia("(pointer: fine)").matches && this.words.querySelector("input");
    const next = (tool && same) || input || asked || (place >= 0 && same) || beside || choice || controls[0];
    next?.focus({ preventScroll: true });
  }

  click(event) {
    if (this.sound) wakeSound();
    const control = event.target.closest("[data-action]");
    if (control?.ariaDisabled) return;
    if (!this.root.hasAttribute("data-ready")) return this.clickTooSoon(event, control);
    if (!control) return;
    const { action } = control.dataset;
    if (this.scene.select && control.matches(".card")) {
      const chosen = !this.selected.includes(action);
      this.select(chosen ? [...this.selected, action] : this.selected.filter((other) => other !== action));
      return;
    }
    // The second click of a double one would land on whatever has slid under the pointer.
    this.guard = setTimeout(() => {
      this.guard = undefined;
      this.showReadiness();
    }, event.detail ? DOUBLE_CLICK * Math.min(1, pace(this.root)) : 0);
    if (this.scene.awaitsCard && control.matches(".row .card:not([data-dim])")) {
      this.ahead = { card: control.dataset.card, takeBack: playAhead(this.felt, control) };
      if (this.sound) soundCard();
    }
    this.pointedAtList = event.detail > 0 && Boolean(control.closest(".move-list"));
    this.send(action, control);
  }

  clickTooSoon({ detail, target }, control) {
    if (this.guard || detail > 1) return;
    const early = control && { action: control.dataset.action, isTool: Boolean(control.closest(".tools")) };
    if (this.outbox.isBusy) {
      if (!early || early.action === this.tapped) return;
      // A move made while a hint is on its way is kept until that has come, if the cards are still the same.
      if (this.tapped === HINT && !early.isTool) this.keep(early);
      else this.outbox.turnAway();
    } else if (!this.felt.contains(target)) {
      if (early) this.keep(early);
    } else if (this.timer && detail) {
      // A tap on the felt hurries the play along. A card counts only if the learner can see that it is their turn.
      if (early && this.scene.awaitsCard && this.queue.length === 1 && this.queue[0].awaitsCard) this.keep(early);
      clearTimeout(this.timer);
      this.advance();
    }
  }

  send(action, control) {
    this.heard = [];
    this.tapped = action;
    if (action === HINT) this.slowHint = setTimeout(() => this.say(this.labels.thinking), SLOW_HINT);
    const numbers = this.boxes.map(({ value }) => (value ? Number(value) : null));
    this.outbox.send({ action, selected: this.selected, numbers }, { control });
    this.showReadiness();
  }

  key(event) {
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    if (event.target.matches("input")) {
      if (event.key !== "Enter") return;
      event.preventDefault();
      // A box that was left empty may be meant so: it is a fall's dash.
      const empty = this.boxes.find((box) => !box.value && !box.dataset.visited && box !== event.target);
      if (empty) empty.focus();
      else this.words.querySelector(".choices .primary")?.click();
      return;
    }
    const cards = [...this.felt.querySelectorAll("button")];
    const at = cards.indexOf(event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (at < 0 || to === undefined) return;
    event.preventDefault();
    cards.at(to % cards.length).focus();
  }
}

addEventListener("keydown", (event) => {
  const isFree = !event.defaultPrevented && !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
  const button = all(document, ".card-table [aria-keyshortcuts]").find((one) => one.getAttribute("aria-keyshortcuts") === event.key);
  if (!button || !isFree || event.target.closest("input, textarea, select")) return;
  event.preventDefault();
  button.click();
});

// The window can change, and so can whatever the page has above the table.
const refit = () => all(document, ".card-table").forEach((root) => root.dispatchEvent(new Event("refit")));
addEventListener("resize", refit);
onChange(refit);

export default component(Table);
