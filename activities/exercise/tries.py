"""What questions and endings share: keeping the tries, asking to be shown, and the praise for a right answer."""

from dataclasses import replace

from activities.scene import Button
from puzzles.exercise import Answer
from puzzles.trial import Trial
from words.message import Message

MOST_ANSWERS = 12
TRY_AGAIN = Message("**Not quite. Try again.**")
SHOW = Button(Message("Show the answer"), "show")


def with_answer(trial: Trial, answer: Answer) -> Trial:
    """Beyond `MOST_ANSWERS`, only the first try and the latest ones are kept."""
    first, *later = trial.answered(answer).answers
    return replace(trial, answers=(first, *later[1 - MOST_ANSWERS :]))


def show_buttons(trial: Trial) -> tuple[Button, ...]:
    """The answer is offered only after a try."""
    return (SHOW,) if trial.answers else ()


def praise(trial: Trial) -> Message:
    """For a trial that has been solved."""
    return Message("**Correct.**") if trial.clean else Message("**That is it.**")
