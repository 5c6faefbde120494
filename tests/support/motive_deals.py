"""Real positions in which, between them, every motive of the coach holds."""

from functools import cache
from random import Random

from coach.advice import Level, choose
from engine.layout import shuffled
from engine.rules import rules_for
from puzzles.strategy.decisions import deal_at
from support.bot_deals import turns

FAMILIES = ("belote", "bezique")


def positions(family):
    """If a change to the bots leaves a rare motive unmet, deal more."""
    if family == "belote":
        return [*turns("belote", 80), *turns("bela", 40), *near_the_target("belote", 20), *near_the_target("bela", 20)]
    return [*turns("bezique", 30), *near_the_target("bezique", 60)]


@cache
def near_the_target(game, deals):
    rng, rules, found = Random(game), rules_for(game), []
    for _ in range(deals):
        score = tuple(rules.target - rng.choice([10, 20, 60, 150]) for _ in range(2))
        deal = deal_at(rules, shuffled(rules, rng.randrange(rules.players), rng), score)
        while not deal.over:
            found.append(deal)
            deal = deal.apply(choose(deal.view(deal.turn), Level.STEADY, 0))
    return found
