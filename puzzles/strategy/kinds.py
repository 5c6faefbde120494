"""The exercise for each phase in which a player decides something."""

from engine.match import Deal
from engine.rules import Rules
from puzzles.strategy.decisions import Decision, TakeOrPass, WhatToScore, WhichCard

DECISIONS: tuple[type[Decision], ...] = (WhichCard, TakeOrPass, WhatToScore)


def decision_in(deal: Deal) -> Decision:
    """That of the seat to act."""
    return next(kind for kind in DECISIONS if kind.phase is deal.phase).at(deal)


def decision_from(rules: Rules, text: str) -> Decision:
    """Raises MalformedError if these rules would not have allowed the position."""
    return next(kind for kind in DECISIONS if text.startswith(f"{kind.word} ")).from_text(rules, text)
