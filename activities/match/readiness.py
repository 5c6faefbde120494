"""Whether a learner has come through a rehearsal well enough for a real table."""

from activities import settings
from activities.visitor import Visitor
from engine.rules import Game


def has_passed_a_rehearsal(game: Game, visitor: Visitor) -> bool:
    """The first release kept no result, so any of its rehearsals will do."""
    if (passed := visitor.get(settings.passed_rehearsal(game))) is not None:
        return passed
    return bool(visitor.learner.finished_games(game, "rehearsal", limit=1))


def note_rehearsal(game: Game, visitor: Visitor, *, passed: bool) -> None:
    """Call it before the rehearsal is filed among the past games. A pass is never taken away."""
    visitor.refresh()
    visitor.set(settings.passed_rehearsal(game), passed or has_passed_a_rehearsal(game, visitor))
