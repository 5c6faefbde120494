"""Renaming the suits of a position, which changes its looks and nothing else."""

from itertools import permutations
from random import Random

from engine.bezique.melds import BEZIQUE_CARDS
from engine.cards import Suit
from engine.rules import BeziqueRules, Rules

Renaming = dict[int, int]
"""For `str.translate`. In the text form of an exercise, the capitals S, H, D and C stand only for suits."""


def renamings(rules: Rules) -> list[Renaming]:
    fixed = {card.suit for card in BEZIQUE_CARDS} if isinstance(rules, BeziqueRules) else set()
    free = [ord(suit) for suit in Suit if suit not in fixed]
    return [dict(zip(free, order, strict=True)) for order in permutations(free)]


def disguised(rules: Rules, text: str, rng: Random) -> str:
    return text.translate(rng.choice(renamings(rules)))


def canonical(rules: Rules, text: str) -> tuple[str, Renaming]:
    """The one text that stands for all its renamings, and the way back from it."""
    renaming = min(renamings(rules), key=text.translate)
    return text.translate(renaming), {new: old for old, new in renaming.items()}
