"""An exercise whose cards go by a few at a time, as they do at the table, and are gone when it asks its question."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from activities.activity import Tap
from activities.exercise.framing import NO_FRAMING, Framing
from activities.exercise.question import SolvingQuestion
from activities.scene import TIME_UP, Button, Feedback, Scene
from activities.table_scene import table_scene
from activities.trick_list import played_tricks
from puzzles.exercises.pile_by_card import PileByCard
from puzzles.exercises.watching import Watching
from puzzles.trial import Trial
from words.message import Message, counted, paragraphs, sentences
from words.rows import CardRow, Face
from words.voice import Deck

Passing = PileByCard | Watching

ONWARD, TIMED, AGAIN = "onward", "timed", "from-the-top"
_TIME_IS_UP = Message("**Time is up.** Finish the count all the same.")


class Clock(StrEnum):
    """The values are stored."""

    OFF = ""
    RUNNING = "running"
    RUN_OUT = "run-out"


@dataclass(frozen=True)
class SolvingPassing:
    passing: Passing
    question: SolvingQuestion
    step: int = 0
    """The card or trick on show, from 1. A pile lies face down at 0, and the question follows the last."""
    clock: Clock = Clock.OFF

    @property
    def trial(self) -> Trial:
        return self.question.trial

    @property
    def place(self) -> str:
        return "" if self.step == _first_step(self.passing) else f"{self.step} {self.clock}".strip()

    @property
    def _is_asking(self) -> bool:
        return self.step > _step_count(self.passing) or self.trial.over

    def tapped(self, tap: Tap) -> Self:
        if self.trial.over or not self.scene(Deck.STANDARD).offers(tap.action):
            return self
        if tap.action == TIME_UP:
            return replace(self, clock=Clock.RUN_OUT)
        if tap.action == AGAIN:
            return type(self)(self.passing, SolvingQuestion(self.trial), _first_step(self.passing))
        if not self._is_asking:
            return replace(self, step=self.step + 1, clock=Clock.RUNNING if tap.action == TIMED else self.clock)
        question = self.question.tapped(tap)
        if question is self.question:
            return self
        has_missed = question.trial != self.trial and not question.trial.solved
        return replace(self, question=question, clock=Clock.OFF if has_missed else self.clock)

    def scene(self, deck: Deck, framing: Framing = NO_FRAMING) -> Scene:
        passing = self.passing
        if self.trial.over:
            return self._explaining(deck, framing)
        if self._is_asking:
            scene = self._asking(deck, framing)
        elif isinstance(passing, PileByCard):
            scene = _pile_scene(passing, self.step, deck, framing)
        else:
            scene = _trick_scene(passing, self.step, deck, framing)
        if self.clock is Clock.RUN_OUT and not scene.feedback:
            return replace(scene, feedback=Feedback(_TIME_IS_UP, "hint"))
        if self.clock is Clock.RUNNING and isinstance(passing, PileByCard):
            return replace(scene, clock=passing.seconds)
        return scene

    def _asking(self, deck: Deck, framing: Framing) -> Scene:
        scene = self.question.scene(deck, replace(framing, intro=None))
        is_pile = isinstance(self.passing, PileByCard)
        again = Button(Message("Count again") if is_pile else Message("Watch again"), AGAIN)
        tools = (again, *scene.tools) if self.trial.answers else scene.tools
        return replace(scene, trump=self.passing.trump, rows=() if is_pile else scene.rows, tools=tools)

    def _explaining(self, deck: Deck, framing: Framing) -> Scene:
        timing = {Clock.RUNNING: Message("You beat the clock."), Clock.RUN_OUT: Message("The clock ran out first.")}
        outro = sentences(timing.get(self.clock) if self.trial.solved else None, framing.outro)
        scene = self.question.scene(deck, replace(framing, intro=None, outro=outro))
        if isinstance(self.passing, PileByCard):
            return scene
        tricks = played_tricks(self.passing.rules, self.passing.trump, self.passing.tricks)
        return replace(scene, trump=self.passing.trump, blocks=(tricks,))


def resume_passing(passing: Passing, trial: Trial, place: str) -> SolvingPassing:
    """A place that cannot be read is the start."""
    step, _, clock = place.partition(" ")
    steps = [str(number) for number in range(1, _step_count(passing) + 2)]
    if step not in steps or clock not in tuple(Clock):
        return SolvingPassing(passing, SolvingQuestion(trial), _first_step(passing))
    return SolvingPassing(passing, SolvingQuestion(trial), int(step), Clock(clock))


def _first_step(passing: Passing) -> int:
    return 0 if isinstance(passing, PileByCard) else 1


def _step_count(passing: Passing) -> int:
    return len(passing.cards if isinstance(passing, PileByCard) else passing.tricks)


def _pile_scene(pile: PileByCard, step: int, deck: Deck, framing: Framing) -> Scene:
    task = Message("These are the cards that you won. **Count them one by one**, keeping the total in your head.")
    scene = Scene(deck, prompt=paragraphs(framing.intro, task), trump=pile.trump, status=framing.status)
    left = len(pile.cards) - step
    if not step:
        timed = counted("Against the clock: {count} second", "Against the clock: {count} seconds", count=pile.seconds)
        buttons = Button(Message("Turn the first card"), ONWARD, primary=True), Button(timed, TIMED)
        return replace(scene, stock=left, buttons=buttons)
    label = counted("{count} more to come", "{count} more to come", count=left) if left else Message("The last card")
    onward = Button(Message("Next card") if left else Message("Give my total"), ONWARD, primary=True)
    return replace(scene, rows=(CardRow((Face(pile.cards[step - 1], ONWARD),), label),), buttons=(onward,))


def _trick_scene(watching: Watching, step: int, deck: Deck, framing: Framing) -> Scene:
    total = len(watching.tricks)
    onward = Button(Message("Next trick") if step < total else Message("Ask me"), ONWARD, primary=True)
    return replace(
        table_scene(watching.rules, deck, watching.trump, watching.tricks[step - 1], viewer=0),
        prompt=paragraphs(framing.intro, watching.task),
        status=framing.status,
        tally=Message("Trick {number} of {total}", number=step, total=total),
        buttons=(onward,),
    )
