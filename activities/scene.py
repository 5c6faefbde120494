"""What the card table can show."""

from dataclasses import dataclass
from typing import Literal

from engine.cards import Suit
from engine.dealing import Packet
from words.message import Message
from words.rows import CardRow, Face
from words.voice import Deck

Tone = Literal["plain", "good", "bad", "hint"]

TIME_UP = "time-up"
"""The action that the browser sends when a scene's clock runs out."""


@dataclass(frozen=True)
class Seat:
    name: Message
    card: Face | None = None
    """Its card in the trick."""
    backs: int = 0
    """How many hidden cards it holds."""
    apart: int = 0
    """How many more lie face down before it: its talon."""
    pile: int = 0
    """How many tricks lie gathered beside it. One seat of a side keeps them all."""
    dealt: bool = False
    took: bool = False
    """It chose trumps."""
    turn: bool = False
    led: bool = False
    note: Message | None = None
    """A lasting word or two under its name."""
    says: Message | None = None
    """A few words in a bubble: "Pass"."""
    gloss: Message | None = None
    """What `says` means, when it is in the table's own language."""
    shows: CardRow | None = None
    """A declaration or a meld that it lays out for all to see."""
    action: str = ""
    """What a tap on the seat sends."""


@dataclass(frozen=True)
class Button:
    label: Message
    action: str = ""
    primary: bool = False
    href: str = ""
    """Makes it a link within the site."""
    disabled: bool = False
    pressed: bool | None = None
    """For a button that is on or off."""
    suit: Suit | None = None
    """The suit that it chooses as trumps."""
    declines: bool = False
    """It turns the choice down, as Pass does."""
    key: str = ""
    """The key that presses it from anywhere on the page, by its name in the browser."""


@dataclass(frozen=True)
class NumberBox:
    label: Message
    value: int | None = None


@dataclass(frozen=True)
class Feedback:
    """Narration, or the reply to a tap. It is announced to screen readers."""

    text: Message
    tone: Tone = "plain"
    rule_href: str = ""
    """The address of the rule that it rests on."""


@dataclass(frozen=True)
class Moment:
    """Something that a real table would remark on, shown large over the felt."""

    title: Message
    detail: Message | None = None
    tone: Tone = "plain"
    cards: CardRow | None = None


@dataclass(frozen=True)
class Block:
    """Data to draw under the buttons. A `ScoreSheet` is drawn by `ui/templates/blocks/score_sheet.html`, and so on."""


@dataclass(frozen=True)
class Scene:
    """From the top of a phone's screen to the bottom. On a wide screen the words stand beside the felt."""

    deck: Deck
    prompt: Message | None = None
    """The question, or a lesson's few sentences."""
    trump: Suit | None = None
    led: Suit | None = None
    status: Message | None = None
    """A few words at the right of the trump: the score, or "3 of 8"."""
    tally: Message | None = None
    """One short line: the deal's points so far, and what the takers still need."""
    clock: int | None = None
    """Seconds that the browser counts down, and then sends `TIME_UP`. It runs on while scenes give the same number."""
    moment: Moment | None = None
    above: tuple[CardRow, ...] = ()
    seats: tuple[Seat, ...] = ()
    """None, two or four, in playing order from the viewer, who sits at the bottom."""
    clockwise: bool = False
    turn_up: Face | None = None
    stock: int = 0
    """The cards left to draw or to deal, any turn-up included."""
    packets: tuple[Packet, ...] = ()
    """How the newest cards were dealt, with seats counted from the viewer. The browser deals them once."""
    rows: tuple[CardRow, ...] = ()
    """Under the seats. The viewer's hand is the last."""
    select: bool = False
    """Taps select cards, and every button sends the selection along."""
    awaits_card: bool = False
    """A tap on a card of the hand plays it, so the browser starts it towards the trick before it has an answer."""
    feedback: Feedback | None = None
    numbers: tuple[NumberBox, ...] = ()
    """Every button sends them along, and Enter presses the primary one."""
    buttons: tuple[Button, ...] = ()
    blocks: tuple[Block, ...] = ()
    side: tuple[Block, ...] = ()
    """For the side column of a wide screen. A phone leaves them out, so each must also be a tap away."""
    tools: tuple[Button, ...] = ()
    """Quiet buttons that are always there: Hint, Undo."""

    lead_in: tuple["Scene", ...] = ()
    """What the last tap led to, which the browser plays through first."""
    hold: int = 600
    """How long it stays, in milliseconds, when it leads up to another scene."""
    then: str = ""
    """An action that the browser sends at once by itself, so that slow work can follow what is already shown."""

    def offers(self, action: str) -> bool:
        """Whether a card, a seat, the clock or an enabled button sends this action."""
        if action and any(seat.action == action for seat in self.seats):
            return True
        if action == TIME_UP:
            return self.clock is not None
        faces = [face for row in (*self.above, *self.rows) for face in row.faces]
        faces += [seat.card for seat in self.seats if seat.card]
        buttons = [button for button in (*self.buttons, *self.tools) if button.action and not button.disabled]
        return any(face.action == action for face in faces) or any(button.action == action for button in buttons)


NEXT = Button(Message("Next"), "next", primary=True)
READ_THE_RULE = Message("Read the rule")
