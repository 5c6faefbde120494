// Brings each card from where the last scene had it, or from whoever dealt or played it, to where the new one does.
import { placesOf } from "./circle.js";
import { all } from "./elements.js";
import { appear, AT_HOME, comeFrom, isStill, sendAway, shownAt, spotOf, timing } from "./flight.js";

export const BETWEEN_PACKETS = 125;
const WITHIN_A_PACKET = 28;
const GATHERING = 560;

const cardsOn = (felt) => all(felt, ".card").map((card) => ({ card, slot: card.parentElement, id: card.dataset.id }));

// In flight a slot is scaled, and never turned.
const seen = ({ card, slot }) => ({ ...spotOf(card), width: slot.getBoundingClientRect().width });

// Where everything is seen now, to be given to `move` once the next scene is drawn.
export function measure(felt) {
  return {
    cards: new Map(cardsOn(felt).map((one) => [one.id, { card: one.card, image: one.card.firstChild, spot: seen(one) }])),
    stock: spotOf(felt.querySelector(".stock .face-down") ?? felt.querySelector(".stock .card")),
    turnUp: felt.querySelector(".stock .card")?.dataset.id,
    talons: new Map(all(felt, ".talon").map((talon) => [talon.parentElement.dataset.place, spotOf(talon.firstChild)])),
  };
}

// Gives how long the dealing takes, in milliseconds.
export function move(felt, scene, changes, before) {
  if (isStill(felt)) return 0;
  const motion = new Motion(felt, scene, before, changes.isWholeHand);
  const dealing = changes.packets.length ? motion.deal(changes.packets, changes.isWholeHand) : 0;
  if (changes.pickedUp) motion.pickUpTalons(changes.pickedUp);
  if (changes.drew) motion.drawFromStock();
  if (changes.gatheredBy !== null) motion.gather(changes.gatheredBy);
  motion.slideTheRest(dealing);
  const bubbles = changes.spoke.map((at) => motion.seat(at).querySelector(".says"));
  for (const news of [...bubbles, changes.moment && felt.querySelector(".moment")].filter(Boolean)) appear(news, dealing);
  return dealing;
}

class Motion {
  constructor(felt, scene, before, isNewDeal) {
    Object.assign(this, { felt, scene, before, places: placesOf(scene) });
    this.known = isNewDeal ? new Map() : before.cards;
    this.cards = cardsOn(felt).map((one) => ({ ...one, home: spotOf(one.card) }));
    this.unmoved = new Set(this.cards);
    this.newInHand = this.cards.filter(({ id, slot }) => slot.closest(".row") && !this.known.has(id));
  }

  seat = (at) => this.felt.querySelector(`.seat.${this.places[at]}`);
  portrait = (at) => spotOf(this.seat(at)?.querySelector(".portrait"));
  backs = (at) => all(this.seat(at), ".backs .face-down");

  // `arrival` is a card of the viewer's, or the back of anyone's.
  bring(arrival, spot, options) {
    this.unmoved.delete(arrival);
    comeFrom(arrival instanceof Element ? arrival : arrival.slot, spot, { home: arrival.home, ...options });
  }

  deal(packets, isWholeHand) {
    const dealer = packets.at(-1)[0];
    const pack = (!isWholeHand && this.before.stock) || this.portrait(dealer);
    const owed = (seat) => packets.reduce((sum, [to, cards, apart]) => sum + (to === seat && !apart ? cards : 0), 0);
    const hands = this.scene.seats.map((_, at) => (at ? this.backs(at).slice(-owed(at)) : [...this.newInHand]));
    packets.forEach(([seat, cards, apart], turn) => {
      const packet = apart ? all(this.felt, `.played.${this.places[seat]} .face-down`) : hands[seat].splice(0, cards);
      packet.forEach((card, at) => this.bring(card, pack, { delay: turn * BETWEEN_PACKETS + at * WITHIN_A_PACKET }));
    });
    const fewest = this.scene.seats.findIndex((_, at) => this.scene.seats.some((__, other) => owed(other) > owed(at)));
    if (fewest > 0) this.handOverTurnUp(fewest);
    const end = (packets.length + 1) * BETWEEN_PACKETS;
    for (const stack of all(this.felt, ".stock .stack")) comeFrom(stack, pack, { delay: end - BETWEEN_PACKETS });
    return end;
  }

  handOverTurnUp(seat) {
    const { image, spot } = this.before.cards.get(this.before.turnUp) ?? {};
    if (image) sendAway(this.felt, image, [spot, this.portrait(seat)], GATHERING);
  }

  pickUpTalons(count) {
    this.scene.seats.forEach((_, at) => {
      const talon = this.before.talons.get(this.places[at]);
      for (const card of at ? this.backs(at).slice(-count) : this.newInHand) this.bring(card, talon, { delay: 150, wasSeen: true });
    });
  }

  // The winner of the trick draws first, and is the one to lead.
  drawFromStock() {
    this.scene.seats.forEach((seat, at) => {
      const delay = GATHERING / 3 + (seat.toAct ? 0 : BETWEEN_PACKETS);
      for (const card of at ? this.backs(at).slice(-1) : this.newInHand) this.bring(card, this.before.stock, { delay });
    });
  }

  // The cards close up on the one that won, and go together to its side's pile.
  gather(winner) {
    const trick = [...this.before.cards.values()].filter(({ card }) => card.matches(".played > .slot > .card"));
    const won = trick.find(({ card }) => card.dataset.mark === "wins");
    const top = this.felt.querySelector(`.pile.${winner % 2 ? "theirs" : "ours"} .face-down:last-child`);
    const goal = spotOf(top) ?? this.portrait(winner);
    for (const { image, spot } of [...trick.filter((one) => one !== won), won]) {
      sendAway(this.felt, image, [spot, won.spot, goal], GATHERING);
    }
    const added = this.scene.seats[winner % 2].pile === 1 ? top?.closest(".pile") : top;
    if (added) appear(added, GATHERING * 0.8);
  }

  slideTheRest(delay) {
    for (const one of this.unmoved) {
      const old = this.known.get(one.id)?.spot;
      const seat = this.places.indexOf(one.slot.closest("[data-place]")?.dataset.place);
      const isPut = old && Math.hypot(old.x - one.home.x, old.y - one.home.y, old.width - one.home.width) < 1;
      if (isPut || !(this.before.cards.size || delay)) continue;
      if (old) this.bring(one, old, { wasSeen: true });
      else this.bring(one, this.portrait(seat), { delay });
    }
  }
}

// Plays a tapped card before the server has answered. The next scene moves it on from there, or back.
// Gives the function that takes it back, for a tap that no scene answers.
export function playAhead(felt, card) {
  const slot = card.parentElement;
  slot.getAnimations().forEach((animation) => animation.cancel());
  const there = shownAt(spotOf(felt.querySelector(".played.south")), spotOf(slot));
  const go = (from, to) => {
    Object.assign(slot.style, to);
    slot.classList.toggle("ahead", to === there);
    if (!isStill(felt)) slot.animate([from, to], timing());
  };
  go(AT_HOME, there);
  return () => go(there, AT_HOME);
}
