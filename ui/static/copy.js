// Copies what a `[data-copy]` link holds, as it stands once every tap under way has been answered.
import { allAnswered } from "./taps.js";

const SAID_MS = 2500;

// The taps may redraw the link, so it is found again by its place.
async function afterTaps(link) {
  const panel = link.closest(".form-panel");
  if (!panel) return link;
  const links = () => [...panel.querySelectorAll("[data-copy]")];
  const place = links().indexOf(link);
  await allAnswered();
  return links()[place] ?? link;
}

// The only way on plain http, where there is no `navigator.clipboard`.
function copyBySelecting(text) {
  const focused = document.activeElement;
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "copy-box" });
  document.body.append(box);
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  box.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}

// Safari lets only the click itself write, so the clipboard is promised the text.
async function write(text) {
  try {
    const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return copyBySelecting(await text);
  }
}

// Resolves to the words to announce, if it was copied. If not, the text is shown to be copied by hand.
export async function copy(pressed) {
  const current = afterTaps(pressed);
  const text = current.then((link) => link.dataset.copy || link.href);
  const copied = await write(text);
  const link = await current;
  if (!copied) return void prompt(link.dataset.copyPrompt, await text);
  const label = (link.dataset.label ??= link.textContent);
  link.textContent = link.dataset.copied;
  setTimeout(() => (link.textContent = label), SAID_MS);
  return link.dataset.copied;
}
