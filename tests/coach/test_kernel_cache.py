"""The solver where its machine code cannot be kept. A file in a folder's place stops even root from writing there."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from coach.solver import warmup
from coach.solver.card_points import CARD_POINTS

ROOT = Path(__file__).parents[2]


@pytest.fixture
def install(tmp_path):
    """A copy of the coach, which comes before the checkout on the path of `python`."""
    shutil.copytree(ROOT / "coach", tmp_path / "coach", ignore=shutil.ignore_patterns("__pycache__"))
    return tmp_path


def python(install, script, **variables):
    done = subprocess.run(
        [sys.executable, "-c", script],
        cwd=install,
        env={"PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT), **variables},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.slow
def test_with_nowhere_to_write_the_coach_arrives(install):
    for package in [*install.rglob("__init__.py")]:
        package.with_name("__pycache__").touch()
    script = """
from functools import partial
from coach.pool import SearchPool
from coach.solver import warmup
from coach.review.judging import figures_for
from support.bot_deals import playing

pool = SearchPool()
assert warmup._STAMP.parent.is_file() and pool.wait(500)
print(len(pool.run(partial(figures_for, playing("belote", "", "JH 9H 7H AS TS 7D TD 7C"), 0), 0.01).values))
"""
    path = os.pathsep.join([str(ROOT), str(ROOT / "tests")])
    assert json.loads(python(install, script, HOME=os.devnull, PYTHONPATH=path)) == 8


def test_a_full_disk_does_not_stop_a_kernel(install):
    (install / "kernel.py").write_text("from coach.solver.native import entry_point\n@entry_point\ndef one(): return 1")
    script = """
import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
import kernel
print(kernel.one())
"""
    assert python(install, script, PYTHONDONTWRITEBYTECODE="1") == "1\n"


@pytest.mark.parametrize(
    ("edited", "is_stale"),
    [("advice.py", False), ("solver/bits.py", True), ("bezique/expert/simulation.py", True)],
)
def test_only_an_edit_to_a_kernel_makes_the_machine_code_stale(install, edited, is_stale):
    with (install / "coach" / edited).open("a") as source:
        source.write("# An edit.\n")
    source_hash = int(python(install, "from coach.solver.warmup import SOURCE_HASH; print(SOURCE_HASH)"))
    assert (source_hash != warmup.SOURCE_HASH) is is_stale


def test_a_change_to_a_cards_points_reaches_the_kernels_and_makes_the_machine_code_stale(install):
    script = """
from engine.cards import Rank
from engine.rules import BeloteRules
BeloteRules.plain_ranks[Rank.JACK] = 1
from coach.solver import bits, warmup
print(bits.POINTS.sum(), warmup.SOURCE_HASH)
"""
    points, source_hash = map(int, python(install, script).split())
    assert points == sum(CARD_POINTS) - 3 and source_hash != warmup.SOURCE_HASH
