"""What a coached deal can ask of a learner, beyond playing a card, once a lesson has taught it."""

from enum import StrEnum


class Skill(StrEnum):
    POINTS = "points"
    """What the cards are worth."""
    DUTIES = "duties"
    """Which cards may be played."""
    BIDDING = "bidding"
    DECLARING = "declaring"
    PAIR = "pair"
    MARRIAGES = "marriages"
    MELDS = "melds"
    """All but the marriages."""
    SEVEN = "seven"
    COUNTING = "counting"
