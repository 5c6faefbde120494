"""Time our solver and colver's in turn, on all opening leads of random deals: `python -m benchmarks.solver_speed`."""

import random
import time

from tqdm import trange

from benchmarks.colver_table import CARDS, RULES, auction, dealt
from coach.solver.exact import solve
from coach.solver.warmup import load
from engine.cards import Suit

DEALS = 100


def main() -> None:
    load()
    rng, ours, theirs = random.Random(0), 0.0, 0.0
    for _ in trange(DEALS, mininterval=1):
        pack, trump = rng.sample(CARDS, len(CARDS)), rng.choice(list(Suit))
        hands = tuple(tuple(pack[seat::4]) for seat in range(4))
        table = dealt(hands)
        for call in auction(trump, 0):
            table.step(call)
        start = time.process_time()
        values = solve(RULES, trump, hands)
        middle = time.process_time()
        scores = table.solve_scores()["scores"]
        ours, theirs = ours + middle - start, theirs + time.process_time() - middle
        # Colver adds the bonus for a sweep.
        if values != {CARDS[card]: min(value, RULES.trick_total) for card, value in scores}:
            raise SystemExit(f"The solvers disagree on {hands} with trump {trump}.")
    print(f"CPU ms a deal: ours {1000 * ours / DEALS:.1f}, colver {1000 * theirs / DEALS:.1f}")
    print(f"Ratio {ours / theirs:.2f}, with the same values on all {DEALS} deals")


if __name__ == "__main__":
    main()
