"""How well a theme is known and when it is due again, scheduled by FSRS from the engine's grades."""

from dataclasses import dataclass
from datetime import datetime

from fsrs import Card, Rating, Scheduler, State

from progress.values import Attempt

RECENT = 10

# Without fuzz, mastery follows from the attempts alone, so it can be rebuilt after an import.
_SCHEDULER = Scheduler(enable_fuzzing=False, maximum_interval=365)


@dataclass(frozen=True, slots=True)
class Mastery:
    """All of a learner's attempts at one theme of one game, summed up."""

    game: str
    theme: str
    attempts: int
    correct: int
    recent: tuple[bool, ...]
    """The last ten results, oldest first."""
    misconception: str | None
    """What the last attempt was diagnosed with."""
    last: datetime
    due: datetime
    state: int
    step: int | None
    stability: float | None
    """Days until the chance of a right answer falls to 90%."""
    difficulty: float | None

    def recall(self, when: datetime) -> float:
        """FSRS's chance of a right answer at that time. It is 1 for a day after any attempt, even a wrong one."""
        return _SCHEDULER.get_card_retrievability(_card(self), when)


def advance(before: Mastery | None, attempt: Attempt) -> Mastery:
    """Mastery after one more attempt. A diagnosed mistake is due at once, any other within ten minutes."""
    rating = Rating.Good if attempt.correct else Rating.Again
    card, _ = _SCHEDULER.review_card(_card(before) if before else Card(card_id=0), rating, attempt.at)
    diagnosis = None if attempt.correct else attempt.misconception
    attempts, correct, recent = (before.attempts, before.correct, before.recent) if before else (0, 0, ())
    return Mastery(
        game=attempt.game,
        theme=attempt.theme,
        attempts=attempts + 1,
        correct=correct + 1 if attempt.correct else correct,
        recent=(*recent, attempt.correct)[-RECENT:],
        misconception=diagnosis,
        last=attempt.at,
        due=attempt.at if diagnosis else card.due,
        state=card.state.value,
        step=card.step,
        stability=card.stability,
        difficulty=card.difficulty,
    )


def _card(known: Mastery) -> Card:
    return Card(0, State(known.state), known.step, known.stability, known.difficulty, known.due, known.last)
