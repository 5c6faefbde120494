"""Seeded deals for the benchmarks of bots and hints."""

from random import Random

from engine.layout import shuffled
from engine.match import Deal, start_deal
from engine.rules import PRESETS, Game, rules_for, with_distant_end


def fresh_deals(game: Game, count: int, seed: int) -> list[Deal]:
    """Under each preset in turn, with no end of the match in sight."""
    rng = Random(seed)
    tables = (with_distant_end(rules_for(game, PRESETS[number % 2])) for number in range(count))
    return [start_deal(rules, shuffled(rules, rng.randrange(rules.players), rng)) for rules in tables]
