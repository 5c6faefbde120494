"""Advice for someone who is choosing a game, or moving from one to another."""

from engine.rules import Rules
from lessons.compare.data import Trap, words
from lessons.when import holds


def traps(known: Rules, new: Rules) -> list[Trap]:
    """The habits of one table that go wrong at another. Their text is to be written under the new rules."""
    return [trap for trap in words().traps if holds(trap.habit, known) and holds(trap.table, new)]
