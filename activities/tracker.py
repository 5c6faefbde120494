"""The card tracker, as a block under the table."""

from dataclasses import dataclass

from activities.blocks import Paragraph
from activities.scene import Block
from coach.tracker import Place, tracker
from engine.cards import Card, Suit
from engine.match import View
from words.message import Message, any_of, in_context, sentences
from words.seats import seat_names

_PLACE_NAMES = {
    Place.MINE: in_context("where a card is", "yours"),
    Place.GONE: in_context("where a card is", "gone"),
    Place.OUT: in_context("where a card is", "still out"),
}


@dataclass(frozen=True)
class CardTracker(Block):
    suits: tuple[tuple[Suit, tuple[tuple[Card, Place], ...]], ...]
    """The whole pack."""
    facts: Message
    """What is known of the other hands."""

    @property
    def place_names(self) -> dict[Place, Message]:
        return _PLACE_NAMES


def tracker_block(view: View) -> Block:
    known = tracker(view)
    if known is None:
        return Paragraph(Message("The tracker starts once trumps are chosen."), quiet=True)
    names = seat_names(view.rules, view.seat)
    voids = (
        Message("{who} has no {suits}.", who=names[seat], suits=any_of(suits))
        for seat, suits in known.voids.items()
        if suits
    )
    holds = (Message("{who} holds {cards}.", who=names[seat], cards=held) for seat, held in known.holds.items() if held)
    return CardTracker(tuple(known.suits.items()), sentences(*voids, *holds))
