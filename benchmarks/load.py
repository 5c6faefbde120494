"""Many learners playing at once on one process, against a lone learner in the same run."""

import argparse
import asyncio
from statistics import median
from time import monotonic

import psutil

from benchmarks.load_client import Tab, p95, scratch_site
from engine.rules import Game
from tests.support.site import Server

PAUSE = 2.0
LIMIT = 3.0


async def one_at_a_time(tabs: list[Tab], rounds: int) -> list[float]:
    """The same learners in the same games as in the crowd, each alone on the server."""
    times = []
    for tab in tabs * rounds:
        await asyncio.sleep(0.02)
        times.append(await tab.act())
    return times


async def keep_playing(tab: Tab, seconds: float) -> list[float]:
    """One action at a random moment of every two seconds, so that a slow server is not given an easier load."""
    times, start = [], monotonic()
    for turn in range(int(seconds / PAUSE)):
        await asyncio.sleep(start + (turn + tab.rng.random()) * PAUSE - monotonic())
        times.append(await tab.act())
    return times


async def measure(server: Server, learners: int, seconds: float) -> bool:
    tabs = [Tab(server, seed) for seed in range(learners)]
    for number, tab in enumerate(tabs):
        await tab.connect()
        await tab.open("play", f"game={list(Game)[number % 3]}")
        await tab.act()
    process = psutil.Process(server.process.pid)
    lone = await one_at_a_time(tabs, 2)
    process.cpu_percent()
    played = await asyncio.gather(*(keep_playing(tab, seconds) for tab in tabs))
    busy, crowd = process.cpu_percent(), [time for times in played for time in times]
    lone += await one_at_a_time(tabs, 2)
    for tab in tabs:
        await tab.close()
    for name, times in ("alone", lone), (f"{learners} learners", crowd):
        print(
            f"{name:>14}: {len(times):5} actions, median {median(times) * 1e3:6.1f} ms, p95 {p95(times) * 1e3:6.1f} ms"
        )
    print(f"{sum(tab.cards_played for tab in tabs)} cards played, no errors; the crowd kept {busy:.0f}% of a core busy")
    print(f"p95 ratio {p95(crowd) / p95(lone):.2f} (limit {LIMIT})")
    return p95(crowd) <= LIMIT * p95(lone)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=30)
    options = parser.parse_args()
    with scratch_site() as server:
        return 0 if asyncio.run(measure(server, options.learners, options.seconds)) else 1


if __name__ == "__main__":
    raise SystemExit(main())
