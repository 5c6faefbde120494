"""Pages for a learner with a very long history of puzzles, against one with a hundred attempts, on the same server."""

import argparse
import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing
from datetime import timedelta
from functools import partial
from itertools import cycle
from random import Random
from statistics import fmean
from time import perf_counter

from benchmarks.load_client import Tab, scratch_site
from engine.rules import rules_for
from progress import archive
from progress.database import Database
from progress.learner import Learner
from progress.values import Attempt, now
from puzzles.catalogue import generate, themes_for
from tests.support.site import Server
from ui.cookie import COOKIE, visitor_id

SHORT = 100
LIMIT = 2.0
PAGES = [("", ""), ("learn", ""), ("practice", ""), ("practice", "&mode=mistakes"), ("progress", ""), ("play", "")]


def export_of(count: int) -> bytes:
    """Real bela puzzles of every theme, one every half hour until now, a quarter of them answered wrongly."""
    rules, rng, end = rules_for("bela"), Random(count), now()
    themes = themes_for(rules)
    puzzles = [(theme, str(generate(theme, rules, 2, rng))) for _ in range(min(20, count // 50)) for theme in themes]
    attempts = [
        Attempt(f"a{n}", "bela", theme.kind, theme.id, text, "", rng.random() > 0.25, at=end - timedelta(hours=n / 2))
        for n, (theme, text) in zip(range(count), cycle(puzzles))
    ]
    return archive.write(archive.Archive({}, {}, [], [], attempts))


def give_history(server: Server, tab: Tab, count: int) -> None:
    data, visitor = export_of(count), visitor_id({COOKIE: tab.cookie})
    assert visitor
    with closing(Database.open(f"sqlite:///{server.log.parent / 'atout.sqlite3'}")) as database:
        learner, started = Learner(database, visitor), perf_counter()
        added = learner.import_file(data).attempts
        assert (added, learner.problem) == (count, None)
        print(
            f"{count:,} attempts: an export of {len(data) / 1e6:.1f} MB, imported in {perf_counter() - started:.1f} s"
        )


async def compare(name: str, tabs: list[Tab], do: Callable[[Tab], Awaitable[float]], rounds: int) -> float:
    """The two learners take turns, so that a busy moment slows both. The first round only warms up."""
    times = [[await do(tab) for tab in tabs] for _ in range(rounds + 1)][1:]
    short, long = (fmean(column) for column in zip(*times, strict=True))
    print(f"{name:>24}: {short * 1e3:6.1f} ms against {long * 1e3:6.1f} ms, ratio {long / short:.2f}")
    return long / short


async def reload(tab: Tab, route: str, query: str) -> float:
    await tab.close()
    await tab.connect()
    return await tab.open(route, "game=bela" + query)


async def measure(server: Server, attempts: int, rounds: int) -> bool:
    tabs = [Tab(server, 0), Tab(server, 0)]
    for tab, count in zip(tabs, (SHORT, attempts), strict=True):
        give_history(server, tab, count)
        await tab.connect()
    ratios = [
        await compare(f"/{route}{query}", tabs, partial(reload, route=route, query=query), rounds)
        for route, query in PAGES
    ]
    for tab in tabs:
        await reload(tab, "practice", "")
    ratios.append(await compare("a tap in practice", tabs, Tab.act, rounds * 4))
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
