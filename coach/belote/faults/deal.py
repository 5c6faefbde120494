"""Faults that concern the deal as a whole: its contract, a sweep and its last trick."""

from collections.abc import Iterator

from coach.belote.counting import settles_contract
from coach.belote.faults.holdings import falling_above
from coach.belote.faults.sweep import faults_for_a_sweep
from coach.belote.knowledge import BeloteKnowledge
from coach.faults import Fault, trick_with
from coach.stakes import LAST_TRICK
from engine.cards import Card
from engine.tricks import side_of, worth

_ENDING = 4
"""With so few cards in the hand, the last trick can be planned."""


def faults_for_the_deal(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    yield from _contract_faults(known, card, better)
    yield from faults_for_a_sweep(known, card, better)
    if len(known.view.hand) <= _ENDING:
        yield from _last_trick_faults(known, card, better)


def early_faults_for_the_last_trick(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    """Before the ending, the last trick is the reason only where no nearer one is found."""
    if len(known.view.hand) > _ENDING:
        yield from _last_trick_faults(known, card, better)


def _contract_faults(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    view = known.view
    us, them = side_of(view.seat), 1 - side_of(view.seat)
    if not view.tricks or settles_contract(view, us, 0) or settles_contract(view, them, 0):
        return
    if _settles(known, better, us) and not _settles(known, card, us):
        fault = "misses-contract" if known.we_took else "misses-defeat"
        yield Fault(fault, weight=30, count=view.trick_points[us])
    elif _settles(known, card, them) and not _settles(known, better, them):
        fault = "loses-contract" if known.we_took else "gives-contract"
        yield Fault(fault, weight=30, count=view.trick_points[them])


def _settles(known: BeloteKnowledge, card: Card, side: int) -> bool:
    """Whether with this card the side is sure of the trick, and the points now in it settle the contract."""
    view, trick = known.view, trick_with(known.view, card)
    rivals_to_play = [seat for seat in known.others[: view.rules.players - len(trick.cards)] if side_of(seat) != side]
    may_be_taken = any(known.risk(seat, trick.cards[0].suit, trick.winning_card) for seat in rivals_to_play)
    is_sure = side_of(trick.winner) == side and not may_be_taken
    return is_sure and settles_contract(view, side, worth(view.rules, view.trump, trick.cards))


def _last_trick_faults(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    trump = known.order.trump
    is_sure_trump = card.suit is trump and known.is_master(card)
    if card.suit is trump and (better.suit is not trump or card in known.order.above[better]):
        yield Fault(
            "spends-trump-for-last", LAST_TRICK, weight=10 if is_sure_trump and len(known.view.hand) == 2 else 0
        )
    elif known.is_master(card) and not known.is_master(better):
        yield Fault("spends-winner-for-last", LAST_TRICK, weight=0, cards=falling_above(known, card))
    elif better.suit is trump and card.suit is not trump and known.opponents_trumps and not known.view.trick.cards:
        yield Fault("leaves-trump-for-last", LAST_TRICK, weight=0)
