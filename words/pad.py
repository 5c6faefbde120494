"""What a score pad calls its lines, sides and players."""

from engine.bezique.melds import MeldKind
from engine.pad.entries import Extra, PadOutcome
from engine.pad.match import Pad
from engine.rules import Rules
from words.message import Message, alone, in_context
from words.seats import LEFT, PARTNER, RIGHT, seat_names, side_names

OUTCOME_NAMES: dict[PadOutcome | Extra | MeldKind, Message] = {
    PadOutcome.MADE: in_context("line on the pad: the takers made their contract", "Made"),
    PadOutcome.FELL: in_context("line on the pad: the takers fell", "Fell"),
    PadOutcome.HELD: Message("Points held"),
    PadOutcome.PASSED: Message("Everyone passed"),
    PadOutcome.BELOT: in_context("line on the pad: all eight cards of a suit", "Belot"),
    PadOutcome.OUT: Message("Reached the target"),
    PadOutcome.COUNTED: Message("End of the deal"),
    PadOutcome.VOID: Message("Not counted"),
    Extra.SEVEN: Message("Seven of trumps"),
    Extra.BRISQUE: Message("Brisque"),
    Extra.LAST_TRICK: Message("Last trick"),
    **{kind: Message("{Meld}", meld=kind) for kind in MeldKind},
}
"""The label of a row by its outcome, and of anything that can be marked."""

_PLACES = {
    LEFT: Message("Player on your left"),
    PARTNER: Message("Your partner"),
    RIGHT: Message("Player on your right"),
}


def side_name(pad: Pad, side: int) -> Message:
    """The name that was typed for a side, or else the usual one."""
    return alone(pad.sides[side]) if pad.sides[side] else side_names(pad.rules)[side]


def player_name(pad: Pad, seat: int) -> Message:
    """The name that was typed for a player, or else their place. A player with no partner has their side's name."""
    if not pad.rules.partnerships:
        return side_name(pad, seat)
    return alone(pad.players[seat]) if pad.players[seat] else place_name(pad.rules, seat)


def place_name(rules: Rules, seat: int) -> Message:
    """Where a seat is, as seen from seat 0, which keeps the score."""
    short = seat_names(rules)[seat]
    return _PLACES.get(short, short)
