// Draws the seats, and all that lies between them: the trick, the stock, the talons and the piles.
import { element } from "./elements.js";

const PORTRAITS = { south: "you", east: "right", north: "partner", west: "left" };
const MOST_IN_A_PILE = 5;

// Where each of a scene's seats is.
export function placesOf({ seats = [], clockwise }) {
  if (seats.length === 2) return ["south", "north"];
  return clockwise ? ["south", "west", "north", "east"] : ["south", "east", "north", "west"];
}

// The numbers of the seats, from the one that led.
export function playingOrder({ seats = [] }) {
  const first = Math.max(0, seats.findIndex((seat) => seat.led));
  return seats.map((_, step) => (first + step) % seats.length);
}

export function drawCircle(scene, cards, labels) {
  const { seats = [], turnUp, stock = 0 } = scene;
  const places = placesOf(scene);
  const middleIsFree = seats.length === 4 && !seats.some((seat) => seat.card);

  // A declaration is laid in the middle while there is room. An open hand stays with its seat.
  const laysOut = (seat, place) => seat.shows && middleIsFree && (seat.backs || place === "south");

  function person(seat, place) {
    const sitter = seats.length === 2 && place === "north" ? "left" : PORTRAITS[place];
    const name = element("div", "name", [seat.name, seat.toAct && element("span", "unseen", [` (${labels.toPlay})`])]);
    const roles = element("div", "roles", [
      seat.took && element("span", "role took", [labels.took]),
      seat.dealt && element("span", "role dealt", [labels.dealt]),
      seat.led && element("span", "unseen", [labels.leader]),
      seat.note && element("span", "role", seat.note),
    ]);
    const shows = seat.shows && !laysOut(seat, place) && cards.row(seat.shows, "shows", seat.backs ? "shown:" : "");
    const says = seat.says && element("div", "says", [element("b", "", seat.says), seat.gloss && element("small", "", seat.gloss)]);
    const parts = [
      element("div", "portrait", [], { "data-portrait": sitter }),
      element("div", "plate", [name, roles, says]),
      element("div", "holding", [seat.backs && cards.backs("backs", seat.backs, seat.backsLabel), shows]),
    ];
    const attributes = { "data-place": place, "data-action": seat.action };
    return element(seat.action ? "button" : "div", ["seat", place, seat.toAct && "turn"], parts, attributes);
  }

  function before(seat, place) {
    const lying = [
      seat.card && cards.face(seat.card),
      seat.apart && cards.backs("talon", seat.apart, seat.apartLabel),
      laysOut(seat, place) && cards.row(seat.shows, "shows", "shown:"),
    ];
    return element("div", ["played", place], lying, { "data-place": place });
  }

  function pile(seat, at) {
    if (!seat.pile) return null;
    const stack = cards.backs("stack", Math.min(seat.pile, MOST_IN_A_PILE), seat.pileLabel);
    const count = element("span", "count", [String(seat.pile)], { "aria-hidden": true });
    return element("div", ["pile", at % 2 ? "theirs" : "ours"], [stack, count]);
  }

  function drawStock() {
    const hidden = stock - (turnUp ? 1 : 0);
    const name = scene.trump ? labels.stock : labels.pack;
    const stack = hidden > 0 && cards.backs("stack", Math.min(Math.ceil(hidden / 8), MOST_IN_A_PILE), name);
    const count = scene.stockLabel && element("div", "stock-count", [scene.stockLabel]);
    return element("div", "stock", [turnUp && cards.face(turnUp), stack, count]);
  }

  const isBare = !seats.some((seat, at) => seat.card || laysOut(seat, places[at]));
  // The sign of trumps is pressed into the cloth, where nothing lies.
  const sign = scene.trump && seats.length && isBare && element("div", "", scene.trump).querySelector("img");
  const emblem = sign && element("div", "emblem", [sign]);
  // In the order of play, which is the order in which a screen reader should meet the cards.
  const parts = playingOrder(scene).flatMap((at) => [person(seats[at], places[at]), before(seats[at], places[at])]);
  return element("div", `circle of-${seats.length}`, [emblem, ...parts, ...seats.map(pile), (turnUp || stock) && drawStock()]);
}
