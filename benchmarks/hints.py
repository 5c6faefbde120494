"""How often a hint loses a margin, and how often it has an idea where it matters.

Steady bots play the deals, under each preset in turn, and one seat is given a hint for every real choice of card.
The hint is then judged by a second search, from other samples and with a larger budget.

A hint loses if it trails that search's highest card by 10 points plus two standard errors. A hint matters if the
highest card beats steady's by 10 points. The shares are of cards, so their intervals are a little narrow: the cards
of one deal are not independent.
"""

import argparse
from collections import Counter
from functools import partial

from benchmarks.cores import on_every_core
from benchmarks.fresh_deals import fresh_deals
from benchmarks.intervals import share_of
from coach.advice import Advice, Level, advise, choose
from coach.experts import needs_search, weigh
from coach.searcher import IN_PROCESS
from coach.values import Figures
from engine.actions import Action
from engine.board import Phase
from engine.cards import codes
from engine.match import Deal, View
from engine.rules import Game
from words.render import card_text


def loses(judged: Figures, action: Action) -> bool:
    return judged.loss(action) - 2 * judged.of(action).error >= judged.margin


def described(view: View, advice: Advice) -> str:
    tricks = " / ".join(
        f"{trick.seats[0]}: {codes(trick.cards)}" for trick in (*view.tricks, view.trick) if trick.cards
    )
    position = f"Seat {view.seat}, trump {view.trump}, taker {view.taker}, hand {codes(view.hand)}, after {tricks}"
    return f"{position}\n  {advice.idea}: {card_text(advice.notice)} {card_text(advice.why)}"


def judge_hints(budget: float, number: int, deal: Deal) -> tuple[Counter[str], list[str]]:
    """The deal's counts, and its hints that matter and have an idea, described."""
    counts, explained = Counter[str](), []
    while not deal.over:
        view = deal.view(deal.turn)
        steady = choose(view, Level.STEADY, 0)
        if view.seat == 0 and view.phase is Phase.PLAY and needs_search(view):
            advice = advise(view, Level.STEADY, 2 * number, IN_PROCESS)
            judged = weigh(view, steady, 2 * number + 1, budget)
            judged = judged.advising(max(judged.values, key=lambda one: one.points))
            matters = judged.loss(steady) >= judged.margin
            counts.update(hints=1, lost=loses(judged, advice.action), steady_lost=loses(judged, steady), matter=matters)
            if matters and advice.idea:
                explained.append(described(view, advice))
        deal = deal.apply(steady)
    return counts, explained


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", nargs="+", type=Game, default=[*Game])
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--budget", type=float, default=2, help="of the search that judges")
    parser.add_argument("--show", type=int, default=0, help="print so many hints that matter, with their positions")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for game in options.games:
        counts, explained = Counter[str](), list[str]()
        deals = fresh_deals(game, options.deals, options.seed)
        for of_deal, hints in on_every_core(partial(judge_hints, options.budget), deals, game.label):
            counts.update(of_deal)
            explained += hints
        for hint in explained[: options.show]:
            print(hint)
        print(f"{game.label}, {options.deals} deals")
        print(f"  hints that lose: {share_of(counts['lost'], counts['hints'])}")
        print(f"  steady's cards that lose: {share_of(counts['steady_lost'], counts['hints'])}")
        print(f"  hints that matter and have an idea: {share_of(len(explained), counts['matter'])}", flush=True)


if __name__ == "__main__":
    main()
