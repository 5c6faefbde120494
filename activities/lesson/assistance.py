"""What the steps that are played with cards share: another try, the hint that a miss earns, and the verdict."""

from dataclasses import replace
from enum import StrEnum

from activities.address import rule_href
from activities.scene import NEXT, Button, Feedback, Scene
from engine.rules import Game
from lessons.tasks import ActTask, PlayTask, Reply
from words.message import Message

RETRY = Button(Message("Try again"), "retry", primary=True)
SHOW_ME = Button(Message("Show me"), "hint")


class Assistance(StrEnum):
    """It only grows during a visit to a step. The values are written in addresses."""

    NONE = ""
    OFFERED = "missed"
    SHOWN = "hinted"

    def after(self, reply: Reply | None) -> "Assistance":
        """The first miss earns the offer of a hint."""
        missed = reply is not None and not reply.right
        return Assistance.OFFERED if missed and self is Assistance.NONE else self

    @property
    def buttons(self) -> tuple[Button, ...]:
        return (SHOW_ME,) if self is Assistance.OFFERED else ()


def write_moves(moves: str, assistance: Assistance) -> str:
    """The work on a step, for an address.

    >>> write_moves("KH 7S", Assistance.OFFERED), write_moves("", Assistance.NONE)
    ('KH 7S/missed', '')
    """
    return f"{moves}/{assistance}" if assistance else moves


def read_moves(work: str) -> tuple[str, Assistance]:
    """The inverse of `write_moves`. Whoever reads the moves must check them."""
    moves, _, word = work.partition("/")
    return moves, Assistance(word) if word in tuple(Assistance) else Assistance.NONE


def miss_feedback(reply: Reply) -> Feedback:
    return Feedback(reply.text, "hint" if reply.allowed else "bad")


def solved_scene(table: Scene, task: PlayTask | ActTask, reply: Reply, course_game: Game) -> Scene:
    """The table with the verdict. A step that borrows another game's table does not link to that game's rule."""
    rule = task.step.rule if task.rules.game is course_game else None
    feedback = Feedback(reply.text, "good", rule_href(course_game, rule) if rule else "")
    is_crowded = bool(table.blocks or table.above) or len(table.rows) > 1
    return replace(table, prompt=None if is_crowded else task.say, feedback=feedback, buttons=(NEXT,))
