// Draws all that stands beside the felt, or under it on a phone.
import { element } from "./elements.js";

function button({ label, action, primary, href, disabled, pressed, suit, declines, key }) {
  const style = ["button", primary && "primary", suit && "names-suit", declines && "declines"];
  // Not `disabled`, which would throw the focus off it.
  const state = { "data-action": action, "aria-disabled": disabled, "aria-pressed": pressed, "aria-keyshortcuts": key };
  return element(href ? "a" : "button", style, `<span>${label}</span>`, href ? { href } : state);
}

function number({ label, value }, place) {
  const attributes = { inputmode: "numeric", maxlength: 5, autocomplete: "off", value, "data-box": place };
  return element("label", "", [element("span", "", label), element("input", "", [], attributes)]);
}

// A block can keep a place for each number box, as `data-number="0"` and so on. It then stands above the buttons.
function writeInto(panel, boxes) {
  const places = boxes.map((_, place) => panel?.querySelector(`[data-number="${place}"]`));
  if (!boxes.length || !places.every(Boolean)) return false;
  boxes.forEach((box, place) => {
    box.firstChild.className = "unseen";
    places[place].append(box);
  });
  return true;
}

export function drawWords({ message, numbers = [], buttons, panel, side, tools }, labels) {
  let note;
  if (message?.html) {
    note = element("div", `message ${message.tone}`, message.html);
    if (message.rule) note.lastChild.append(" ", element("a", "", [labels.rule], { href: message.rule }));
  }
  const [boxes, blocks] = [numbers.map(number), panel && element("div", "panel", panel)];
  const isForm = writeInto(blocks, boxes);
  return [
    note,
    isForm ? blocks : boxes.length && element("div", "numbers", boxes),
    buttons && element("div", "actions choices", buttons.map(button)),
    tools && element("div", "actions tools", tools.map(button)),
    !isForm && blocks,
    side && element("div", "side-blocks", side),
  ].filter(Boolean);
}
