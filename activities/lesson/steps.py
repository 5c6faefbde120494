"""A step of a lesson being worked on, whatever its kind."""

from dataclasses import dataclass, replace
from typing import Protocol, Self

from activities.activity import Tap
from activities.address import rule_href
from activities.exercise.framing import Framing
from activities.exercise.solving import Solving, read_work, work_text
from activities.lesson.act_step import resume_deciding
from activities.lesson.choose_step import resume_choosing
from activities.lesson.deal_step import resume_deal
from activities.lesson.play_step import resume_playing
from activities.lesson.record import LessonRecord, StepOutcome
from activities.scene import NEXT, READ_THE_RULE, Button, Scene
from lessons.tasks import ActTask, ChooseTask, DealTask, PlayTask, QuestionTask, ReadTask, Task
from words.voice import Deck


class StepInProgress(Protocol):
    """An immutable value. Only a deal touches storage. The lesson that holds it acts on its Next button."""

    @property
    def task(self) -> Task: ...

    @property
    def is_over(self) -> bool:
        """Whether nothing is left to do but go on. Its scene then offers Next."""

    @property
    def outcome(self) -> StepOutcome | None:
        """How the first try went. None until there has been one."""

    @property
    def work(self) -> str:
        """All that has been done here, as text for `resume_step`. It is "" until there is any."""

    def tapped(self, tap: Tap) -> "StepInProgress":
        """This very value if the tap was not on offer."""

    def scene(self, deck: Deck) -> Scene: ...


@dataclass(frozen=True)
class Looking:
    task: ReadTask

    @property
    def is_over(self) -> bool:
        return True

    @property
    def outcome(self) -> None:
        return None

    @property
    def work(self) -> str:
        return ""

    def tapped(self, tap: Tap) -> Self:
        return self

    def scene(self, deck: Deck) -> Scene:
        task, rule = self.task, self.task.step.rule
        tools = (Button(READ_THE_RULE, href=rule_href(task.rules.game, rule)),) if rule else ()
        return Scene(deck, prompt=task.say, rows=task.rows, buttons=(NEXT,), tools=tools)


@dataclass(frozen=True)
class Answering:
    task: QuestionTask
    solving: Solving

    @property
    def is_over(self) -> bool:
        return self.solving.trial.over

    @property
    def outcome(self) -> StepOutcome | None:
        trial = self.solving.trial
        if trial.shown:
            return StepOutcome.SHOWN
        if not trial.answers:
            return None
        return StepOutcome.CLEAN if trial.clean else StepOutcome.MISSED

    @property
    def work(self) -> str:
        return work_text(self.solving)

    def tapped(self, tap: Tap) -> Self:
        solving = self.solving.tapped(tap)
        return self if solving is self.solving else replace(self, solving=solving)

    def scene(self, deck: Deck) -> Scene:
        return self.solving.scene(deck, Framing(intro=self.task.say))


def resume_step(task: Task, record: LessonRecord, work: str = "", *, afresh: bool = False) -> StepInProgress:
    """Work that cannot be read gives a fresh start. With `afresh`, a finished deal gives way to a new one."""
    match task:
        case ReadTask():
            return Looking(task)
        case QuestionTask():
            return Answering(task, read_work(task.exercise, work))
        case ChooseTask():
            return resume_choosing(task, work)
        case PlayTask():
            return resume_playing(task, work)
        case ActTask():
            return resume_deciding(task, work)
        case DealTask():
            return resume_deal(task, record, work, afresh=afresh)
