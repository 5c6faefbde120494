"""What the seats and the sides are called, by the player who looks at the table."""

from engine.board import Totals, for_side
from engine.rules import Rules
from engine.tricks import side_of
from words.message import Message, alone, in_context
from words.names import SeatName

YOU = alone(SeatName.YOU)
OPPONENT = alone(SeatName.OPPONENT)
PARTNER = alone(SeatName.PARTNER)
LEFT = alone(SeatName.LEFT)
RIGHT = alone(SeatName.RIGHT)
WE = in_context("score column", "We")
THEY = in_context("score column", "They")


def seat_names(rules: Rules, viewer: int = 0) -> tuple[Message, ...]:
    """By seat."""
    if not rules.partnerships:
        from_viewer: tuple[Message, ...] = (YOU, OPPONENT)
    else:
        from_viewer = (YOU, LEFT, PARTNER, RIGHT) if rules.clockwise else (YOU, RIGHT, PARTNER, LEFT)
    return from_viewer[-viewer:] + from_viewer[:-viewer]


def side_names(rules: Rules) -> tuple[Message, Message]:
    """The viewer's side, and then the other."""
    return (WE, THEY) if rules.partnerships else (YOU, OPPONENT)


def own_side_first(points: Totals, seat: int) -> Totals:
    """Points by side, put in the order of `side_names` for this seat."""
    return for_side(side_of(seat), *points)
