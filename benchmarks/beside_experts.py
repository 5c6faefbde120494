"""A learner who plays steady bots beside many tables of experts, against the same learner alone."""

import argparse
import asyncio

from benchmarks.crowd import (
    WITH_SEARCHERS_MEGABYTES,
    PeakMemory,
    compiled_site,
    describe,
    keep_playing,
    seat,
    seat_with_experts,
    times_alone,
    times_during,
    within,
)
from benchmarks.load_client import CrowdTab, p95
from engine.rules import Game
from tests.support.site import Server

LIMIT = 2.0
_TURN_SECONDS = 12


async def measure(server: Server, tables: int, turns: int) -> bool:
    learner, *experts = tabs = [CrowdTab(server, seed) for seed in range(tables + 1)]
    alone, beside, expert_times = [], [], []
    with PeakMemory(server) as memory:
        await seat(server, [learner], Game.BELOTE)
        worker = await seat_with_experts(server, experts)
        for _ in range(turns):
            alone += await times_alone(learner, _TURN_SECONDS)
            playing = asyncio.ensure_future(keep_playing(experts, _TURN_SECONDS))
            beside += await times_during(learner, playing)
            expert_times += playing.result()
    for tab in tabs:
        await tab.close()
    describe("alone", alone)
    describe(f"beside {tables} expert tables", beside)
    describe("those tables", expert_times)
    print(f"The worker searched for {worker.cpu_times().user:.0f} s of CPU time.")
    return all(
        [
            within("p95, ratio", p95(beside) / p95(alone), LIMIT),
            within("Memory with the searcher, MB", memory.megabytes, WITH_SEARCHERS_MEGABYTES),
        ]
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=30)
    parser.add_argument("--turns", type=int, default=4, help=f"of {_TURN_SECONDS} s, alone and beside the tables")
    options = parser.parse_args()
    with compiled_site() as server:
        return 0 if asyncio.run(measure(server, options.tables, options.turns)) else 1


if __name__ == "__main__":
    raise SystemExit(main())
