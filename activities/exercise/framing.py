"""What a lesson, the reference or a drill puts round an exercise."""

from dataclasses import dataclass

from activities.scene import NEXT, Button
from words.message import Message


@dataclass(frozen=True)
class Framing:
    intro: Message | None = None
    """Stands before the question."""
    outro: Message | None = None
    """Stands after the explanation. An ending has no room for it."""
    status: Message | None = None
    after: tuple[Button, ...] = (NEXT,)
    """The buttons once the exercise is over. Whoever holds the exercise acts on them."""


NO_FRAMING = Framing()
