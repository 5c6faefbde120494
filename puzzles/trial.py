"""A learner's tries at one exercise."""

import re
from dataclasses import dataclass, replace

from engine.cards import MalformedError, cards, quoted
from puzzles.exercise import Answer, Choose, Count, Exercise, Grade, Perform, Pick
from words.message import Message


@dataclass(frozen=True)
class Trial:
    exercise: Exercise
    answers: tuple[Answer, ...] = ()
    shown: bool = False
    """The learner asked to see the answer."""

    @property
    def verdict(self) -> Grade | None:
        """The grade of the latest answer."""
        return self.exercise.grade(self.answers[-1]) if self.answers else None

    @property
    def solved(self) -> bool:
        return bool(self.answers) and self.exercise.accepts(self.answers[-1])

    @property
    def over(self) -> bool:
        return self.shown or self.solved

    @property
    def clean(self) -> bool:
        """Right at the first try."""
        return self.solved and len(self.answers) == 1

    def answered(self, answer: Answer) -> "Trial":
        return replace(self, answers=(*self.answers, answer))


def read_answer(exercise: Exercise, text: str) -> Answer:
    """The inverse of `str`. Raises MalformedError unless the exercise could be given this answer."""
    words = text.split()
    match exercise.ask:
        case Pick(none=none) if none and text == str(Answer()):
            return Answer()
        case Pick(offered, many) if (len(words) == 1 or (many and words)) and set(cards(text)) <= set(offered):
            return Answer(cards(text))
        case Count(labels) if len(words) == len(labels) and re.fullmatch(r"[0-9]{1,5}( [0-9]{1,5})*", text):
            return Answer(numbers=tuple(map(int, words)))
        case Choose(options) if text in options:
            return Answer(choice=text)
        case Perform(moves) if words and set(words) <= moves:
            return Answer(choice=text)
    raise MalformedError(Message("{text} is no answer to this exercise.", text=quoted(text)))
