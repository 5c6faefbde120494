"""Advice for someone who is choosing a game, or moving from one to another."""

from engine.rules import Game, Rules
from lessons.compare.data import Pitch, Trap, comparison_data
from lessons.when import holds


def pitch(game: Game) -> Pitch:
    return comparison_data().pitches[game]


def traps(known: Rules, new: Rules) -> list[Trap]:
    """The habits of one table that go wrong at another. Their text is to be written under the new rules."""
    return [trap for trap in comparison_data().traps if holds(trap.habit, known) and holds(trap.table, new)]
