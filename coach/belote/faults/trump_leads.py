"""Faults of leading a trump, of not leading one, and of leading the wrong one."""

from collections.abc import Iterator

from coach.belote.faults.holdings import big, exposed, is_the_bigger_risk, kept_in, may_hold_best_left, threats
from coach.belote.knowledge import BeloteKnowledge
from coach.faults import Fault
from coach.stakes import LAST_TRICK, NO_TRUMPING, THIS_TRICK, WE_TRUMP, untrumped, winning
from engine.cards import Card, Suit, of_suit

_LAST_TRUMPS = 2


def faults_of_trump_lead(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    trump = known.order.trump
    if card.suit is trump and better.suit is trump:
        yield from _wrong_trump(known, card, better)
    elif card.suit is trump:
        yield from _needless_trump(known, card, better)
    elif better.suit is trump and known.opponents_trumps:
        yield from _no_trump(known, better)


def _needless_trump(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    hand, trump, theirs = known.view.hand, known.order.trump, known.opponents_trumps
    others = kept_in(known, trump, card)
    if not theirs:
        yield Fault("no-trumps-to-draw", weight=10)
        return
    if stack := known.trump_stack:
        yield Fault("draws-into-stack", weight=10, cards=known.high_to_low(stack))
    if known.is_master(card) and (waiting_for := big(known, theirs)):
        yield Fault("gives-up-trump-finesse", winning(*waiting_for), weight=0, cards=waiting_for)
    higher = threats(known, card, known.opponents)
    if len(known.out(trump)) == 1 and higher and not any(map(known.is_master, others)):
        yield Fault("leads-into-top-trump", weight=8, cards=higher)
    if higher and is_the_bigger_risk(known, card, better):
        yield Fault("may-be-beaten", winning(card), weight=8, cards=higher)
    if at_risk := exposed(known, others):
        yield Fault("shortens-trumps", winning(*at_risk), weight=0, cards=at_risk)
    for suit in Suit:
        if suit is not trump and known.may_trump(known.partner, suit) and of_suit(hand, suit):
            yield Fault("draws-partners-trumps", WE_TRUMP, suit=suit)
        elif suit is not trump and not of_suit(hand, suit) and known.out(suit):
            yield Fault("spends-trump-for-void", WE_TRUMP, weight=0, suit=suit)
    if not known.we_took:
        yield Fault("draws-for-takers", weight=5)
    elif higher:
        yield Fault("leads-weak-trump", cards=higher)
    if known.may_hold(known.partner, trump):
        yield Fault("trumps-fall-together", WE_TRUMP, weight=0)


def _no_trump(known: BeloteKnowledge, better: Card) -> Iterator[Fault]:
    view, trump, theirs = known.view, known.order.trump, known.opponents_trumps
    side_cards = big(known, (card for card in known.order.pack - known.gone if card.suit is not trump))
    winners = tuple(card for card in side_cards if card in view.hand and known.is_master(card))
    to_catch = big(known, theirs - known.higher(better))
    trumping = (*untrumped(*side_cards), *NO_TRUMPING)
    if winners and len(theirs) <= _LAST_TRUMPS and not threats(known, better, known.opponents):
        yield Fault("cashes-too-soon", untrumped(*winners), weight=8, cards=known.high_to_low(theirs))
    if to_catch:
        fault = "spares-big-trump" if known.we_took else "spares-takers-trump"
        yield Fault(fault, winning(*to_catch), weight=0, cards=to_catch)
    if not known.we_took:
        yield Fault("lets-takers-trump", trumping, weight=0)
    elif view.taker == known.partner and may_hold_best_left(known, known.partner, trump):
        yield Fault("no-trump-to-partner", weight=6)
    if known.we_took:
        yield Fault("leaves-trumps-out", trumping)
    if not known.is_big(better) and (behind := exposed(known, kept_in(known, trump, better))):
        fault = "leaves-top-trump-out" if known.we_took else "leaves-takers-top-trump"
        yield Fault(fault, winning(*behind), weight=0, cards=behind)


def _wrong_trump(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    higher, trump = threats(known, card, known.opponents), known.order.trump
    if better in known.order.above[card]:
        if higher and not threats(known, better, known.opponents):
            yield Fault("not-the-top-trump", weight=6, cards=higher)
        elif cheap_winners := tuple(one for one in higher if one not in known.higher(better)):
            yield Fault("trump-too-low", (*THIS_TRICK, *winning(*big(known, cheap_winners))), cards=cheap_winners)
        if better in exposed(known, [better]):
            yield Fault("keeps-exposed-trump", winning(better), weight=0)
        return
    if higher and is_the_bigger_risk(known, card, better):
        yield Fault("may-be-beaten", winning(card), weight=8, cards=higher)
    if known.higher(better) != known.higher(card):
        waiting_for = big(known, known.out(trump) - known.higher(card))
        yield Fault("spends-high-trump", (*winning(*waiting_for), *LAST_TRICK))
