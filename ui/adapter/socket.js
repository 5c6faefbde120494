// All that the site's scripts know of Streamlit's websocket. They import it as if it lay beside them.
import { isIdle, onChange, root, runAgain } from "./streamlit.js";

const CONNECTED = '.stApp[data-test-connection-state="CONNECTED"]';
const CLOSE_DIALOG = '[data-testid="stDialog"] button[aria-label="Close"]';
// A BackMsg with `app_heartbeat` set. The server answers it at once, however long a run may be taking.
const HEARTBEAT = new Uint8Array([136, 1, 1]);
const SILENCE_MS = 2000;
const DOUBT_MS = 1500;
const PATIENCE_MS = 6000;
// In the middle of a run, the heartbeat's answer may be behind a large drawing.
const PATIENCE_IN_A_RUN_MS = 20000;
const RUN_BEGINS_MS = 100;

const { send } = WebSocket.prototype;

let socket;
let silence;
let lull;
let doubt;
let isDoubted = false;
// "up"; "down"; "asking", once the page has been asked for again; and "catching up", once the server has answered.
let state = "up";
let tell;

export const isOffline = () => state !== "up";

// Whether a heartbeat's answer is overdue, on a line that has not been given up yet.
export const isSilent = () => isDoubted;

export const isConnected = () => Boolean(document.querySelector(CONNECTED));

// A line can die with neither end being told, and Streamlit would then wait for minutes.
export function probe(patience = PATIENCE_MS) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  const probed = socket;
  clearTimeout(silence);
  silence = setTimeout(() => probed.dispatchEvent(new CloseEvent("close")), patience);
  doubt ??= setTimeout(() => setDoubted(true), DOUBT_MS);
  send.call(probed, HEARTBEAT);
}

function setDoubted(is) {
  if (is === isDoubted) return;
  isDoubted = is;
  tell();
}

function stopWaiting() {
  for (const timer of [silence, lull, doubt]) clearTimeout(timer);
  silence = doubt = undefined;
  setDoubted(false);
}

function hear() {
  stopWaiting();
  // The line can also die after an answer has begun.
  lull = setTimeout(() => silence || isIdle() || probe(PATIENCE_IN_A_RUN_MS), SILENCE_MS);
  if (state !== "asking") return;
  setTimeout(() => {
    if (state === "asking") state = "catching up";
    check();
  }, RUN_BEGINS_MS);
}

// Streamlit offers no handle on its socket, so it is caught as it sends.
WebSocket.prototype.send = function (message) {
  if (this !== socket) this.addEventListener("message", hear);
  socket = this;
  // Streamlit's own rerun on reconnecting would name the address as it was opened.
  if (state === "down") return;
  silence ??= setTimeout(probe, SILENCE_MS);
  send.call(this, message);
};

function become(next) {
  state = next;
  tell();
}

// Until the dialog has closed, it makes all else deaf to taps.
function dismissDialog() {
  for (const deaf of document.querySelectorAll("[inert]")) deaf.inert = false;
  document.querySelector(CLOSE_DIALOG)?.click();
}

function check() {
  if (!isConnected()) {
    // Until a page has been drawn there is none to ask for again, and no words to use in place of Streamlit's.
    if (state !== "down" && root().querySelector(".site-nav")) become("down");
    if (state === "down") dismissDialog();
    stopWaiting();
  } else if (state === "down") {
    become("asking");
    runAgain();
  } else if (state === "catching up" && isIdle()) {
    become("up");
  }
}

// Calls back when the line falls silent or speaks again, when it goes, and when the page has been run again, whole,
// over a new one.
export function watchLine(callback) {
  tell = callback;
  onChange(check);
}
