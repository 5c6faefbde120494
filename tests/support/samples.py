"""Seeded puzzles of every theme and level, for each game and preset."""

from functools import cache
from random import Random

import pytest

from engine.rules import OPTIONS, PRESETS, Game, rules_for
from puzzles.catalogue import generate, themes_for
from puzzles.theme import LEVELS

KINDS = ("winner", "legal", "meld", "count", "compare", "cards")
_SOME_NUMBERS = {"target": (1, 500), "deals": (1, 2, 12)}
every_table = pytest.mark.parametrize(
    "rules", [pytest.param(rules_for(game, preset), id=f"{game}-{preset}") for game in Game for preset in PRESETS]
)


def house_rules():
    """Each option changed alone, from the basic rules."""
    for game, options in OPTIONS.items():
        for name, values in options.items():
            others = set(_SOME_NUMBERS.get(name, values)) - {getattr(rules_for(game), name)}
            yield from (rules_for(game, "basic", {name: value}) for value in sorted(others))


def rule_themes(rules):
    """The themes whose answers follow from the rules alone."""
    return [theme for theme in themes_for(rules) if theme.kind in KINDS]


@cache
def samples(rules, seeds=3):
    return [
        generate(theme, rules, level, Random(f"{seed} {theme.id} {level} {rules.game}"))
        for theme in rule_themes(rules)
        for level in LEVELS
        for seed in range(seeds)
    ]
