"""Renaming the suits of a position, which changes its looks and nothing else."""

from random import Random

from engine.bezique.melds import BEZIQUE_CARDS
from engine.cards import Suit
from engine.rules import Rules

Renaming = dict[int, int]
"""For `str.translate`. In the text form of an exercise, the capitals S, H, D and C stand only for suits."""

_ALL_SUITS = "".join(sorted(Suit))
_OUTSIDE_BEZIQUE = "".join(sorted(set(Suit) - {card.suit for card in BEZIQUE_CARDS}))


def disguised(rules: Rules, text: str, rng: Random) -> str:
    """The text with its suits renamed at random."""
    alike = _treated_alike(rules)
    return text.translate(str.maketrans(alike, "".join(rng.sample(alike, len(alike)))))


def canonical(rules: Rules, text: str) -> tuple[str, Renaming]:
    """The one text that stands for all its renamings, which is the first in the alphabet, and the way back from it."""
    alike = _treated_alike(rules)
    as_met = "".join(sorted(alike, key=(text + alike).index))
    return text.translate(str.maketrans(as_met, alike)), str.maketrans(alike, as_met)


def _treated_alike(rules: Rules) -> str:
    return _OUTSIDE_BEZIQUE if rules.has_melds else _ALL_SUITS
