"""Pages for a learner with a very long history of puzzles, against one with a hundred attempts, on the same server."""

import argparse
import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import islice
from statistics import fmean
from tempfile import TemporaryFile

from benchmarks.crowd import learner_of
from benchmarks.exports import attempts, write_export
from benchmarks.load_client import CrowdTab, scratch_site
from tests.support.site import Server

SHORT = 100
LIMIT = 2.0
PAGES = [("", ""), ("learn", ""), ("practice", ""), ("practice", "&mode=mistakes"), ("progress", ""), ("play", "")]


def give_history(server: Server, tab: CrowdTab, count: int) -> None:
    with TemporaryFile() as file, learner_of(server, tab) as learner:
        write_export(file, islice(attempts(each_theme=min(20, count // 50)), count))
        assert (learner.import_stream(file).attempts, learner.problem) == (count, None)


async def compare(name: str, tabs: list[CrowdTab], do: Callable[[CrowdTab], Awaitable[float]], rounds: int) -> float:
    """The two learners take turns, so that a busy moment slows both. The first round only warms up."""
    times = [[await do(tab) for tab in tabs] for _ in range(rounds + 1)][1:]
    short, long = (fmean(column) for column in zip(*times, strict=True))
    print(f"{name:>24}: {short * 1e3:6.1f} ms against {long * 1e3:6.1f} ms, ratio {long / short:.2f}")
    return long / short


async def reload(tab: CrowdTab, route: str, query: str) -> float:
    await tab.close()
    await tab.connect()
    return await tab.open(route, "game=bela" + query)


async def measure(server: Server, long: int, rounds: int) -> bool:
    tabs = [CrowdTab(server, 0), CrowdTab(server, 0)]
    for tab, count in zip(tabs, (SHORT, long), strict=True):
        give_history(server, tab, count)
        await tab.connect()
    ratios = [
        await compare(f"/{route}{query}", tabs, partial(reload, route=route, query=query), rounds)
        for route, query in PAGES
    ]
    for tab in tabs:
        await reload(tab, "practice", "")
    ratios.append(await compare("a tap in practice", tabs, CrowdTab.act, rounds * 4))
    for tab in tabs:
        await tab.close()
    print(f"worst ratio {max(ratios):.2f} (limit {LIMIT})")
    return max(ratios) <= LIMIT


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--attempts", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=25)
    options = parser.parse_args()
    with scratch_site() as server:
        return 0 if asyncio.run(measure(server, options.attempts, options.rounds)) else 1


if __name__ == "__main__":
    raise SystemExit(main())
