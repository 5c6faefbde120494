// What a screen reader hears of a scene. It holds no words of its own.
import { element } from "./draw.js";

// The words of an element, with each card chip spoken by its name.
function words(node) {
  if (!node) return "";
  const copy = element("div", "", [node.cloneNode(true)]);
  for (const chip of copy.querySelectorAll(".chip")) chip.replaceWith(`\t${chip.ariaLabel}\t`);
  for (const link of copy.querySelectorAll("a")) link.remove();
  for (const paragraph of copy.querySelectorAll("p")) paragraph.append(" ");
  return copy.textContent.replace(/\t ?\t/g, ", ").replace(/\t/g, "").replace(/\s+/g, " ").trim();
}

const played = (scene, seat) => scene?.seats?.[seat]?.card?.card;

// The cards in the middle that are new since `before`, in the order of play, but for those that `told` names.
function plays(scene, before, told) {
  const seats = scene.seats ?? [];
  const first = Math.max(0, seats.findIndex((seat) => seat.led));
  return seats
    .map((_, step) => (first + step) % seats.length)
    .filter((at) => seats[at].card && played(scene, at) !== played(before, at) && !told.includes(seats[at].card.name))
    .map((at) => `${seats[at].card.placed}.`);
}

// `root` shows `scene`. A question is read with its trump and its trick: when it is new, or all that there is to say.
export function speech(root, scene, before) {
  const message = words(root.querySelector(".message"));
  if (!scene.prompt || (message && scene.prompt === before?.prompt)) {
    return [...plays(scene, before, message), message].filter(Boolean);
  }
  const trump = words(root.querySelector(".badge.trump"));
  return [message, words(root.querySelector(".prompt")), trump && `${trump}.`, ...plays(scene, null, "")].filter(Boolean);
}
