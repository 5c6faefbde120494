"""A learner who plays steady bots while another visitor imports a full quota, against the same learner alone."""

import argparse
import asyncio
import json
import os
from tempfile import TemporaryFile
from time import perf_counter
from typing import IO
from urllib.request import ProxyHandler, Request, build_opener

from benchmarks.crowd import (
    SITE_MEGABYTES,
    WITH_SEARCHERS_MEGABYTES,
    PeakMemory,
    compiled_site,
    describe,
    seat,
    seat_with_experts,
    times_alone,
    times_during,
    within,
)
from benchmarks.exports import attempts, write_export
from benchmarks.load_client import CrowdTab, PageError, p95
from engine.rules import Game
from progress.limits import QUOTA_MEGABYTES
from tests.support.site import Server
from ui.cookie import COOKIE
from ui.routes.exchange import TAB_HEADER

LIMIT = 2.0
_ALONE_SECONDS = 12
_PATIENCE = 60


def upload(server: Server, cookie: str, file: IO[bytes]) -> str:
    """Import the file as the page does, and give the site's reply."""
    size = os.fstat(file.fileno()).st_size
    headers = {"Cookie": f"{COOKIE}={cookie}", TAB_HEADER: "none", "Content-Length": str(size)}
    request = Request(f"{server.url}/_files/import", file, headers)
    with build_opener(ProxyHandler({})).open(request, timeout=_PATIENCE) as events:
        return str(json.loads(events.read().rpartition(b"data: ")[2])["reply"])


async def measure(server: Server, file: IO[bytes], count: int) -> bool:
    learner, importer, expert = (CrowdTab(server, seed) for seed in range(3))
    await seat(server, [learner], Game.BELOTE)
    worker = await seat_with_experts(server, [expert])
    with PeakMemory(server) as memory, PeakMemory(server, without=worker) as site_memory:
        alone = await times_alone(learner, _ALONE_SECONDS)
        started = perf_counter()
        importing = asyncio.ensure_future(asyncio.to_thread(upload, server, importer.cookie, file))
        beside = await times_during(learner, importing)
        print(f"The import took {perf_counter() - started:.0f} s.")
        alone += await times_alone(learner, _ALONE_SECONDS)
    for tab in learner, expert:
        await tab.close()
    if f"{count:,} puzzle answers" not in importing.result():
        raise PageError(importing.result())
    describe("alone", alone)
    describe("beside the import", beside)
    return all(
        [
            within("p95, ratio", p95(beside) / p95(alone), LIMIT),
            within("Memory with the importer, MB", site_memory.megabytes, SITE_MEGABYTES),
            within("Memory with the searcher too, MB", memory.megabytes, WITH_SEARCHERS_MEGABYTES),
        ]
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=float, default=QUOTA_MEGABYTES)
    megabytes = parser.parse_args().megabytes
    with TemporaryFile() as file, compiled_site() as server:
        count = write_export(file, attempts(), megabytes * 1e6)
        print(f"{count:,} attempts in {megabytes:g} MB")
        return 0 if asyncio.run(measure(server, file, count)) else 1


if __name__ == "__main__":
    raise SystemExit(main())
