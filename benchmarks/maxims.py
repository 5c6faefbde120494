"""What each maxim that teachers give is worth, by the expert's search.

Steady bots play seeded deals, under each preset in turn. Where a maxim applies, its gain is the value of the best
action that follows it, less that of the best action of its alternative, in points of the deal's score: ours, less
theirs. A maxim takes at most one position from a deal, and one search serves every maxim that applies there. The
interval is 95%, over the positions.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

from tqdm import tqdm

from benchmarks import belote_maxims, bezique_maxims
from benchmarks.intervals import mean_of
from benchmarks.maxim import Fork, Maxim, ScoreMaxim
from coach.belote.knowledge import knowledge as belote_knowledge
from coach.bezique.knowledge import knowledge as bezique_knowledge
from coach.review.judging import figures_for, natural_action
from coach.solver import warmup
from coach.values import Figures
from engine.belote.view import BeloteView
from engine.board import Phase, for_side
from engine.frozen import replace
from engine.layout import shuffled
from engine.match import Deal, View, start_deal
from engine.rules import PRESETS, Game, rules_for
from engine.tricks import side_of

Known = TypeVar("Known")

_FEWEST = 10
"""With fewer positions than this, the choice hardly arises in the game."""


def steady_deal(game: Game, seed: int) -> Iterator[Deal]:
    """A deal as it stands before each of its moves."""
    rules = rules_for(game, PRESETS[seed % 2])
    deal = start_deal(rules, shuffled(rules, seed // 2 % rules.players, Random(seed)))
    while not deal.over:
        yield deal
        deal = deal.apply(natural_action(deal.view(deal.turn)))


def forks(view: View, wanted: set[str]) -> Iterator[tuple[str, View, Fork]]:
    """Each wanted maxim that applies, with the view to search for it."""
    if isinstance(view, BeloteView) and view.phase is Phase.BID:
        yield from _applying(belote_maxims.CALLS, view, view, wanted)
    elif view.phase is not Phase.PLAY or len(view.position.legal) < 2:
        return
    elif isinstance(view, BeloteView):
        maxims = belote_maxims.REPLIES if view.trick.cards else belote_maxims.LEADS
        yield from _applying(maxims, belote_knowledge(view), view, wanted)
    else:
        for_two = bezique_maxims.REPLIES if view.trick.cards else bezique_maxims.LEADS
        yield from _applying(for_two, bezique_knowledge(view), view, wanted)


def _applying(
    maxims: Sequence[Maxim[Known]], known: Known, view: View, wanted: set[str]
) -> Iterator[tuple[str, View, Fork]]:
    for maxim in maxims:
        if maxim.advice in wanted and all(fork := maxim.fork(known)):
            yield maxim.advice, _at_score(view, maxim) if isinstance(maxim, ScoreMaxim) else view, fork


def _at_score(view: View, maxim: ScoreMaxim[Known]) -> View:
    totals = for_side(side_of(view.seat), *(view.rules.target - points for points in maxim.short))
    return replace(view, before=totals, totals=totals)


def gain(figures: Figures, fork: Fork, *, for_the_match: bool) -> float:
    """In points, or in percentage points of the chance of winning the match."""
    values = ([figures.of(action) for action in side] for side in fork)
    following, instead = (
        max(100 * (one.match or 0) if for_the_match else one.points for one in some) for some in values
    )
    return following - instead


def measure(game: Game, options: argparse.Namespace) -> dict[str, list[float]]:
    """The gains of each maxim of the game."""
    in_belote = [one.advice for one in belote_maxims.CALLS] + [
        one.advice for one in (*belote_maxims.LEADS, *belote_maxims.REPLIES)
    ]
    in_bezique = [one.advice for one in (*bezique_maxims.LEADS, *bezique_maxims.REPLIES)]
    maxims = in_bezique if rules_for(game).has_stock else in_belote
    gains: dict[str, list[float]] = {advice: [] for advice in maxims if options.only.lower() in advice.lower()}
    for seed in tqdm(range(options.seed, options.seed + options.deals), game.label, disable=None, leave=False):
        wanted = {advice for advice, found in gains.items() if len(found) < options.positions}
        if not wanted:
            break
        chances = defaultdict(list)
        for deal in steady_deal(game, seed):
            for advice, view, fork in forks(deal.view(deal.turn), wanted):
                chances[advice].append((view, fork))
        searched: dict[View, Figures] = {}
        for advice, found in chances.items():
            view, fork = Random(seed).choice(found)
            if view not in searched:
                searched[view] = figures_for(view, seed, options.budget)
            gains[advice].append(gain(searched[view], fork, for_the_match=any(view.before)))
    return gains


def interval(gains: Sequence[float]) -> str:
    if len(gains) < _FEWEST:
        return "Rare"
    return f"{mean_of(gains)} ({len(gains)})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", nargs="+", type=Game, default=[*Game])
    parser.add_argument("--positions", type=int, default=60, help="for each maxim")
    parser.add_argument("--deals", type=int, default=800, help="the most that are played to find them")
    parser.add_argument("--budget", type=float, default=0.05, help="of each search, where a hint's is 1")
    parser.add_argument("--only", default="", help="the maxims that have these words")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    warmup.load()
    for game in options.games:
        print(f"{game.label}: gain ± interval (positions)")
        for advice, gains in measure(game, options).items():
            print(f"  {interval(gains):>20}  {advice}", flush=True)


if __name__ == "__main__":
    main()
