"""What the seats and the sides are called, by the player who looks at the table."""

from engine.rules import Rules
from words.message import Message, in_context

YOU = in_context("seat", "You")
OPPONENT = in_context("seat", "Opponent")
PARTNER = in_context("seat", "Partner")
LEFT = in_context("seat", "Left")
RIGHT = in_context("seat", "Right")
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
