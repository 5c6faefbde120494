"""How a seat can know that a card is in another hand."""

from enum import StrEnum


class Source(StrEnum):
    DECLARATION = "declaration"
    PAIR = "pair"
    TURN_UP = "turn-up"
    SHOWN = "shown"
    """In Bezique: it was melded, shown, or taken face up."""
    COUNTING = "counting"
    """It can be nowhere else."""
