"""Saved values for tests of storage."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from threading import Barrier

from progress.values import Attempt

START = datetime(2025, 3, 1, tzinfo=UTC)


def attempt(number, correct=True, **changes):
    """An attempt at a puzzle of its own, made `number` hours after the start."""
    usual = {"id": f"a{number}", "game": "bela", "kind": "winner", "theme": "trump-nine", "answer": "9H"}
    when = {"puzzle": f"puzzle {number}", "at": START + timedelta(hours=number)}
    return Attempt(**usual | when | changes, correct=correct)


def race(work, runners):
    """The results of `work(0)`, `work(1)`…, all started at one moment."""
    gate = Barrier(runners)

    def run(number):
        gate.wait()
        return work(number)

    with ThreadPoolExecutor(runners) as pool:
        return list(pool.map(run, range(runners)))
