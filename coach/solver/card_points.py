"""The points of Belote's cards in the kernels' order. Importing this module costs nothing."""

from engine.rules import BeloteRules


def points_by_bit(rules: BeloteRules | type[BeloteRules]) -> list[int]:
    """Eight to a suit, weakest first, with trumps first."""
    return [*rules.trump_ranks.values()][::-1] + 3 * [*rules.plain_ranks.values()][::-1]


CARD_POINTS = points_by_bit(BeloteRules)
"""They are compiled into the machine code."""
