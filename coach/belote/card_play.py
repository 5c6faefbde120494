"""What the motives for leads and for replies both need."""

from collections.abc import Iterable

from coach.belote.knowledge import BeloteKnowledge
from coach.motives import Motive, MotiveId
from engine.actions import Play
from engine.cards import Card


def card_motive(
    known: BeloteKnowledge,
    motive_id: MotiveId,
    card: Card,
    cards: Iterable[Card] = (),
    against: Card | None = None,
    cards_out: int | None = None,
) -> Motive:
    """A motive for playing a card, which calls the pair if it can. Its `points` are the card's."""
    return Motive(
        motive_id,
        Play(card, known.view.can_call(card)),
        cards=known.high_to_low(cards),
        against=(against,) if against else (),
        points=known.order.points[card],
        cards_out=cards_out,
    )


def keeping_value(known: BeloteKnowledge, card: Card) -> float:
    """What it is worth to keep a card for a later trick."""
    order = known.order
    value = order.strength[card] / 10
    if card.suit is order.trump:
        value += (19 if known.is_master(card) else 7) + 0.3 * order.points[card]
    elif known.is_master(card):
        value += (order.points[card] + 2) * (1 - known.lead_risk(card))
    if known.guarded_by(card):
        value += 4.5
    return value
