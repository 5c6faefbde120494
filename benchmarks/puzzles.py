"""The slowest theme's time to generate, against one rerun of the practice page, both at p95 and in one run.

The rerun is the page's own code alone, with its storage in memory: no shell, browser, network or test harness.
Both are CPU times, since other work on the machine would distort them. Strategy puzzles come from their bank,
which serves the presets. Under other house rules they are searched, and that is not timed here.
"""

import logging
import sys
from random import Random
from statistics import quantiles
from time import thread_time

from streamlit.testing.v1 import AppTest

from activities.visitor import Visitor
from coach.searcher import Searcher
from engine.rules import PRESETS, Game, Rules, rules_for
from progress.learner import Learner
from puzzles.catalogue import generate, themes_for
from puzzles.theme import LEVELS, PuzzleKind, Theme

SAMPLES = 60
_PAGE = """
import time
import streamlit as st
from activities.address import Address, Route
from ui.pages.practice import show

visitor = st.session_state["visitor"]
start = time.thread_time()
visitor.refresh()
show(Address(Route.PRACTICE), visitor)
st.session_state["seconds"] = time.thread_time() - start
"""


def _p95(seconds: list[float]) -> float:
    return 1000 * quantiles(seconds, n=20)[-1]


def _generation(theme: Theme, rules: Rules) -> float:
    rng, seconds = Random(1), []
    for level in [*LEVELS] * (SAMPLES // len(LEVELS)):
        start = thread_time()
        generate(theme, rules, level, rng)
        seconds.append(thread_time() - start)
    return _p95(seconds)


def _rerun() -> float:
    app = AppTest.from_string(_PAGE, default_timeout=60)
    app.session_state["visitor"] = Visitor(Learner(), Searcher(), Random(0))
    seconds = [app.run().session_state["seconds"] for _ in range(SAMPLES + 5)]
    return _p95(seconds[5:])


def main() -> int:
    logging.disable(logging.WARNING)
    tables = {f"{game} {preset}": rules_for(game, preset) for game in Game for preset in PRESETS}
    slowest: dict[PuzzleKind, tuple[float, str]] = {}
    for name, rules in tables.items():
        for theme in themes_for(rules):
            timed = _generation(theme, rules), f"{theme.id}, {name}"
            slowest[theme.kind] = max(timed, slowest.get(theme.kind, timed))
    rerun = _rerun()
    print(f"One rerun of /practice: {rerun:.2f} ms. The slowest theme of each kind:")
    for kind, (milliseconds, which) in slowest.items():
        print(f"{kind:9} {milliseconds:7.2f} ms  {milliseconds / rerun:5.2f} reruns  {which}")
    ratio = max(slowest.values())[0] / rerun
    print(f"Slowest theme: {ratio:.2f} reruns (goal: at most 1)")
    return int(ratio > 1)


if __name__ == "__main__":
    sys.exit(main())
