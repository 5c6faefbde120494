// Draws all that lies on the felt.
import { Cards } from "./cards.js";
import { drawCircle } from "./circle.js";
import { element } from "./elements.js";

const ABREAST = 3;

// Three small rows under one of full size, as the hands under a trick, lie side by side and leave it the height.
function abreast(rows, drawn) {
  const [first, ...rest] = rows;
  const fits = rest.length === ABREAST && !first.small && rest.every((row) => row.small);
  return fits ? [drawn[0], element("div", "abreast", drawn.slice(1))] : drawn;
}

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
    ...abreast(scene.rows ?? [], rows),
  ].filter(Boolean);
}
