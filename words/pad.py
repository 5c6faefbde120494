"""What a score pad calls its lines, sides and players."""

from dataclasses import dataclass

from engine.bezique.melds import MeldKind
from engine.pad.entries import Extra, PadOutcome
from engine.pad.match import Pad
from engine.rules import Game, Rules
from engine.tricks import side_of
from words.message import Message, alone, in_context
from words.seats import LEFT, OPPONENT, PARTNER, RIGHT, YOU, seat_names, side_names

WE_ON_THE_PAD = in_context("column of the pad", "We")
THEY_ON_THE_PAD = in_context("column of the pad", "They")
OUTCOME_NAMES: dict[PadOutcome | Extra | MeldKind, Message] = {
    PadOutcome.MADE: in_context("line on the pad: the takers made their contract", "Made"),
    PadOutcome.FELL: in_context("line on the pad: the takers fell", "Fell"),
    PadOutcome.HELD: Message("Points held"),
    PadOutcome.PASSED: Message("Everyone passed"),
    PadOutcome.BELOT: in_context("line on the pad: all eight cards of a suit", "Belot"),
    PadOutcome.OUT: Message("Reached the target"),
    PadOutcome.COUNTED: Message("End of the deal"),
    PadOutcome.ILLEGAL_CARD: Message("Illegal card"),
    PadOutcome.MISDEAL: Message("Misdeal"),
    PadOutcome.FREE: in_context("line on the pad: any points, with a note", "Free line"),
    PadOutcome.ENDED: Message("Match ended"),
    PadOutcome.VOID: Message("Not counted"),
    Extra.SEVEN: Message("Seven of trumps"),
    Extra.BRISQUE: Message("Brisque"),
    Extra.LAST_TRICK: Message("Last trick"),
    **{kind: Message("{Meld}", meld=kind) for kind in MeldKind},
}
"""The label of a row by its outcome, and of anything that can be marked."""

SWEEP_WORDS = {
    Game.BELOTE: in_context("all eight tricks, in Belote", "Capot"),
    Game.BELA: in_context("all eight tricks, in bela", "Štiglja"),
}

_PLACES = {
    LEFT: Message("Player on your left"),
    PARTNER: Message("Your partner"),
    RIGHT: Message("Player on your right"),
}
_PLACES_FOR_FOLLOWERS = {
    YOU: in_context("who keeps the pad", "Scorer"),
    LEFT: Message("On the scorer's left"),
    PARTNER: Message("Scorer's partner"),
    RIGHT: Message("On the scorer's right"),
}
_SIDES_FOR_FOLLOWERS = Message("Scorer's side"), Message("Other side")


@dataclass(frozen=True)
class PadNames:
    """What one reader of a pad sees each side and each seat called."""

    sides: tuple[Message, Message]
    players: tuple[Message, ...]


def column_names(rules: Rules) -> tuple[Message, Message]:
    """Those of a paper sheet, which in some languages are not what the sides are called in talk."""
    return (WE_ON_THE_PAD, THEY_ON_THE_PAD) if rules.partnerships else side_names(rules)


def keepers_names(pad: Pad) -> PadNames:
    return _names(pad, column_names(pad.rules), [place_name(pad.rules, seat) for seat in range(pad.rules.players)])


def followers_names(pad: Pad) -> PadNames:
    """A follower may sit anywhere, so no side is "We". One with no name is called after its players, if they have."""
    if not pad.rules.partnerships:
        return _names(pad, (_PLACES_FOR_FOLLOWERS[YOU], OPPONENT), [])
    first, second = (_partners(pad, side) or usual for side, usual in enumerate(_SIDES_FOR_FOLLOWERS))
    return _names(pad, (first, second), [_PLACES_FOR_FOLLOWERS[place] for place in seat_names(pad.rules)])


def place_name(rules: Rules, seat: int) -> Message:
    """Where a seat is, as seen from seat 0, which keeps the score."""
    short = seat_names(rules)[seat]
    return _PLACES.get(short, short)


def _partners(pad: Pad, side: int) -> Message | None:
    """As one name, which a narrow column can cut short. None if neither was typed."""
    typed = [name for seat, name in enumerate(pad.players) if name and side_of(seat) == side]
    return alone(" & ".join(typed)) if typed else None


def _names(pad: Pad, sides: tuple[Message, Message], places: list[Message]) -> PadNames:
    """The names that were typed, or else these. A player with no partner has their side's name."""
    first, second = (alone(typed) if typed else usual for typed, usual in zip(pad.sides, sides, strict=True))
    if not pad.rules.partnerships:
        return PadNames((first, second), (first, second))
    players = (alone(typed) if typed else place for typed, place in zip(pad.players, places, strict=True))
    return PadNames((first, second), tuple(players))
