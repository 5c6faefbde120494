// All that the site's scripts know of Streamlit's websocket. They import it as if it lay beside them.
import { isIdle, onChange, root, runAgain } from "./streamlit.js";

const CONNECTED = '.stApp[data-test-connection-state="CONNECTED"]';
const CLOSE_DIALOG = '[data-testid="stDialog"] button[aria-label="Close"]';
// A BackMsg with `app_heartbeat` set. The server answers it at once, however long a run may be taking.
const HEARTBEAT = new Uint8Array([136, 1, 1]);
const SILENCE_MS = 2000;
const PATIENCE_MS = 6000;
const RUN_BEGINS_MS = 100;

const { send } = WebSocket.prototype;

let socket;
let silence;
// "up"; "down"; "asking", once the page has been asked for again; and "catching up", once the server has answered.
let state = "up";
let tell;

export const isOffline = () => state !== "up";

export const isConnected = () => Boolean(document.querySelector(CONNECTED));

// A line can die with neither end being told, and Streamlit would then wait for minutes.
export function probe() {
  if (socket?.readyState !== WebSocket.OPEN) return;
  const probed = socket;
  clearTimeout(silence);
  silence = setTimeout(() => probed.dispatchEvent(new CloseEvent("close")), PATIENCE_MS);
  send.call(probed, HEARTBEAT);
}

function hear() {
  silence = clearTimeout(silence);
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

function check() {
  if (!isConnected()) {
    // Until a page has been drawn there is none to ask for again, and no words to use in place of Streamlit's.
    if (state !== "down" && root().querySelector(".site-nav")) become("down");
    if (state === "down") document.querySelector(CLOSE_DIALOG)?.click();
    silence = clearTimeout(silence);
  } else if (state === "down") {
    become("asking");
    runAgain();
  } else if (state === "catching up" && isIdle()) {
    become("up");
  }
}

// Calls back when the line goes, and when the page has been run again, whole, over a new one.
export function watchLine(callback) {
  tell = callback;
  onChange(check);
}
