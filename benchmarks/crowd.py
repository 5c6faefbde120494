"""What the benchmarks of a busy server share: tabs that keep playing, and the server's CPU time and memory."""

import asyncio
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from random import Random
from statistics import median
from time import monotonic
from typing import Any, Protocol

import psutil

from activities import settings
from benchmarks.load_client import CrowdTab, p95, scratch_site
from coach.advice import Level
from coach.solver.warmup import compile_elsewhere
from engine.rules import Game
from progress.database import Database
from progress.learner import Learner
from tests.support.site import Server
from ui.cookie import COOKIE, visitor_id

PAUSE = 2.0
"""In seconds: how often each of a crowd acts."""
SITE_MEGABYTES, WITH_SEARCHERS_MEGABYTES = 200, 450
_QUICK_PAUSE = 0.1
_SAMPLE_SECONDS = 0.2
_WORKER_START_SECONDS = 3


class Player(Protocol):
    rng: Random

    async def act(self) -> float:
        """The seconds until it was answered."""


@contextmanager
def compiled_site() -> Iterator[Server]:
    """A scratch site that does not compile the solver while it is being measured."""
    compile_elsewhere()
    with scratch_site() as server:
        yield server


@contextmanager
def learner_of(server: Server, tab: CrowdTab) -> Iterator[Learner]:
    """The tab's saved data, reached behind the server's back."""
    visitor = visitor_id({COOKIE: tab.cookie})
    assert visitor
    with closing(Database.open(f"sqlite:///{server.log.parent / 'atout.sqlite3'}")) as database:
        yield Learner(database, visitor)


async def seat(server: Server, tabs: Sequence[CrowdTab], game: Game | None = None, *, has_guide: bool = False) -> None:
    """Open that game, or else the three in turn, and make a first move.

    A tab plays any legal card, so the guide would search most of its moves for a blunder.
    """
    for number, tab in enumerate(tabs):
        if not has_guide:
            with learner_of(server, tab) as learner:
                learner.set_setting(settings.GUIDE.key, settings.GUIDE.write(settings.Guiding.OFF))
        await tab.connect()
        await tab.open("play", f"game={game or list(Game)[number % len(Game)]}")
        await tab.act()


async def seat_with_experts(server: Server, tabs: Sequence[CrowdTab]) -> psutil.Process:
    """As `seat`, and then wait for the search worker that this starts, which is returned."""
    for tab in tabs:
        with learner_of(server, tab) as learner:
            learner.set_setting(settings.LEVEL.key, settings.LEVEL.write(Level.EXPERT))
    await seat(server, tabs)
    await asyncio.sleep(_WORKER_START_SECONDS)
    (worker,) = psutil.Process(server.process.pid).children()
    return worker


async def keep_playing(players: Sequence[Player], seconds: float) -> list[float]:
    """Each acts at a random moment of every two seconds, so that a slow server is not given an easier load."""
    times, start = [], monotonic()

    async def play(player: Player) -> None:
        for turn in range(int(seconds / PAUSE)):
            await asyncio.sleep(start + (turn + player.rng.random()) * PAUSE - monotonic())
            times.append(await player.act())

    await asyncio.gather(*map(play, players))
    return times


async def times_during(tab: CrowdTab, other: asyncio.Future[Any]) -> list[float]:
    """One learner's moves until `other` is done. They come quickly, to give many samples of a short stretch."""
    times = []
    while not other.done():
        times.append(await tab.act())
        await asyncio.sleep(tab.rng.random() * _QUICK_PAUSE)
    await other
    return times


async def times_alone(tab: CrowdTab, seconds: float) -> list[float]:
    return await times_during(tab, asyncio.ensure_future(asyncio.sleep(seconds)))


def cpu_seconds(server: Server) -> float:
    """Of the server's own process."""
    times = psutil.Process(server.process.pid).cpu_times()
    return float(times.user + times.system)


class PeakMemory:
    """The most that the server and its children were resident together, in megabytes, inside a `with` block.

    Pages that they share are counted for each, so the true figure is lower.
    """

    def __init__(self, server: Server, without: psutil.Process | None = None) -> None:
        self.megabytes, self._without = 0.0, without
        self._server, self._done = psutil.Process(server.process.pid), threading.Event()

    def __enter__(self) -> "PeakMemory":
        threading.Thread(target=self._watch, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()

    def _watch(self) -> None:
        while not self._done.wait(_SAMPLE_SECONDS):
            with suppress(psutil.NoSuchProcess):
                family = {self._server, *self._server.children(recursive=True)} - {self._without}
                self.megabytes = max(self.megabytes, sum(one.memory_info().rss for one in family) / 1e6)


def describe(name: str, times: list[float]) -> None:
    print(f"{name:>24}: {len(times):5} moves, median {median(times) * 1e3:6.1f} ms, p95 {p95(times) * 1e3:6.1f} ms")


def within(name: str, figure: float, limit: float) -> bool:
    print(f"{name}: {figure:.2f} (limit {limit:g}){'' if figure <= limit else ' MISSED'}")
    return figure <= limit
