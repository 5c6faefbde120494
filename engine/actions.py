"""Everything that a player can do, and the one word that writes each down."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.cards import Card, Cards, MalformedError, Suit, card, quoted, suit
from words.message import Message


def _group(some: Cards) -> str:
    return "-".join(map(str, some))


@dataclass(frozen=True)
class Play:
    card: Card
    call: bool = False
    """Call the pair with this card."""

    def __str__(self) -> str:
        return f"{self.card}!" if self.call else str(self.card)


@dataclass(frozen=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True)
class Take:
    suit: Suit

    def __str__(self) -> str:
        return f"take:{self.suit}"


@dataclass(frozen=True)
class Declare:
    """Announce some runs and fours, or with none, that there is nothing to announce."""

    groups: tuple[Cards, ...] = ()

    def __str__(self) -> str:
        return "declare:" + ("+".join(map(_group, self.groups)) or "none")


@dataclass(frozen=True)
class Meld:
    cards: Cards

    def __str__(self) -> str:
        return f"meld:{_group(self.cards)}"


@dataclass(frozen=True)
class Seven:
    """Swap the trump seven for the turn-up, or show it."""

    card: Card

    def __str__(self) -> str:
        return f"seven:{self.card}"


@dataclass(frozen=True)
class Draw:
    """The winner of a Bezique trick has nothing more to score, and both players draw."""

    def __str__(self) -> str:
        return "draw"


Action = Play | Pass | Take | Declare | Meld | Seven | Draw


class Move(NamedTuple):
    seat: int
    action: Action


def cards_of(action: Action) -> Cards:
    """The cards of the hand that an action uses."""
    match action:
        case Play(card) | Seven(card):
            return (card,)
        case Meld(cards):
            return cards
        case Declare(groups):
            return tuple(card for group in groups for card in group)
    return ()


def parse_action(word: str) -> Action:
    """The inverse of `str`.

    >>> parse_action("KH!")
    Play(card=KH, call=True)
    """
    match word.split(":"):
        case ["pass"]:
            return Pass()
        case ["draw"]:
            return Draw()
        case ["take", code]:
            return Take(suit(code))
        case ["seven", code]:
            return Seven(card(code))
        case ["meld", group]:
            return Meld(tuple(map(card, group.split("-"))))
        case ["declare", "none"]:
            return Declare()
        case ["declare", groups]:
            return Declare(tuple(tuple(map(card, group.split("-"))) for group in groups.split("+")))
        case [code] if len(code) <= 3:
            return Play(card(code.removesuffix("!")), code.endswith("!"))
    raise MalformedError(Message("Unknown action {text}.", text=quoted(word)))
