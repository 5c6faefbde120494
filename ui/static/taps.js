// The browser's side of the one tap protocol: see ui/taps.py.
import { isConnected, isOffline, isSilent } from "./socket.js";
import { keepingLanguage } from "./language.js";
import { connect, isIdle, onChange, replaceAddress, runAgain } from "./streamlit.js";

const MOST_TAPS = 100;
const FORGOTTEN_MS = 5000;

const outboxes = new Map();
const listeners = new Set();

const here = () => location.pathname + location.search;
const newId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((number) => number.toString(16)).join("");

// `listener` is called whenever a tap is made or settled. One that was not taken is "missed", or "unsure" if it may
// have been taken before its answer was lost.
export const onTaps = (listener) => listeners.add(listener);
const report = (fate) => listeners.forEach((listener) => listener(fate));

export const isBusy = () => [...outboxes.values()].some((outbox) => outbox.isBusy);
export const finishTyping = () => outboxes.forEach(({ view }) => view.finishTyping?.());
export const lookAgain = () => outboxes.forEach(({ view }) => view.look?.());

// Resolves once every tap so far has been answered and drawn.
export function allAnswered() {
  finishTyping();
  return new Promise((resolve) => {
    const check = () => !isBusy() && resolve(listeners.delete(check));
    onTaps(check);
    check();
  });
}

// One component's taps, each kept until a receipt names it.
class Outbox {
  waiting = [];
  receipt = {};

  get isEmpty() {
    return this.waiting.length === 0;
  }

  get isBusy() {
    return this.waiting.some((one) => !one.quiet);
  }

  // `notes` come back with the answer. A `quiet` tap is the script's own, and the visitor hears nothing of its fate.
  send(tap, notes) {
    this.waiting.push({ id: newId(), at: this.receipt.at, tap, ...notes });
    notes.control?.toggleAttribute("data-waiting", true);
    this.post();
    report();
  }

  // For a tap that the view cannot send. The visitor is told once the tap before it has been answered.
  turnAway() {
    if (this.isBusy) this.waiting.at(-1).isInTheWay = true;
    else report("missed");
  }

  post() {
    clearTimeout(this.reminder);
    if (this.isEmpty || !isConnected()) return;
    const taps = this.waiting.slice(0, MOST_TAPS);
    for (const one of taps) one.firstSentTo ??= this.receipt.inbox;
    this.transmit({ to: this.receipt.inbox, taps: taps.map(({ id, at, tap }) => ({ id, at, ...tap })) });
    this.remindLater();
  }

  // If the server has nothing to do and has still not answered, it has lost the taps or the fragment that takes them.
  remindLater() {
    this.reminder = setTimeout(() => {
      if (this.isEmpty) return;
      if (isIdle() && !isOffline() && !isSilent()) runAgain();
      this.remindLater();
    }, FORGOTTEN_MS);
  }

  receive(data, transmit) {
    const [before, receipt] = [this.receipt, data.receipt];
    const isWholeRun = receipt.wholeRun !== before.wholeRun;
    // The run that is to come was asked for at the address from before this answer, and would undo it.
    if (this.awaitsWholeRun && !isWholeRun) return;
    Object.assign(this, { receipt, transmit });
    const answered = this.settle((one) => one.id in receipt.taken);
    const refused = answered.filter((one) => !receipt.taken[one.id]);
    const arrived = isWholeRun && this.hasLeft;
    if (arrived && this.wentBack) refused.push(...this.settle(() => true));
    if (isWholeRun) this.hasLeft = this.wentBack = this.awaitsWholeRun = false;
    if (answered.length && receipt.address && !this.hasLeft) replaceAddress(keepingLanguage(receipt.address));
    if (!this.hasLeft) this.page = here();
    if (isWholeRun || (answered.length && this.waiting.some((one) => !one.firstSentTo))) this.post();
    this.view.receive(data, { answered, arrived, moved: receipt.at !== before.at });
    const fate = this.fateOf(refused, (one) => one.firstSentTo !== receipt.inbox || !(one.id in receipt.taken));
    report(fate ?? (answered.some((one) => one.isInTheWay) ? "missed" : undefined));
  }

  settle(isSettled) {
    const settled = this.waiting.filter(isSettled);
    this.waiting = this.waiting.filter((one) => !settled.includes(one));
    for (const { control } of settled) control?.removeAttribute("data-waiting");
    return settled;
  }

  fateOf(refused, mayHaveCounted) {
    const told = refused.filter((one) => !one.quiet);
    if (told.length) return told.some((one) => one.firstSentTo && mayHaveCounted(one)) ? "unsure" : "missed";
  }

  close() {
    report(this.fateOf(this.settle(() => true), () => true));
  }
}

addEventListener("popstate", ({ isTrusted }) => {
  for (const outbox of outboxes.values()) {
    outbox.hasLeft ||= outbox.page !== here();
    outbox.wentBack ||= outbox.hasLeft && isTrusted;
    outbox.awaitsWholeRun ||= !isTrusted && !outbox.isEmpty;
  }
});

function closeThoseGone() {
  for (const [parent, outbox] of outboxes) {
    if (outbox.view.root.isConnected) continue;
    outboxes.delete(parent);
    outbox.close();
  }
}
onChange(closeThoseGone);

// A press on a control that is redrawn before the finger lifts would never become a click.
let pressed;
addEventListener("pointerdown", ({ target, button }) => {
  if (button || !target.closest("a, button, label, summary") || target.closest("select")) return;
  pressed ??= new Promise((lifted) => {
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => setTimeout(lifted), { once: true });
    setTimeout(lifted, 1000);
  }).then(() => (pressed = undefined));
});

// The default export of a component's script. `new View(outbox, data)` has a `root`, and is given each drawing by
// `receive(data, { answered, arrived, moved })`: the taps that it answers, whether a link or Back led to it, and
// whether its position is a new one.
export const component = (View) => async (mounted) => {
  const { parent, data, send } = connect(mounted);
  await pressed;
  closeThoseGone();
  if (!outboxes.has(parent)) {
    const outbox = new Outbox();
    outbox.view = new View(outbox, data);
    parent.append(outbox.view.root);
    outboxes.set(parent, outbox);
  }
  outboxes.get(parent).receive(data, send);
};
