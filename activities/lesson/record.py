"""What is kept of a learner's work on one lesson: the steps done, and how each went at the first try."""

from dataclasses import dataclass, field
from enum import StrEnum

from activities import slots
from activities.visitor import Visitor
from engine.rules import Game
from lessons.catalogue import storage_key
from lessons.schema import Lesson


class StepOutcome(StrEnum):
    """From best to worst. The values are stored."""

    CLEAN = "clean"
    MISSED = "missed"
    SHOWN = "shown"


@dataclass(frozen=True)
class LessonRecord:
    lesson: Lesson
    game: Game
    visitor: Visitor = field(compare=False, repr=False)

    @property
    def key(self) -> str:
        return storage_key(self.lesson, self.game)

    def finish(self, step_id: str) -> None:
        self.visitor.learner.finish_step(self.key, step_id)

    def outcomes(self) -> dict[str, StepOutcome]:
        """By step id. A step that asks nothing has none, nor has one that was done under the first release."""
        return _read(self.visitor.load(slots.lesson_outcomes(self.key)).text)

    def note(self, step_id: str, outcome: StepOutcome) -> None:
        """A step's outcome can only get worse, so going back to answer again mends nothing."""
        outcomes = self.outcomes()
        self._write(outcomes | {step_id: max(outcome, outcomes.get(step_id, outcome), key=[*StepOutcome].index)})

    def start_afresh(self) -> None:
        """For a lesson that is taken again. Its steps stay done."""
        self._write({})

    def forget(self, step_id: str) -> None:
        self._write({step: outcome for step, outcome in self.outcomes().items() if step != step_id})

    def _write(self, outcomes: dict[str, StepOutcome]) -> None:
        slot = slots.lesson_outcomes(self.key)
        text, saved = " ".join(f"{step}:{outcome}" for step, outcome in outcomes.items()), self.visitor.load(slot)
        if text != saved.text:
            self.visitor.save(slot, text, saved.revision)


def _read(text: str) -> dict[str, StepOutcome]:
    """What an edited import has made unreadable is left out.

    >>> _read("ten:missed nonsense order:great")
    {'ten': <StepOutcome.MISSED: 'missed'>}
    """
    parts = (word.partition(":") for word in text.split())
    return {step: StepOutcome(outcome) for step, _, outcome in parts if outcome in tuple(StepOutcome)}
