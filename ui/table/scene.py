"""What the card table can show. Every string is card text unless it says otherwise."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from engine.cards import Card, Suit
from engine.rules import BeloteRules, Rules
from engine.tricks import Trick
from words.voice import Deck


class Mark(StrEnum):
    """A ring round a card. Each but NOTE also has its word on a tag, so that nothing rests on colour."""

    WINNING = "Winning"
    WINS = "Wins"
    RIGHT = "Right"
    WRONG = "Wrong"
    HINT = "Hint"
    NOTE = "Look"


@dataclass(frozen=True)
class Face:
    """A card lying face up."""

    card: Card
    action: str | None = None
    """What a tap sends. None makes it a picture only. While the scene has `select`, a tap selects it instead."""
    dim: bool = False
    """Dimmed, and announced as not allowed. It can still be tapped, so that it can say why."""
    mark: Mark | None = None
    selected: bool = False
    caption: str = ""
    deck: Deck | None = None
    """Draw it from another deck than the scene's."""
    label: str = ""
    """Plain text to speak in place of its name."""


@dataclass(frozen=True)
class Row:
    faces: tuple[Face, ...]
    label: str = ""
    small: bool = False


@dataclass(frozen=True)
class Seat:
    name: str
    card: Face | None = None
    """Its card in the trick."""
    backs: int = 0
    """How many hidden cards it holds."""
    turn: bool = False
    led: bool = False
    note: str = ""
    """A lasting word or two under its name: "Dealer"."""
    says: str = ""
    """A few words in a bubble, where its card would lie: "Pass"."""


@dataclass(frozen=True)
class Button:
    label: str
    action: str = ""
    primary: bool = False
    href: str = ""
    """Makes it a link within the site."""
    disabled: bool = False
    pressed: bool | None = None
    """For a button that is on or off."""


@dataclass(frozen=True)
class Number:
    """A box for a whole number."""

    label: str
    value: int | None = None


@dataclass(frozen=True)
class Message:
    """Narration or feedback. It is announced to screen readers. A blank line starts a paragraph."""

    text: str
    tone: Literal["plain", "good", "bad", "hint"] = "plain"
    rule: str = ""
    """The address of the rule that it rests on."""


@dataclass(frozen=True)
class Scene:
    """From the top of a phone's screen to the bottom. On a wide screen the words stand beside the felt."""

    deck: Deck
    prompt: str = ""
    """The question, or a lesson's few sentences. A blank line starts a paragraph."""
    trump: Suit | None = None
    led: Suit | None = None
    status: str = ""
    """A few words at the right of the trump: the score, or "3 of 8"."""
    above: tuple[Row, ...] = ()
    seats: tuple[Seat, ...] = ()
    """None, two or four, in playing order. The first sits at the bottom."""
    clockwise: bool = False
    turn_up: Face | None = None
    stock: int = 0
    """The cards left to draw, the turn-up included."""
    rows: tuple[Row, ...] = ()
    """Under the seats. The learner's hand is the last."""
    select: bool = False
    """Taps select cards, and every button sends the selection along."""
    message: Message | None = None
    numbers: tuple[Number, ...] = ()
    """Every button sends them along, and Enter presses the primary one."""
    buttons: tuple[Button, ...] = ()
    panel: str = ""
    """Trusted HTML under the buttons, such as a score sheet."""
    tools: tuple[Button, ...] = ()
    """Quiet buttons that are always there: Hint, Undo."""
    hold: int = 600
    """How long it stays, in milliseconds, when it leads up to another scene."""


def seat_names(rules: Rules) -> tuple[str, ...]:
    """In playing order, from the learner."""
    if rules.players == 2:
        return "You", "Opponent"
    return ("You", "Left", "Partner", "Right") if is_clockwise(rules) else ("You", "Right", "Partner", "Left")


def is_clockwise(rules: Rules) -> bool:
    return isinstance(rules, BeloteRules) and rules.direction == "clockwise"


def trick_seats(rules: Rules, faces: Iterable[Face], leader: int = 0, turn: int | None = None) -> tuple[Seat, ...]:
    """The players round a trick, given its cards in the order played. The learner is seat 0."""
    cards = {(leader + place) % rules.players: face for place, face in enumerate(faces)}
    return tuple(
        Seat(name, cards.get(seat), turn=seat == turn, led=seat == leader and bool(cards))
        for seat, name in enumerate(seat_names(rules))
    )


def trick_faces(rules: Rules, trick: Trick) -> tuple[Face, ...]:
    """A trick's cards, with the winning one marked."""
    mark = Mark.WINS if len(trick.cards) == rules.players else Mark.WINNING
    plays = zip(trick.seats, trick.cards, strict=True)
    return tuple(Face(card, mark=mark if seat == trick.winner else None) for seat, card in plays)
