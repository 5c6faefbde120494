"""What the steps that are played with cards share: another try, the hint that a miss earns, and the verdict."""

from dataclasses import replace
from enum import StrEnum

from activities.address import rule_href
from activities.lesson.record import StepOutcome
from activities.scene import NEXT, Button, Feedback, Scene
from lessons.tasks import ActTask, PlayTask, Reply
from words.message import Message
from words.rows import CardRow

RETRY = Button(Message("Try again"), "retry", primary=True)
SHOW_ME = Button(Message("Show me"), "hint")


class Assistance(StrEnum):
    """It only grows during a visit to a step. The values are written in addresses."""

    NONE = ""
    OFFERED = "missed"
    SHOWN = "hinted"

    def after(self, reply: Reply | None) -> "Assistance":
        """The first miss earns the offer of a hint."""
        missed = reply is not None and not reply.right and not reply.was_dimmed
        return Assistance.OFFERED if missed and self is Assistance.NONE else self

    def outcome(self, *, is_over: bool) -> StepOutcome | None:
        if self is Assistance.NONE:
            return StepOutcome.CLEAN if is_over else None
        return StepOutcome.SHOWN if self is Assistance.SHOWN else StepOutcome.MISSED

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


def undimmed(row: CardRow) -> CardRow:
    return replace(row, faces=tuple(replace(face, dim=False) if face.dim else face for face in row.faces))


def miss_feedback(reply: Reply) -> Feedback:
    return Feedback(reply.text, "hint" if reply.allowed else "bad")


def solved_scene(table: Scene, task: PlayTask | ActTask, reply: Reply) -> Scene:
    """The table with the verdict."""
    rule = task.step.rule
    feedback = Feedback(reply.text, "good", rule_href(task.rules.game, rule) if rule else "")
    is_crowded = bool(table.blocks or table.above) or len(table.rows) > 1
    return replace(table, prompt=None if is_crowded else task.say, feedback=feedback, buttons=(NEXT,))
