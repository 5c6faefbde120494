"""One lesson being taken. The address holds the step, for Back, and the work within it, for a reload."""

from dataclasses import dataclass, field, replace
from typing import Self

from activities.activity import Tap
from activities.address import Address, Route, address
from activities.blocks import Paragraph
from activities.evidence import note_lesson_answer
from activities.lesson.card_key import card_key
from activities.lesson.closing import ACCEPT, closing_scene
from activities.lesson.course import after_the_opening, opening_step
from activities.lesson.deal_step import PlayingDeal
from activities.lesson.offers import Offer, offer_of
from activities.lesson.record import LessonRecord, StepOutcome
from activities.lesson.steps import Answering, Looking, StepInProgress, resume_step
from activities.scene import NEXT, Button, Scene
from activities.visitor import Visitor
from engine.cards import MalformedError, quoted
from engine.rules import PRESETS, Rules, rules_text
from lessons import catalogue
from lessons.catalogue import OPENING, course
from lessons.prepare import NEAREST_PRESET, overridden, tasks_of
from lessons.schema import END, Lesson
from lessons.standing import steps_done, steps_left
from lessons.tasks import ReadTask, Task
from puzzles.strategy.bank import deciding_rules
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
    has_accepted: bool = False
    """The last tap took up the closing page's offer."""

    @property
    def address(self) -> Address:
        step_id, work = (self.step.task.step.id, self.step.work) if self.step else (END, "")
        return address(Route.LEARN, game=self.rules.game, lesson=self.lesson.id, step=step_id, at=work)

    @property
    def position(self) -> str:
        deal = f" {self.step.saved.position}" if isinstance(self.step, PlayingDeal) else ""
        return f"{rules_text(self.rules)} {self.address.href}{deal}"

    @property
    def deck(self) -> Deck:
        return Deck(self.lesson.deck) if self.lesson.deck else self.visitor.deck(self.rules.game)

    @property
    def named_rules(self) -> Rules:
        """The rules to name over the lesson: the preset that it is played under, or else the learner's."""
        return (
            overridden(self.rules, self.lesson.rules) if self.lesson.rules in (*PRESETS, NEAREST_PRESET) else self.rules
        )

    @property
    def step_count(self) -> int:
        """The extra steps are counted only once the learner has gone on to them."""
        return len(self._tasks) if self.step and self.step.task.step.extra else len(self._required_tasks)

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
            if isinstance(self.step, Looking | PlayingDeal):
                self._finish(self.step)
            later = self._tasks[self.step_number : self.step_count]
            return replace(self, step=resume_step(later[0], self._record, afresh=True) if later else None)
        step = self.step.tapped(tap)
        if step is self.step:
            return self
        if step.outcome and step.outcome is not self.step.outcome:
            self._note(step, step.outcome, is_first_try=self.step.outcome is None)
        if step.is_over:
            self._finish(step)
        return replace(self, step=step)

    def scene(self) -> Scene:
        if self.step is None:
            return closing_scene(self._record, self.rules, self._offer, self.deck)
        scene = self.step.scene(self.deck)
        if self.lesson.id == OPENING and self.step_number == 1 and not self.step.is_over:
            onward = after_the_opening(self.rules, self.visitor.learner.steps_done())
            return replace(scene, tools=(Button(Message("I play cards already: skip this"), href=onward.href),))
        if self.lesson.rules == NEAREST_PRESET and deciding_rules(self.named_rules) != deciding_rules(self.rules):
            aside = Message("This lesson leaves out your house rules, since they could change what is best.")
            return replace(scene, blocks=(Paragraph(aside, quiet=True), *scene.blocks))
        if isinstance(self.step, PlayingDeal):
            return scene
        key = card_key(self.lesson.id, self.step.task.step.id, self.rules.game, self.visitor)
        return replace(scene, blocks=(*scene.blocks, *key))

    @property
    def _tasks(self) -> tuple[Task, ...]:
        return _tasks_for(self.lesson, self.rules, self.visitor)

    @property
    def _required_tasks(self) -> list[Task]:
        return [task for task in self._tasks if not task.step.extra]

    @property
    def _record(self) -> LessonRecord:
        return LessonRecord(self.lesson, self.rules.game, self.visitor)

    @property
    def _offer(self) -> Offer | None:
        """None if the learner came with what it offers, since there is then nothing to ask or to confirm."""
        offer = offer_of(self.lesson, self.rules, self.visitor.deck(self.rules.game))
        return offer if offer and (self.has_accepted or not offer.is_in_force) else None

    def _note(self, step: StepInProgress, outcome: StepOutcome, *, is_first_try: bool) -> None:
        record, task = self._record, step.task
        if is_first_try:
            if self._begins_a_retake(task):
                record.start_afresh()
            answer = step.solving.trial.answers[0] if isinstance(step, Answering) else None
            right = outcome is StepOutcome.CLEAN
            note_lesson_answer(self.visitor, self.rules.game, record.key, task, right=right, answer=answer)
        record.note(task.step.id, outcome)

    def _begins_a_retake(self, task: Task) -> bool:
        first_question = next(one for one in self._tasks if not isinstance(one, ReadTask))
        is_first = task.step.id == first_question.step.id
        return is_first and not steps_left(self.lesson, self.rules, self.visitor.learner.steps_done())

    def _finish(self, step: StepInProgress) -> None:
        if isinstance(step, PlayingDeal):
            step.note_finished()
        self._record.finish(step.task.step.id)

    def _accepted(self) -> Self:
        offer = self._offer
        if offer is None or offer.is_in_force:
            return self
        offer.accept(self.visitor)
        return replace(self, rules=self.visitor.rules(self.rules.game), has_accepted=True)


def _tasks_for(lesson: Lesson, rules: Rules, visitor: Visitor) -> tuple[Task, ...]:
    return tasks_of(catalogue.worded_for(lesson.id, visitor.deck(rules.game)), rules)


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
    tasks = {task.step.id: task for task in _tasks_for(lesson, rules, visitor)}
    record, done = LessonRecord(lesson, game, visitor), visitor.learner.steps_done()
    if address.step not in tasks:
        return TakingLesson(lesson, rules, resume_step(tasks[opening_step(lesson, rules, done)], record), visitor)
    step = resume_step(tasks[address.step], record, address.at, afresh=address.start)
    # Anyone can write or pass on an address, so only storage can say that this learner has solved the step.
    if step.is_over and address.step not in steps_done(lesson, game, done):
        step = resume_step(step.task, record)
    return TakingLesson(lesson, rules, step, visitor)


def names_unknown_step(address: Address, lesson: Lesson) -> bool:
    """Whether the address names a step that the lesson has under no rules."""
    return address.step not in (None, END, *(step.id for step in lesson.steps))
