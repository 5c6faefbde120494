"""Bots that play to the match score against the same bots that ignore it, on duplicate ends of matches.

Each end starts from a random score at which both sides lack at most 300 points, and is played twice on the same
cards, the sides changing places. The figure is how many more matches in a hundred than half are won by heeding the
score, with a 95% interval over the pairs.
"""

import argparse
from dataclasses import replace
from random import Random

from tqdm import tqdm

from benchmarks.intervals import mean_of
from coach.advice import Level, choose
from coach.solver import warmup
from engine.board import Totals
from engine.layout import shuffled
from engine.match import Match, restarted_at
from engine.rules import PRESETS, Game, Rules, rules_for
from engine.tricks import side_of

_MOST_LACKING = 300


def heeding_side_wins(rules: Rules, score: Totals, heeding: int, level: Level, seed: int) -> bool:
    rng = Random(seed)
    deal = restarted_at(Match.start(rules, shuffled(rules, rng.randrange(rules.players), rng)).deal, score)
    while deal.winner is None:
        if deal.over:
            deal = deal.followed_by(shuffled(rules, deal.first, rng))
        view = deal.view(deal.turn)
        if side_of(view.seat) != heeding:
            in_this_deal = view.totals[0] - view.before[0], view.totals[1] - view.before[1]
            view = replace(view, before=(0, 0), totals=in_this_deal)
        deal = deal.apply(choose(view, level, seed))
    return deal.winner == heeding


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", nargs="+", type=Game, default=[*Game])
    parser.add_argument("--level", type=Level, default=Level.STEADY)
    parser.add_argument("--pairs", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.level is Level.EXPERT:
        warmup.load()
    for game in options.games:
        rng, gains = Random(options.seed), []
        for number in tqdm(range(options.pairs), game.label, disable=None, leave=False):
            rules = rules_for(game, PRESETS[number % 2])
            ours, theirs = (rules.target - rng.randint(1, _MOST_LACKING) for _ in range(2))
            seed = rng.getrandbits(32)
            wins = sum(heeding_side_wins(rules, (ours, theirs), side, options.level, seed) for side in range(2))
            gains.append(50 * wins - 50)
        print(f"{game.label}, {options.level}: {mean_of(gains)} matches in 100, over {options.pairs} pairs", flush=True)


if __name__ == "__main__":
    main()
