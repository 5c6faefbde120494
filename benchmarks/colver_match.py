"""The expert against colver's `isdd` on duplicate deals: `python -m benchmarks.colver_match`.

Steady bots find each contract. The deal is then played twice with the sides swapped, and every player knows only
its hand, the trump, the taker and the play. Colver has one thread, as we do, and plays for trick points, which are
what is measured. The margin is our trick points less colver's, averaged over the two tables.

Colver thinks by the clock, so on a busy machine its time is stretched until it gets its due in CPU time.
"""

import argparse
import json
import os
import random
import statistics
import time
from collections import Counter, deque
from pathlib import Path

import colver

from benchmarks.colver_table import CARDS, RULES, auction, dealt
from benchmarks.cores import on_every_core
from coach.advice import Level, choose
from coach.belote import expert
from engine.actions import Play
from engine.belote.deal import BeloteDeal
from engine.board import Phase, trick_points
from engine.cards import Cards
from engine.layout import shuffled
from engine.replay import replay, view_in_play

TIME_MS = 200
OPPONENT = f"""
[bid]
strategy = "heuristic"
[play]
method = "isdd"
time_ms = {TIME_MS}
objective = "card_points"
[worlds]
source = "uniform"
"""
RECENT = deque([(1, 1)], maxlen=4)
"""The CPU time and the wall time of the last few choices."""


def contract(number: int) -> BeloteDeal:
    rng = random.Random(number)
    while True:
        deal = BeloteDeal.start(RULES, shuffled(RULES, 3, rng))
        while deal.phase is Phase.BID:
            deal = deal.apply(choose(deal.view(deal.turn), Level.STEADY, 0))
        if not deal.over:
            return deal


def play(deal: BeloteDeal, our_side: int, seed: int, sums: Counter[str]) -> int:
    """Our trick points at one table. Adds each side's decisions and their nanoseconds to `sums`."""
    assert deal.trump and deal.taker is not None
    table = dealt(deal.hands)
    agents = {seat: colver.Agent(OPPONENT, seat, 4 * seed + seat) for seat in (1 - our_side, 3 - our_side)}

    def step(action: int) -> None:
        for agent in agents.values():
            agent.observe(table, action)
        table.step(action)

    for agent in agents.values():
        agent.init_deal(table)
    for call in auction(deal.trump, deal.taker):
        step(call)
    plays: Cards = ()
    while not table.is_terminal():
        seat = table.current_player()
        view = view_in_play(RULES, deal.trump, deal.taker, seat, tuple(set(deal.hands[seat]) - set(plays)), plays)
        if set(view.position.legal) != {CARDS[action] for action in table.legal_actions()}:
            raise SystemExit(f"The engines disagree on the legal cards in {view.position}.")
        cpu, wall = time.process_time_ns(), time.perf_counter_ns()
        if seat in agents:
            share = sum(used for used, _ in RECENT) / sum(passed for _, passed in RECENT)
            agents[seat].set_time_ms(round(TIME_MS / min(share, 1)))
            side, card = "colver", CARDS[agents[seat].action(table)]
        else:
            action = expert.choose(view, choose(view, Level.STEADY, 0), seed)
            assert isinstance(action, Play)
            side, card = "expert", action.card
        if len(view.position.legal) > 1:
            cpu, wall = time.process_time_ns() - cpu, time.perf_counter_ns() - wall
            sums.update({f"{side} decisions": 1, f"{side} cpu": cpu, f"{side} wall": wall})
            RECENT.append((cpu, wall))
            if seat in agents:
                # On an idle machine colver takes its whole time in the first trick, and an eighth less in each after.
                sums["colver due"] += TIME_MS * 10**6 * len(view.hand) // RULES.hand_size
        step(CARDS.index(card))
        plays += (card,)
    return trick_points(RULES, deal.trump, replay(RULES, deal.trump, plays).tricks)[our_side]


def duplicate(_: int, number: int) -> dict[str, int]:
    deal, sums = contract(number), Counter[str]()
    return {"margin": sum(play(deal, side, number, sums) for side in (0, 1)) - RULES.trick_total, **sums}


def margin(pairs: list[dict[str, int]]) -> str:
    margins = [pair["margin"] for pair in pairs]
    spread = 1.96 * statistics.stdev(margins) / len(margins) ** 0.5 if len(margins) > 1 else float("inf")
    return f"{statistics.mean(margins):+.1f} ± {spread:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0, help="the number of the first deal")
    parser.add_argument("--log", type=Path, help="keep each pair's result in this file, and carry on from it")
    arguments = parser.parse_args()
    if arguments.pairs < 1:
        parser.error("--pairs must be at least 1")
    os.environ["RAYON_NUM_THREADS"] = "1"
    log = arguments.log
    pairs = [json.loads(line) for line in log.read_text().splitlines()] if log and log.exists() else []
    still_to_play = range(arguments.seed + len(pairs), arguments.seed + arguments.pairs)
    for pair in on_every_core(duplicate, still_to_play, "Pairs"):
        pairs.append(pair)
        if log:
            with log.open("a") as file:
                print(json.dumps(pair), file=file)
    print(f"Expert less colver: {margin(pairs)} trick points a deal (95% interval, {len(pairs)} pairs)")
    for side in ("expert", "colver"):
        decisions, cpu, wall = (sum(pair[f"{side} {key}"] for pair in pairs) for key in ("decisions", "cpu", "wall"))
        print(f"{side}: {cpu / decisions / 1e6:.0f} CPU ms for each of {decisions} choices, CPU/wall {cpu / wall:.2f}")
    used, due = (sum(pair[f"colver {key}"] for pair in pairs) for key in ("cpu", "due"))
    print(f"Colver had {used / due:.2f} of the CPU time that it allows itself at {TIME_MS} ms a move")


if __name__ == "__main__":
    main()
