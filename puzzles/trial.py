"""A learner's tries at one exercise."""

from dataclasses import dataclass, replace

from puzzles.exercise import Answer, Exercise, Verdict


@dataclass(frozen=True)
class Trial:
    exercise: Exercise
    answers: tuple[Answer, ...] = ()
    shown: bool = False
    """The learner asked to see the answer."""

    @property
    def verdict(self) -> Verdict | None:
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
