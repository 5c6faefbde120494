"""An exercise being tried, whatever its kind, and the text that keeps the work done on it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol, Self

from activities.activity import Tap
from activities.exercise.dealing import SolvingDealing, resume_dealing
from activities.exercise.decision import SolvingDecision
from activities.exercise.ending import SolvingEnding
from activities.exercise.framing import Framing
from activities.exercise.passing import Passing, SolvingPassing, resume_passing
from activities.exercise.question import SolvingQuestion
from activities.exercise.tries import MOST_ANSWERS
from activities.scene import Scene
from engine.cards import Cards, MalformedError, cards, codes
from puzzles.exercise import Answer, Exercise
from puzzles.exercises.dealing import Dealing
from puzzles.strategy.decisions import Decision
from puzzles.strategy.endings import Ending
from puzzles.trial import Trial, read_answer
from words.message import Message
from words.voice import Deck

_SHOWN = "shown"
_UNREADABLE = Message("This is not work on this exercise.")


class Solving(Protocol):
    """An immutable value that touches no storage. The activity that holds it keeps its `work_text`."""

    @property
    def trial(self) -> Trial: ...

    def tapped(self, tap: Tap) -> Self:
        """This very value if the tap was not on offer, as no tap is once the trial is over."""

    def scene(self, deck: Deck, framing: Framing = ...) -> Scene: ...


def start_solving(exercise: Exercise) -> Solving:
    return resume_solving(exercise)


def resume_solving(exercise: Exercise, answers: Sequence[str] = (), shown: bool = False, played: str = "") -> Solving:
    """From stored answers and `unfinished_text`. Raises MalformedError unless they suit the exercise."""
    if len(answers) > MOST_ANSWERS:
        raise MalformedError(_UNREADABLE)
    trial = Trial(exercise, tuple(read_answer(exercise, text) for text in answers), shown and bool(answers))
    if isinstance(exercise, Ending):
        return SolvingEnding(exercise, trial, _checked_cards(exercise, trial, cards(played)))
    if isinstance(exercise, Decision):
        return SolvingDecision(exercise.view, SolvingQuestion(trial))
    if isinstance(exercise, Passing):
        return resume_passing(exercise, trial, played)
    if isinstance(exercise, Dealing):
        return resume_dealing(exercise, trial, played)
    return SolvingQuestion(trial)


def unfinished_text(solving: Solving) -> str:
    """How far the try that is on the table has come, for an exercise that takes several taps."""
    if isinstance(solving, SolvingEnding):
        return codes(solving.cards_played)
    return solving.place if isinstance(solving, SolvingPassing | SolvingDealing) else ""


def work_text(solving: Solving) -> str:
    """All the work so far, such as `KH,QH/shown` or `KH 7S//QH`. It is "" until there is any."""
    trial = solving.trial
    parts = [",".join(map(str, trial.answers)), _SHOWN if trial.shown else "", unfinished_text(solving)]
    return "/".join(parts).rstrip("/")


def read_work(exercise: Exercise, text: str) -> Solving:
    """The inverse of `work_text`. Text that cannot be read gives a fresh start."""
    answers, _, rest = text.partition("/")
    shown, _, played = rest.partition("/")
    with suppress(MalformedError):
        return resume_solving(exercise, answers.split(",") if answers else (), shown == _SHOWN, played)
    return start_solving(exercise)


def _checked_cards(ending: Ending, trial: Trial, played: Cards) -> Cards:
    """They must be legal, and may finish the ending only as the latest answer did."""
    if trial.over or not played:
        return ()
    play = ending.played(Answer(played))
    if ending.answer_in(play).cards != played or (play.over and trial.answers[-1:] != (Answer(played),)):
        raise MalformedError(_UNREADABLE)
    return played
