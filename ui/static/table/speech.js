// What a screen reader hears of a scene. It holds no words of its own.
import { playingOrder } from "./circle.js";
import { element } from "./elements.js";

// The words of an element, with each card chip spoken by its name.
function words(node) {
  if (!node) return "";
  const copy = element("div", "", [node.cloneNode(true)]);
  for (const chip of copy.querySelectorAll(".chip")) chip.replaceWith(`\t${chip.ariaLabel}\t`);
  for (const link of copy.querySelectorAll("a")) link.remove();
  for (const paragraph of copy.querySelectorAll("p, .moment > div")) paragraph.append(" ");
  return copy.textContent.replace(/\t ?\t/g, ", ").replace(/\t/g, "").replace(/\s+/g, " ").trim();
}

const played = (scene, seat) => scene?.seats?.[seat]?.card?.card;

// The cards in the middle that are new since `before`, in the order of play, but for those that `told` names.
function plays(scene, before, told) {
  const seats = scene.seats ?? [];
  return playingOrder(scene)
    .filter((at) => seats[at].card && played(scene, at) !== played(before, at) && !told.includes(seats[at].card.name))
    .map((at) => `${seats[at].card.placed}.`);
}

const shown = (scene, seat) => scene?.seats?.[seat]?.shows?.faces?.map((face) => face.name) ?? [];

// A moment, and the cards that a seat has just laid out: neither need be in the message.
function remarks(root, scene, before) {
  const laid = (scene.seats ?? []).map((seat, at) => {
    const isNew = shown(scene, at).some((name) => !shown(before, at).includes(name));
    return isNew && `${seat.name}: ${shown(scene, at).join(", ")}.`;
  });
  return [scene.moment?.title !== before?.moment?.title && words(root.querySelector(".moment")), ...laid];
}

// `root` shows `scene`. A question is read with its trump and its trick: when it is new, or all that there is to say.
export function speech(root, scene, before) {
  const message = words(root.querySelector(".message"));
  if (!scene.prompt || (message && scene.prompt === before?.prompt)) {
    return [...plays(scene, before, message), message, ...remarks(root, scene, before)].filter(Boolean);
  }
  const trump = words(root.querySelector(".badge.trump"));
  const question = [words(root.querySelector(".prompt")), trump && `${trump}.`, ...plays(scene, null, "")];
  return [message, ...question, ...remarks(root, scene, before)].filter(Boolean);
}
