// Turns one scene into elements. Strings of HTML come from the server, which has escaped them.

const PLACES = { 2: ["south", "north"], 4: ["south", "east", "north", "west"] };

export const picture = (deck, name) => new URL(`../${deck}/${name}.svg`, import.meta.url).href;

export function element(tag, className, children = [], attributes = {}) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  if (typeof children === "string") made.innerHTML = children;
  else made.append(...children.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) if (value != null) made.setAttribute(name, value);
  return made;
}

// `images` keeps each card's picture from scene to scene, so that it never blinks.
export function drawFelt(scene, images, labels) {
  const used = new Set();

  function card(face) {
    const deck = face.deck ?? scene.deck;
    let id = `${deck}/${face.card}`;
    while (used.has(id)) id += "+";
    used.add(id);
    if (!images.has(id)) {
      const source = picture(deck, face.card.slice(0, 2));
      images.set(id, element("img", "", [], { src: source, alt: "", draggable: false, decoding: "sync" }));
    }
    const tag = face.tag && element("span", "tag", [face.tag]);
    const words = [face.placed ?? face.name, face.state];
    const made = element(face.action ? "button" : "div", "card", [images.get(id), tag], {
      "data-id": id,
      "data-card": face.card,
      "data-action": face.action,
      "data-mark": face.mark,
      "data-dim": face.dim,
      role: face.action ? null : "img",
      "aria-label": words.filter(Boolean).join(", "),
      "aria-pressed": face.action && scene.select ? Boolean(face.selected) : null,
    });
    const caption = face.caption && element("span", "caption", [face.caption], { "aria-hidden": true });
    return element("div", "slot", [made, caption]);
  }

  function row({ faces = [], label, small }) {
    const cards = element("div", "cards", faces.map((face) => card(face)), { style: `--n:${faces.length}` });
    const title = label && element("div", "row-label", label);
    const name = title ? title.textContent : faces.some((face) => face.action) ? labels.yourCards : labels.cards;
    return element("div", small ? "row small" : "row", [title, cards], { role: "group", "aria-label": name });
  }

  function backs(count, label) {
    const back = () => element("img", "", [], { src: picture(scene.deck, "back"), alt: "", decoding: "sync" });
    return element("div", "backs", Array.from({ length: count }, back), { role: "img", "aria-label": label });
  }

  function seat({ name, backs: count, backsLabel, turn, led, note, shows, action }, place) {
    const words = [led && [labels.leader], note].filter(Boolean).map((word) => element("div", "role", word));
    const plate = element("div", "name", [name, turn && element("span", "unseen", [`, ${labels.toPlay}`])]);
    const parts = [count && backs(count, backsLabel), plate, ...words, shows && row(shows)];
    return element(action ? "button" : "div", `seat ${place}${turn ? " turn" : ""}`, parts, { "data-action": action });
  }

  function played({ card: face, says, gloss }, place) {
    const bubble = says && element("div", "says", gloss ? `${says} <small>${gloss}</small>` : says);
    return element("div", `played ${place}`, [face && card(face), bubble], { "data-place": place });
  }

  function stock() {
    const count = scene.stock && element("div", "role", [scene.stockLabel]);
    const pile = element("div", "pile", [card(scene.turnUp), scene.stock > 1 && backs(1, labels.stock)]);
    return element("div", "stock", [pile, count]);
  }

  function circle() {
    const seats = scene.seats ?? [];
    const places = [...(PLACES[seats.length] ?? [])];
    if (scene.clockwise && seats.length === 4) [places[1], places[3]] = [places[3], places[1]];
    // In the order of play, which is the order in which a screen reader should meet the cards.
    const first = Math.max(0, seats.findIndex((one) => one.led));
    const order = seats.map((_, step) => (first + step) % seats.length);
    const parts = order.flatMap((at) => [seat(seats[at], places[at]), played(seats[at], places[at])]);
    return element("div", `circle of-${seats.length}`, [...parts, scene.turnUp && stock()]);
  }

  function badge(name) {
    if (!scene[name]) return null;
    const made = element("span", `badge ${name}`, ` ${scene[name]}`);
    made.prepend(element("b", "", [labels[name]]));
    return made;
  }

  const facts = [badge("trump"), badge("led"), scene.status && element("span", "status", scene.status)];
  return [
    facts.some(Boolean) && element("div", "facts", facts),
    scene.tally && element("div", "tally", scene.tally),
    scene.moment && element("div", "moment", `<b>${scene.moment.title}</b> ${scene.moment.detail ?? ""}`),
    ...(scene.above ?? []).map(row),
    (scene.seats || scene.turnUp) && circle(),
    ...(scene.rows ?? []).map(row),
  ].filter(Boolean);
}

function button({ label, action, primary, href, disabled, pressed, suit, declines }) {
  const style = ["button", primary && "primary", suit && "suit-choice", declines && "declines"].filter(Boolean).join(" ");
  // Not `disabled`, which would throw the focus off it.
  const state = { "data-action": action, "aria-disabled": disabled, "aria-pressed": pressed };
  return element(href ? "a" : "button", style, `<span>${label}</span>`, href ? { href } : state);
}

function number({ label, value }) {
  const box = element("input", "", [], { inputmode: "numeric", maxlength: 5, autocomplete: "off", value });
  return element("label", "", [element("span", "", label), box]);
}

export function drawWords({ message, numbers, buttons, panel, side, tools }, labels) {
  let note;
  if (message?.html) {
    note = element("div", `message ${message.tone}`, message.html);
    if (message.rule) note.lastChild.append(" ", element("a", "", [labels.rule], { href: message.rule }));
  }
  return [
    note,
    numbers && element("div", "numbers", numbers.map(number)),
    buttons && element("div", "actions choices", buttons.map(button)),
    tools && element("div", "actions tools", tools.map(button)),
    panel && element("div", "panel", panel),
    side && element("div", "side-blocks", side),
  ].filter(Boolean);
}
