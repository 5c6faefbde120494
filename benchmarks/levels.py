"""Each level of bot against the one below, on duplicate deals, with a count of needless gifts.

A deal is played twice, the levels changing seats. The margin is the stronger level's score less the weaker's, per
deal, with a 95% interval over the pairs.

A gift is an ace or a ten played under an opponent's winning card, to a trick that the opponents then won. It was
needless if a legal card worth fewer points was as good. That is judged afterwards by the exact solver with all hands
open. While Bezique's stock lasts there is no exact value, so any cheaper card counts as good unless it is part of a
meld that is ready, or of a sequence or double bezique that lacks one card which can still be drawn.

Decisions are the turns with at least two different legal cards.
"""

import argparse
from collections import Counter
from functools import partial
from itertools import pairwise
from random import Random
from time import process_time

from benchmarks.cores import on_every_core
from benchmarks.intervals import mean_of
from coach.advice import Level, choose
from coach.bezique.knowledge import knowledge
from coach.bezique.play import BIG_MELD
from coach.solver.exact import solve
from engine.actions import Play
from engine.bezique.melds import available_melds
from engine.bezique.view import BeziqueView
from engine.board import Phase
from engine.cards import Card, Rank
from engine.layout import shuffled
from engine.match import Deal, start_deal
from engine.rules import PRESETS, TARGETS, Game, rules_for
from engine.tricks import side_of

Counts = dict[Level, Counter[str]]


def is_needless_gift(before: Deal, card: Card, finished: Deal) -> bool:
    rules, trump, seat, view = before.rules, before.trump, before.turn, before.view(before.turn)
    assert trump
    winners = before.trick.plus(rules, trump, seat, card).winner, finished.tricks[len(before.tricks)].winner
    cheaper = [other for other in view.position.legal if rules.points(other, trump) < rules.points(card, trump)]
    if card.rank not in (Rank.ACE, Rank.TEN) or side_of(seat) in map(side_of, winners) or not cheaper:
        return False
    if isinstance(view, BeziqueView) and view.turn_up:
        nearly = (
            meld
            for missing in knowledge(view).hidden
            for meld in available_melds(view.rules, trump, (*view.hand, missing), view.melds[seat])
            if meld.points >= BIG_MELD
        )
        return not {one for meld in (*view.available, *nearly) for one in meld.cards}.issuperset(cheaper)
    seats = [before.after(before.trick.seats[0], step) for step in range(rules.players)]
    on_table = dict(zip(before.trick.seats, before.trick.cards, strict=True))
    hands = tuple(((on_table[one],) if one in on_table else ()) + before.hands[one] for one in seats)
    values, sign = solve(rules, trump, hands, before.trick.cards), -1 if side_of(seats.index(seat)) else 1
    return max(sign * values[other] for other in cheaper) >= sign * values[card]


def play(deal: Deal, levels: tuple[Level, Level], seed: int, counts: Counts) -> int:
    """Side 0's score less side 1's."""
    decisions = []
    while not deal.over:
        view, level, start = deal.view(deal.turn), levels[side_of(deal.turn)], process_time()
        action = choose(view, level, seed)
        counts[level].update(turns=1, microseconds=round(1e6 * (process_time() - start)))
        if view.phase is Phase.PLAY and len({card.face for card in view.position.legal}) > 1:
            assert isinstance(action, Play)
            decisions.append((level, deal, action.card))
        deal = deal.apply(action)
    for level, before, card in decisions:
        counts[level].update(decisions=1, gifts=is_needless_gift(before, card, deal))
    return deal.totals[0] - deal.totals[1]


def duplicate(stronger: Level, weaker: Level, number: int, deal: Deal) -> tuple[float, Counts]:
    """The stronger level's margin a deal, over both tables."""
    counts: Counts = {stronger: Counter(), weaker: Counter()}
    there, back = (play(deal, order, number, counts) for order in ((stronger, weaker), (weaker, stronger)))
    return (there - back) / 2, counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", nargs="+", type=Game, default=[*Game])
    parser.add_argument("--pairs", type=int, default=400, help="for steady against beginner")
    parser.add_argument("--expert-pairs", type=int, default=60, help="for expert against steady")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for game in options.games:
        counts: Counts = {level: Counter() for level in Level}
        for weaker, stronger in pairwise(Level):
            rng, margins = Random(options.seed), []
            pairs = options.expert_pairs if stronger is Level.EXPERT else options.pairs
            tables = (rules_for(game, PRESETS[number % 2], {"target": TARGETS[-1]}) for number in range(pairs))
            deals = [start_deal(rules, shuffled(rules, 0, rng)) for rules in tables]
            for margin, of_pair in on_every_core(
                partial(duplicate, stronger, weaker), deals, f"{game.label}, {stronger}"
            ):
                margins.append(margin)
                for level, count in of_pair.items():
                    counts[level].update(count)
            if pairs > 1:
                interval = mean_of(margins)
                print(f"{game.label}: {stronger} against {weaker}, {interval} points a deal over {pairs} pairs")
        for level, count in counts.items():
            if count:
                gifts = f"{count['gifts']} needless gifts in {count['decisions']} decisions"
                print(f"  {level}: {gifts}, {count['microseconds'] / count['turns'] / 1000:.2f} ms a turn", flush=True)


if __name__ == "__main__":
    main()
