"""The slowest theme's time to generate, against one rerun of the practice page, both at p95 and in one run.

The rerun is the page's own code alone, with its storage in memory: no shell, browser, network or test harness.
Both are CPU times, since other work on the machine would distort them.
"""

import logging
import sys
from random import Random
from statistics import quantiles
from time import thread_time

from streamlit.testing.v1 import AppTest

from engine.rules import PRESETS, Game, Rules, rules_for
from progress.learner import Learner
from puzzles.catalogue import generate, themes_for
from puzzles.theme import LEVELS, Theme

SAMPLES = 60
_PAGE = """
import time
import streamlit as st
from ui import prefs
from ui.practice.page import show

start = time.thread_time()
prefs.refresh()
show()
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
    app.session_state["learner"] = Learner()
    seconds = [app.run().session_state["seconds"] for _ in range(SAMPLES + 5)]
    return _p95(seconds[5:])


def main() -> int:
    logging.disable(logging.WARNING)
    tables = {f"{game} {preset}": rules_for(game, preset) for game in Game for preset in PRESETS}
    times = [(_generation(one, rules), one.id, name) for name, rules in tables.items() for one in themes_for(rules)]
    times.sort(reverse=True)
    rerun = _rerun()
    for milliseconds, theme, name in times[:5]:
        print(f"{milliseconds:6.2f} ms  {theme} ({name})")
    print(f"{times[len(times) // 2][0]:6.2f} ms  the median theme")
    print(f"{rerun:6.2f} ms  one rerun of /practice")
    print(f"slowest theme / rerun: {times[0][0] / rerun:.2f} (goal: at most 1)")
    return int(times[0][0] > rerun)


if __name__ == "__main__":
    sys.exit(main())
