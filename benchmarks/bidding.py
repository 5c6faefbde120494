"""Fit the weights behind the bidding chances, and check the ones in use.

Steady bots bid until a random turn, where the seat takes a likely suit whatever it thinks. Steady bots then play
the deal out. Each line of the check is a band of predicted chances beside how often those contracts were made.
"""

import argparse
from random import Random

import numpy as np
from tqdm import tqdm

from coach.advice import Level, choose
from coach.belote import bidding
from engine.actions import Pass, Take
from engine.belote.bidding import most_passes
from engine.belote.deal import BeloteDeal
from engine.layout import shuffled
from engine.rules import PRESETS, BeloteRules, Game, rules_for


def trial(game: Game, rng: Random) -> tuple[list[float], float, bool]:
    """A take: its features, its predicted chance and whether it was made."""
    rules = rules_for(game, rng.choice(PRESETS))
    assert isinstance(rules, BeloteRules)
    if not rules.talon and rng.random() < 0.25:
        rules = rules_for(game, options={"turn_up_to": "dealer"})
        assert isinstance(rules, BeloteRules)
    deal = BeloteDeal.start(rules, shuffled(rules, 3, rng))
    for _ in range(rng.randrange(most_passes(rules))):
        if choose(deal.view(deal.turn), Level.STEADY, 0) != Pass():
            break
        deal = deal.apply(Pass())
    view = deal.view(deal.turn)
    odds = bidding.chances(view)
    (suit,) = rng.choices([*odds], [chance**2 for chance in odds.values()])
    deal = deal.apply(Take(suit))
    while not deal.over:
        deal = deal.apply(choose(deal.view(deal.turn), Level.STEADY, 0))
    features = bidding.features(view, suit)
    return [features[name] for name in bidding.WEIGHTS], odds[suit], bool(deal.score and deal.score.made)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng, fitted = Random(options.seed), []
    for game in (Game.BELOTE, Game.BELA):
        trials = [trial(game, rng) for _ in tqdm(range(options.deals), game.label, disable=None)]
        rows, predicted, made = (np.array(column, float) for column in zip(*trials, strict=True))
        for band in np.unique(bands := (predicted * 5).astype(int)):
            inside = bands == band
            print(f"{game.label}: said {predicted[inside].mean():.0%}, made {made[inside].mean():.0%} of {sum(inside)}")
        weights = np.zeros(rows.shape[1])
        for _ in range(12):
            chance = 1 / (1 + np.exp(-rows @ weights))
            curvature = (rows.T * chance * (1 - chance)) @ rows + np.eye(len(weights)) / 2
            weights += np.linalg.solve(curvature, rows.T @ (made - chance) - weights / 2)
        fitted.append(weights)
    for name, with_turn_up, with_talon in zip(bidding.WEIGHTS, *fitted, strict=True):
        print(f'    "{name}": ({with_turn_up:.2f}, {with_talon:.2f}),')


if __name__ == "__main__":
    main()
