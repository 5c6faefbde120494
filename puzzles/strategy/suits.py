"""Renaming the suits of a position, which changes its looks and nothing else."""

from collections.abc import Iterable
from itertools import permutations
from random import Random

from coach.values import ActionValue
from engine.actions import parse_action
from engine.bezique.melds import BEZIQUE_CARDS
from engine.cards import Suit
from engine.rules import Rules

Renaming = dict[int, int]
"""For `str.translate`. In the text form of an exercise, the capitals S, H, D and C stand only for suits."""


def renamings(rules: Rules) -> list[Renaming]:
    """Every way to swap the suits that the rules treat alike."""
    fixed = {card.suit for card in BEZIQUE_CARDS} if rules.has_melds else set()
    free = [ord(suit) for suit in Suit if suit not in fixed]
    return [dict(zip(free, order, strict=True)) for order in permutations(free)]


def disguised(rules: Rules, text: str, rng: Random) -> str:
    """The text with its suits renamed at random."""
    return text.translate(rng.choice(renamings(rules)))


def canonical(rules: Rules, text: str) -> tuple[str, Renaming]:
    """The one text that stands for all its renamings, and the way back from it."""
    renaming = min(renamings(rules), key=text.translate)
    return text.translate(renaming), {new: old for old, new in renaming.items()}


def renamed(values: Iterable[ActionValue], renaming: Renaming) -> tuple[ActionValue, ...]:
    return tuple(one._replace(action=parse_action(str(one.action).translate(renaming))) for one in values)
