"""The points that the coach's sentences may name, so that none of them holds a number."""

from engine.bezique.melds import SEVEN
from engine.cards import Rank
from engine.rules import Rules


def stated_points(rules: Rules) -> dict[str, int]:
    """Placeholders for any motive, fault or maxim. `bonus` is the last trick's, and the others are Bezique's."""
    return {"bonus": rules.last_trick_bonus, "brisque": rules.plain_ranks[Rank.ACE], "seven_points": SEVEN}
