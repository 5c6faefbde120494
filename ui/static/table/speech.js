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
    const label = isNew && seat.shows.label && words(element("div", "", seat.shows.label));
    return isNew && `${[seat.name, label].filter(Boolean).join(", ")}: ${shown(scene, at).join(", ")}.`;
  });
  return [scene.moment?.title !== before?.moment?.title && words(root.querySelector(".moment")), ...laid];
}

const held = (scene) => scene?.rows?.at(-1)?.faces?.map((face) => face.name) ?? [];

// The cards that are picked up once trumps are chosen.
function pickedUp(scene, before, labels) {
  const added = held(scene).filter((name) => !held(before).includes(name));
  return scene.trump && before?.seats && !before.trump && added.length && `${labels.newCards} ${added.join(", ")}.`;
}

// `root` shows `scene`. A question is read with its trump and its trick: when it is new, or all that there is to say.
export function speech(root, scene, before, labels) {
  const message = words(root.querySelector(".message"));
  if (!scene.prompt || (message && scene.prompt === before?.prompt)) {
    const news = [message, pickedUp(scene, before, labels), ...remarks(root, scene, before)];
    return [...plays(scene, before, message), ...news].filter(Boolean);
  }
  const trump = words(root.querySelector(".badge.trump"));
  // A deal's result is no question about its last trick.
  const position = scene.moment ? [] : [trump && `${trump}.`, plays(scene, null, "").join(" ")];
  const question = [words(root.querySelector(".prompt")), ...position];
  return [message, ...question, ...remarks(root, scene, before)].filter(Boolean);
}

const sentencesOf = (text) => text.match(/.+?(?:[.!?](?=\s|$)|$)/g)?.map((sentence) => sentence.trim()) ?? [];

// `part` without the opening sentences that were among the parts just `heard`.
export function unheard(part, heard) {
  const [sentences, old] = [sentencesOf(part), heard.flatMap(sentencesOf)];
  const first = sentences.findIndex((sentence) => !old.includes(sentence));
  return first < 0 ? "" : sentences.slice(first).join(" ");
}
