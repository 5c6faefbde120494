// Draws all that lies on the felt.
import { Cards } from "./cards.js";
import { drawCircle } from "./circle.js";
import { element } from "./elements.js";

export function drawFelt(scene, images, labels, clock) {
  const cards = new Cards(scene, images, labels);

  function badge(name) {
    if (!scene[name]) return null;
    const made = element("span", `badge ${name}`, ` ${scene[name]}`);
    made.prepend(element("b", "", [labels[name]]));
    return made;
  }

  function drawMoment({ title, detail, tone, cards: row }) {
    const words = [element("div", "moment-title", title), detail && element("div", "moment-detail", detail)];
    return element("div", ["moment", tone], [row && cards.row(row, "shows", "moment:"), ...words]);
  }

  const facts = [
    badge("trump"),
    badge("led"),
    scene.status && element("span", "status", scene.status),
    clock,
    scene.tally && element("span", "tally", scene.tally),
  ];
  const circle = (scene.seats || scene.turnUp || scene.stock) && drawCircle(scene, cards, labels);
  const moment = scene.moment && drawMoment(scene.moment);
  if (circle && moment) circle.append(moment);
  const rows = (scene.rows ?? []).map((row) => cards.row(row));
  if (scene.seats) rows.at(-1)?.classList.add("hand");
  return [
    facts.some(Boolean) && element("div", "facts", facts),
    ...(scene.above ?? []).map((row) => cards.row(row)),
    circle || moment,
    ...rows,
  ].filter(Boolean);
}
