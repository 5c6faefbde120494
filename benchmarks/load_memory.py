"""Whether one process's memory levels off over a long run, with Streamlit's forced collection turned off."""

import argparse
import asyncio
from statistics import mean

import psutil

from benchmarks.load_client import CrowdTab, scratch_site
from engine.rules import Game
from tests.support.site import Server

TABS = 10
VISIT = 50
"""Actions between reloads. Streamlit keeps the latest closed sessions for a while, so some growth comes first."""
ROUTES = ["", "learn", "rules", "practice", "compare", "table", "progress", "settings"]
LIMIT = 1.05


async def visit(tab: CrowdTab) -> None:
    """A new session, a look at some page, and a stretch of some game."""
    query = f"game={tab.rng.choice(list(Game))}"
    await tab.connect()
    await tab.open(tab.rng.choice(ROUTES), query)
    await tab.open("play", query)
    for _ in range(VISIT):
        await tab.act()
    await tab.close()


async def measure(server: Server, actions: int) -> bool:
    tabs, process, sizes = [CrowdTab(server, seed) for seed in range(TABS)], psutil.Process(server.process.pid), []
    for done in range(1, max(4, actions // (TABS * VISIT)) + 1):
        await asyncio.gather(*map(visit, tabs))
        sizes.append(process.memory_info().rss / 1e6)
        if done % 4 == 0:
            print(f"{done * TABS * VISIT:7,} actions: {sizes[-1]:6.1f} MB", flush=True)
    quarter = len(sizes) // 4
    growth: float = mean(sizes[-quarter:]) / mean(sizes[-2 * quarter : -quarter])
    solver = any("llvmlite" in part.path for part in process.memory_maps())
    print(f"peak {max(sizes):.1f} MB, {'with' if solver else 'without'} the solver")
    print(f"last quarter against the one before: {growth:.3f} (limit {LIMIT})")
    return growth <= LIMIT


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=20_000)
    options = parser.parse_args()
    with scratch_site() as server:
        return 0 if asyncio.run(measure(server, options.actions)) else 1


if __name__ == "__main__":
    raise SystemExit(main())
