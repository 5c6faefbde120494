"""How well a theme is known and when it is due again, scheduled by FSRS from the engine's grades."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from fsrs import Card, Rating, Scheduler, State

from progress.values import Attempt, Source

RECENT = 10

# Without fuzz, mastery follows from the attempts alone, so it can be rebuilt after an import.
_SCHEDULER = Scheduler(enable_fuzzing=False, maximum_interval=365)


@dataclass(frozen=True, slots=True)
class Mastery:
    """A learner's first, unaided answers on one theme of one game, summed up."""

    game: str
    theme: str
    attempts: int
    correct: int
    recent: tuple[bool, ...]
    """The last ten results, oldest first."""
    misconception: str | None
    """What the miss that is still to be mended was diagnosed with."""
    last: datetime
    due: datetime
    state: int
    step: int | None
    stability: float | None
    """Days until the chance of a right answer falls to 90%."""
    difficulty: float | None
    missed_in: Source | None
    """Where the theme was last missed, unless a drill's new cards have been answered rightly since."""

    def recall(self, when: datetime) -> float:
        """FSRS's chance of a right answer at that time. It is 1 for a day after any attempt, even a wrong one."""
        return _SCHEDULER.get_card_retrievability(_card(self), when)


def advance(before: Mastery | None, attempt: Attempt) -> Mastery | None:
    """Mastery after one more attempt. None while a theme has had only aided right answers.

    An undiagnosed miss in a drill is due within ten minutes, and any other at once. Only a drill mends a miss.
    What goes right in a lesson or in play is not asked for again within a day.
    """
    if attempt.aided and attempt.correct:
        return before
    if attempt.aided and before:
        diagnosis = attempt.misconception or before.misconception
        return replace(before, due=min(before.due, attempt.at), misconception=diagnosis, missed_in=attempt.source)
    after = _reviewed(before, attempt)
    if attempt.source == "drill" or not attempt.correct:
        return after
    if before and before.missed_in:
        return replace(after, due=before.due, misconception=before.misconception, missed_in=before.missed_in)
    return replace(after, due=max(after.due, attempt.at + timedelta(days=1)))


def _reviewed(before: Mastery | None, attempt: Attempt) -> Mastery:
    rating = Rating.Good if attempt.correct else Rating.Again
    card, _ = _SCHEDULER.review_card(_card(before) if before else Card(card_id=0), rating, attempt.at)
    diagnosis = None if attempt.correct else attempt.misconception
    is_urgent = not attempt.correct and (diagnosis or attempt.source != "drill")
    attempts, correct, recent = (before.attempts, before.correct, before.recent) if before else (0, 0, ())
    return Mastery(
        game=attempt.game,
        theme=attempt.theme,
        attempts=attempts + 1,
        correct=correct + 1 if attempt.correct else correct,
        recent=(*recent, attempt.correct)[-RECENT:],
        misconception=diagnosis,
        last=attempt.at,
        due=attempt.at if is_urgent else card.due,
        state=card.state.value,
        step=card.step,
        stability=card.stability,
        difficulty=card.difficulty,
        missed_in=None if attempt.correct else attempt.source,
    )


def _card(known: Mastery) -> Card:
    return Card(0, State(known.state), known.step, known.stability, known.difficulty, known.due, known.last)
