"""Saved values for tests of storage."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from random import Random
from threading import Barrier

from engine.layout import shuffled
from engine.match import Match
from engine.record import write_record
from engine.rules import parse_rules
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


def record(moves, rules="bela", seed=1):
    """The record of a match after so many moves. With more moves and the same seed, it is the same match played on."""
    rng, rules = Random(seed), parse_rules(rules)
    match = Match.start(rules, shuffled(rules, rules.players - 1, rng))
    for _ in range(moves):
        match = match.apply(match.deal.view(match.deal.turn).actions()[-1])
    return write_record(match)
