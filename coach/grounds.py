"""Why an action is a good one, as data, and how that becomes sentences."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.actions import Action, Declare, Meld, Play, Seven
from engine.cards import Cards, Suit
from engine.names import chips, listed, series, suit_card, suit_name


class MotiveWording(NamedTuple):
    """The sentences for one motive, as card text. `spoken` fills their gaps."""

    notice: str
    principle: str
    why: str
    told: str
    """The reason again, about another player and after the event."""


@dataclass(frozen=True)
class Motive:
    """A motive that has been checked to hold for this action in this position, with the facts behind it."""

    motive: str
    """A key of the game's wording."""
    action: Action
    cards: Cards = ()
    against: Cards = ()
    suit: Suit | None = None
    numbers: tuple[int, ...] = ()
    name: str = ""


def spoken(words: MotiveWording, ground: Motive, **more: str) -> MotiveWording:
    match ground.action:
        case Play(card) | Seven(card):
            acted, own_suit = chips([card]), card.suit
        case Meld(some):
            acted, own_suit = chips(some), some[0].suit
        case Declare(groups):
            acted, own_suit = series(map(chips, groups)), Suit.SPADES
        case _:
            acted, own_suit = "", Suit.SPADES
    suit = ground.suit or own_suit
    gaps = {
        "card": acted,
        "cards": listed(ground.cards),
        "any": listed(ground.cards, "or"),
        "against": listed(ground.against),
        "suit": suit_name(suit),
        "Suit": suit_name(suit).title(),
        "one": suit_card(suit),
        "name": ground.name,
    }
    return MotiveWording(*(sentence.format(*ground.numbers, **gaps, **more) for sentence in words))
