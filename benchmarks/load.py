"""Many learners playing at once on one process, against the same crowd pressing the one-button page's button.

With `--guide`, the search worker also looks for a blunder in most moves.
"""

import argparse
import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field

from benchmarks.button_client import ButtonTab, button_site
from benchmarks.crowd import (
    SITE_MEGABYTES,
    WITH_SEARCHERS_MEGABYTES,
    PeakMemory,
    Player,
    compiled_site,
    cpu_seconds,
    describe,
    keep_playing,
    seat,
    within,
)
from benchmarks.load_client import CrowdTab, p95
from tests.support.site import Server

CPU_LIMIT, P95_LIMIT = 1.6, 2.0
_TURN_SECONDS = 10


@dataclass
class Crowd:
    name: str
    server: Server
    players: Sequence[Player]
    times: list[float] = field(default_factory=list)
    cpu: float = 0

    @property
    def cpu_per_move(self) -> float:
        return self.cpu / len(self.times)

    async def take_turn(self) -> None:
        before = cpu_seconds(self.server)
        self.times += await keep_playing(self.players, _TURN_SECONDS)
        self.cpu += cpu_seconds(self.server) - before


async def measure(site: Server, yardstick: Server, learners: int, turns: int, *, has_guide: bool) -> bool:
    tabs = [CrowdTab(site, seed) for seed in range(learners)]
    button_tabs = [ButtonTab(yardstick, seed) for seed in range(learners)]
    await seat(site, tabs, has_guide=has_guide)
    for button_tab in button_tabs:
        await button_tab.open()
        await button_tab.act()
    ours, theirs = crowds = Crowd("Atout", site, tabs), Crowd("one button", yardstick, button_tabs)
    with PeakMemory(site) as memory:
        for crowd in crowds * turns:
            await crowd.take_turn()
    await asyncio.gather(*(tab.close() for tab in tabs), *(tab.close() for tab in button_tabs))
    for crowd in crowds:
        describe(crowd.name, crowd.times)
        busy = crowd.cpu / (turns * _TURN_SECONDS)
        print(f"{'':24}  {crowd.cpu_per_move * 1e3:.2f} ms of CPU a move, {busy:.0%} of a core")
    return all(
        [
            within("CPU a move, ratio", ours.cpu_per_move / theirs.cpu_per_move, CPU_LIMIT),
            within("p95, ratio", p95(ours.times) / p95(theirs.times), P95_LIMIT),
            within("Memory, MB", memory.megabytes, WITH_SEARCHERS_MEGABYTES if has_guide else SITE_MEGABYTES),
        ]
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=100)
    parser.add_argument("--turns", type=int, default=5, help=f"of {_TURN_SECONDS} s, for each of the two servers")
    parser.add_argument("--guide", action="store_true", help="leave the beginner's guide on")
    options = parser.parse_args()
    with compiled_site() as site, button_site() as yardstick:
        is_met = asyncio.run(measure(site, yardstick, options.learners, options.turns, has_guide=options.guide))
    return 0 if is_met else 1


if __name__ == "__main__":
    raise SystemExit(main())
