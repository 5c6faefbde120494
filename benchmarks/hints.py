"""How often a hint loses a margin, and how often it has an idea where it matters.

Steady bots play the deals, under each preset in turn, and one seat is given a hint for every real choice of card.
The hint is then judged by a second search, from other samples and with a larger budget.

A hint loses if it trails that search's highest card by 10 points plus two standard errors. A hint matters if the
highest card beats steady's by 10 points. The shares are of cards, so their intervals are a little narrow: the cards
of one deal are not independent.
"""

import argparse
from collections import Counter
from random import Random

from tqdm import tqdm

from benchmarks.intervals import share_of
from coach.advice import Advice, Level, advise, choose
from coach.experts import needs_search, weigh
from coach.searcher import IN_PROCESS
from coach.solver import warmup
from coach.values import Figures
from engine.actions import Action
from engine.board import Phase
from engine.cards import codes
from engine.layout import shuffled
from engine.match import View, start_deal
from engine.rules import PRESETS, Game, rules_for, with_distant_end
from words.render import card_text


def loses(judged: Figures, action: Action) -> bool:
    return judged.loss(action) - 2 * judged.of(action).error >= judged.margin


def described(view: View, advice: Advice) -> str:
    tricks = " / ".join(
        f"{trick.seats[0]}: {codes(trick.cards)}" for trick in (*view.tricks, view.trick) if trick.cards
    )
    position = f"Seat {view.seat}, trump {view.trump}, taker {view.taker}, hand {codes(view.hand)}, after {tricks}"
    return f"{position}\n  {advice.idea}: {card_text(advice.notice)} {card_text(advice.why)}"


def measure(game: Game, options: argparse.Namespace) -> Counter[str]:
    rng, counts = Random(options.seed), Counter[str]()
    for number in tqdm(range(options.deals), game.label, disable=None, leave=False):
        rules = with_distant_end(rules_for(game, PRESETS[number % 2]))
        deal = start_deal(rules, shuffled(rules, rng.randrange(rules.players), rng))
        while not deal.over:
            view = deal.view(deal.turn)
            steady = choose(view, Level.STEADY, 0)
            if view.seat == 0 and view.phase is Phase.PLAY and needs_search(view):
                advice = advise(view, Level.STEADY, 2 * number, IN_PROCESS)
                judged = weigh(view, steady, 2 * number + 1, options.budget)
                judged = judged.advising(max(judged.values, key=lambda one: one.points))
                matters = judged.loss(steady) >= judged.margin
                counts.update(hints=1, lost=loses(judged, advice.action), steady_lost=loses(judged, steady))
                counts.update(matter=matters, explained=matters and bool(advice.idea))
                if matters and advice.idea and counts["explained"] <= options.show:
                    tqdm.write(described(view, advice))
            deal = deal.apply(steady)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", nargs="+", type=Game, default=[*Game])
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--budget", type=float, default=2, help="of the search that judges")
    parser.add_argument("--show", type=int, default=0, help="print so many hints that matter, with their positions")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    warmup.load()
    for game in options.games:
        counts = measure(game, options)
        print(f"{game.label}, {options.deals} deals")
        print(f"  hints that lose: {share_of(counts['lost'], counts['hints'])}")
        print(f"  steady's cards that lose: {share_of(counts['steady_lost'], counts['hints'])}")
        print(f"  hints that matter and have an idea: {share_of(counts['explained'], counts['matter'])}", flush=True)


if __name__ == "__main__":
    main()
