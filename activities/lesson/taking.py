"""One lesson being taken. The address holds the step, for Back, and the work within it, for a reload."""

from dataclasses import dataclass, field, replace
from typing import Self

from activities.activity import Tap
from activities.address import Address, Route, address
from activities.lesson.closing import ACCEPT, closing_scene
from activities.lesson.course import after_the_opening, opening_step
from activities.lesson.offers import Offer, offer_of
from activities.lesson.steps import Looking, StepInProgress, resume_step
from activities.scene import NEXT, Button, Scene
from activities.visitor import Visitor
from engine.cards import MalformedError, quoted
from engine.rules import PRESETS, Rules, rules_text
from lessons import catalogue
from lessons.catalogue import OPENING, course
from lessons.prepare import overridden, tasks_of
from lessons.schema import END, Lesson
from lessons.tasks import Task
from words.message import Message
from words.voice import Deck


@dataclass(frozen=True)
class TakingLesson:
    lesson: Lesson
    rules: Rules
    """The learner's own. The lesson and its steps may lay others over them."""
    step: StepInProgress | None
    """None on the closing page."""
    visitor: Visitor = field(compare=False, repr=False)

    @property
    def address(self) -> Address:
        step_id, work = (self.step.task.step.id, self.step.work) if self.step else (END, "")
        return address(Route.LEARN, game=self.rules.game, lesson=self.lesson.id, step=step_id, at=work)

    @property
    def position(self) -> str:
        return f"{rules_text(self.rules)} {self.address.href}"

    @property
    def deck(self) -> Deck:
        return Deck(self.lesson.deck) if self.lesson.deck else self.visitor.deck(self.rules.game)

    @property
    def named_rules(self) -> Rules:
        """The rules to name over the lesson: the preset that it teaches, or else the learner's."""
        return overridden(self.rules, self.lesson.rules) if self.lesson.rules in PRESETS else self.rules

    @property
    def step_count(self) -> int:
        return len(self._tasks)

    @property
    def step_number(self) -> int:
        """Counted from 1. The closing page has the number of the last step."""
        if self.step is None:
            return self.step_count
        return [task.step.id for task in self._tasks].index(self.step.task.step.id) + 1

    def tapped(self, tap: Tap) -> Self:
        if self.step is None:
            return self._accepted() if tap.action == ACCEPT else self
        if self.step.is_over and tap.action == NEXT.action:
            if isinstance(self.step, Looking):
                self._finish(self.step)
            later = self._tasks[self.step_number :]
            return replace(self, step=resume_step(later[0], self.rules.game) if later else None)
        step = self.step.tapped(tap)
        if step is self.step:
            return self
        if step.is_over:
            self._finish(step)
        return replace(self, step=step)

    def scene(self) -> Scene:
        if self.step is None:
            return closing_scene(self.lesson, self.rules, self.visitor.learner.steps_done(), self._offer, self.deck)
        scene = self.step.scene(self.deck)
        if self.lesson.id == OPENING and self.step_number == 1 and not self.step.is_over:
            onward = after_the_opening(self.rules, self.visitor.learner.steps_done())
            return replace(scene, tools=(Button(Message("I play cards already: skip this"), href=onward.href),))
        return scene

    @property
    def _tasks(self) -> tuple[Task, ...]:
        return tasks_of(self.lesson, self.rules)

    @property
    def _offer(self) -> Offer | None:
        return offer_of(self.lesson, self.rules, self.visitor.deck(self.rules.game))

    def _finish(self, step: StepInProgress) -> None:
        self.visitor.learner.finish_step(self.lesson.id, step.task.step.id)

    def _accepted(self) -> Self:
        offer = self._offer
        if offer is None or offer.is_in_force:
            return self
        offer.accept(self.visitor)
        return replace(self, rules=self.visitor.rules(self.rules.game))


def open_lesson(address: Address, visitor: Visitor) -> TakingLesson:
    """At the step that the address names. If it names none that the rules have, at the first unfinished one.

    Raises MalformedError unless the lesson is in the game's course.
    """
    game = visitor.game_at(address)
    if address.lesson is None or address.lesson not in course(game).everything:
        missing = Message("The {game} course has no lesson {text}.", game=game, text=quoted(address.lesson or ""))
        raise MalformedError(missing)
    lesson, rules = catalogue.lesson(address.lesson), visitor.rules(game)
    if address.step == END:
        return TakingLesson(lesson, rules, None, visitor)
    tasks, done = {task.step.id: task for task in tasks_of(lesson, rules)}, visitor.learner.steps_done()
    if address.step not in tasks:
        return TakingLesson(lesson, rules, resume_step(tasks[opening_step(lesson, rules, done)], game), visitor)
    step = resume_step(tasks[address.step], game, address.at)
    # Anyone can write or pass on an address, so only storage can say that this learner has solved the step.
    if step.is_over and address.step not in done.get(lesson.id, ()):
        step = resume_step(step.task, game)
    return TakingLesson(lesson, rules, step, visitor)


def names_unknown_step(address: Address, lesson: Lesson) -> bool:
    """Whether the address names a step that the lesson has under no rules."""
    return address.step not in (None, END, *(step.id for step in lesson.steps))
