"""Faults of a card in the last eight tricks, when both hands are known.

The outlook of a card is then one best line of play, so each fault must also be true of the cards as they lie.
"""

from collections.abc import Iterator

from coach.bezique.faults.stock import may_be_lost
from coach.bezique.knowledge import BeziqueKnowledge
from coach.faults import Fault, trick_with
from coach.stakes import LAST_TRICK, winning
from engine.cards import Card, Cards, of_suit
from engine.position import Position

_PLANNED_TRICKS = 4
"""With so few cards in the hand, the last trick can be planned."""


def faults_in_the_ending(known: BeziqueKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    view = known.view
    yield from (_faults_of_reply if view.trick.cards else _faults_of_lead)(known, card, better)
    if card.suit is not better.suit and (tens := known.left_unguarded(card)):
        yield Fault("late-bares-ten", winning(*tens), weight=0, cards=tens)
    if card in known.order.above[better] and (to_catch := known.big(_beaten_only_by(known, card, better))):
        yield Fault("late-spends-catcher", winning(*to_catch), weight=0, cards=to_catch)
    if len(view.hand) <= _PLANNED_TRICKS or card.suit is view.trump or known.is_master(card):
        yield Fault("late-loses-last-trick", LAST_TRICK, weight=0, is_only_its_stake=True)


def _replies(known: BeziqueKnowledge, lead: Card) -> Cards:
    return Position(known.view.rules, known.order.trump, (lead,), tuple(sorted(known.certain))).legal


def _can_be_taken(known: BeziqueKnowledge, lead: Card) -> bool:
    return not known.order.beaters[lead].isdisjoint(_replies(known, lead))


def _forces_a_trump(known: BeziqueKnowledge, lead: Card) -> bool:
    return lead.suit is not known.order.trump and _replies(known, lead)[0].suit is known.order.trump


def _beaten_only_by(known: BeziqueKnowledge, card: Card, other: Card) -> list[Card]:
    beaters = known.order.beaters
    return [one for one in known.certain if card in beaters[one] and other not in beaters[one]]


def _faults_of_lead(known: BeziqueKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    hand, trump = known.view.hand, known.order.trump
    ours, theirs = known.big(hand), known.big(known.certain)
    everything = (*winning(*ours, *theirs), *LAST_TRICK)
    if known.is_big(card) and _can_be_taken(known, card):
        yield Fault("late-leads-brisque", winning(card), weight=8)
    if not _can_be_taken(known, better) and (to_drop := known.big(of_suit(theirs, better.suit))):
        yield Fault("late-spares-big-card", winning(*to_drop), weight=0, cards=to_drop, suit=better.suit)
    if known.is_big(better) and not _can_be_taken(known, better) and may_be_lost(known, better):
        yield Fault("late-cashes-too-late", winning(*known.big(of_suit(hand, better.suit))), weight=0)
    if _forces_a_trump(known, better) and not _forces_a_trump(known, card):
        yield Fault("late-does-not-force", everything, suit=better.suit)
    if _forces_a_trump(known, card) and (escaping := known.big(of_suit(theirs, trump))):
        yield Fault("late-lets-them-trump", winning(*escaping), weight=0, cards=escaping)
    leaves_trumps_alone = card.suit is not trump and not _forces_a_trump(known, card)
    if better.suit is trump and leaves_trumps_alone and of_suit(known.certain, trump):
        yield Fault("late-leaves-trumps-out", everything)
    if card.suit is trump and better.suit is not trump:
        yield Fault("late-spends-trump", everything)
    if card.suit is not better.suit and (winners := _big_replies_that_win(known, card)):
        yield Fault("late-leads-to-big-card", winning(*winners), weight=0, cards=winners)
    if card.suit is not better.suit and known.is_master(card) and (to_catch := known.big(of_suit(theirs, card.suit))):
        yield Fault("late-spends-catcher", winning(*to_catch), weight=0, cards=to_catch)
    if not known.is_big(better) and (behind := _set_up_by(known, better)) and card.suit is not better.suit:
        yield Fault("late-does-not-set-up-ten", winning(*behind), weight=0, cards=behind, suit=better.suit)
    is_lone_plain_card = better.suit is not trump and of_suit(hand, better.suit) == (better,)
    if is_lone_plain_card and of_suit(hand, trump) and of_suit(known.certain, better.suit):
        at_stake = winning(*known.big((*of_suit(theirs, better.suit), *of_suit(hand, trump))))
        yield Fault("late-does-not-make-void", at_stake, weight=0, suit=better.suit)


def _big_replies_that_win(known: BeziqueKnowledge, lead: Card) -> Cards:
    return known.big(known.order.above[lead].intersection(_replies(known, lead)))


def _set_up_by(known: BeziqueKnowledge, lead: Card) -> Cards:
    """The big cards kept in the suit that only a card which can beat the lead stands above."""
    kept = known.big(one for one in of_suit(known.view.hand, lead.suit) if one != lead)
    return tuple(one for one in kept if not known.is_master(one))


def _faults_of_reply(known: BeziqueKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    view, (lead,) = known.view, known.view.trick.cards
    wins, better_wins = (trick_with(view, one).winner == view.seat for one in (card, better))
    everything = (*winning(*known.big((*view.hand, *known.certain))), *LAST_TRICK)
    if not wins and known.is_big(card) and not known.is_big(better):
        yield Fault("gift-to-twin" if lead.face == card.face else "gift", winning(card), weight=20)
    if better_wins and not wins and known.is_big(lead):
        yield Fault("misses-capture", weight=20)
    if better_wins and known.is_big(better):
        is_safer_than_card = known.is_big(card) and better in known.order.above[card]
        if not wins:
            yield Fault("leaves-big-card-out", winning(better))
        elif may_be_lost(known, better) and not is_safer_than_card:
            yield Fault("wins-too-little", winning(better))
    if card.suit is view.trump and card in known.order.above[better]:
        yield Fault("late-spends-higher-trump", everything)
    elif wins and better_wins and card in known.order.above[better]:
        yield Fault("higher-than-needed", everything)
    if not wins and card.suit is not better.suit and known.is_master(card):
        yield Fault("late-throws-winner", everything, weight=0)
    if wins and not better_wins:
        yield Fault("late-takes-the-lead", everything, weight=0)
