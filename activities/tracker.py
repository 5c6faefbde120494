"""The card tracker, as a block under the table."""

from dataclasses import dataclass

from activities.blocks import Paragraph
from activities.scene import Block
from coach.sources import Source
from coach.tracker import Place, tracker
from engine.cards import Card, Suit
from engine.match import View
from words.message import Message, all_of, in_context, none_of, sentences
from words.seats import seat_names

_PLACE_NAMES = {
    Place.MINE: in_context("where a card is", "yours"),
    Place.GONE: in_context("where a card is", "gone"),
    Place.OUT: in_context("where a card is", "still out"),
}
_HOLDS = {
    Source.DECLARATION: Message("{who} holds {cards}, as a declaration showed."),
    Source.PAIR: Message("{who} holds {cards}, having called the pair."),
    Source.TURN_UP: Message("{who} holds {cards}, which was the turn-up."),
    Source.SHOWN: Message("{who} holds {cards}, which you have seen."),
    Source.COUNTING: Message("{who} must hold {cards}, which can be nowhere else."),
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
    voids = (_lacks(suits).filled(who=names[seat]) for seat, suits in known.voids.items() if suits)
    holds = (
        sentence.filled(who=names[seat], cards=all_of(cards))
        for seat, held in known.holds.items()
        for source, sentence in _HOLDS.items()
        if (cards := [card for card in held if known.sources[card] is source])
    )
    return CardTracker(tuple(known.suits.items()), sentences(*voids, *holds))


def _lacks(suits: tuple[Suit, ...]) -> Message:
    if len(suits) == 1:
        return Message("{who} has no {suits}.", suits=suits[0])
    return in_context("two suits or more", "{who} has no {suits}.", suits=none_of(suits))
