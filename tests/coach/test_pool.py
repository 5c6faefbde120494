import os
import pickle
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random

import psutil
import pytest

from coach import pool as pool_module
from coach.advice import Level, advise, choose
from coach.experts import consult
from coach.pool import QUEUE_PER_WORKER, WORKERS_VARIABLE, SearchPool, configured_workers
from coach.review import review_of
from coach.review.judging import natural_action
from coach.review.wording import why
from coach.solver import warmup
from coach.worker import SearchError
from engine.actions import Play
from engine.cards import card
from engine.rules import Game, parse_rules, rules_for
from puzzles.catalogue import THEMES, generate
from support import searches
from support.bot_deals import playing, turns
from support.play import thrown_ace
from support.searchers import FixedBudget
from words.render import card_text

ROOT = Path(__file__).parents[2]
VIEW = playing("belote", "", "JH 9H 7H AS TS 7D TD 7C")


def until(condition):
    for _ in range(6000):
        if found := condition():
            return found
        time.sleep(0.01)
    pytest.fail("It never happened.")


@pytest.fixture(scope="module")
def started():
    with pytest.MonkeyPatch.context() as patch, closing(SearchPool()) as pool:
        patch.setenv("PYTHONPATH", str(ROOT / "tests"))
        patch.setattr(pool_module, "_PATIENCE", 120)
        yield pool


@pytest.fixture
def pool(started):
    assert started.wait(300)
    return started


def worker_of(pool):
    return psutil.Process(pool.run(searches.report).values[0])


@contextmanager
def occupied(pool, folder, queued=0):
    """The worker is kept busy inside the block. Gives the answers to come: its own search's, then the queue's."""
    with ThreadPoolExecutor(queued + 2) as callers:
        answers = [callers.submit(pool.run, partial(searches.held, folder))]
        try:
            until(lambda: any(folder.iterdir()))
            answers += [callers.submit(pool.run, searches.report) for _ in range(queued)]
            until(lambda: pool._jobs.qsize() == queued)
            yield answers
        finally:
            (folder / "go").touch()


@pytest.mark.parametrize("game", Game)
@pytest.mark.slow
def test_an_idle_pool_gives_the_very_figures_of_a_search_in_this_process(pool, game):
    here, searched = FixedBudget(), 0
    for deal in turns(game, 1)[::5]:
        view = deal.view(deal.turn)
        figures = consult(view, natural_action(view), 5, pool)
        assert figures == consult(view, natural_action(view), 5, here)
        assert b"numpy" not in pickle.dumps(figures)
        searched += figures is not None
    assert searched > 1


def test_the_budget_steps_down_with_the_queue_and_comes_back(pool, tmp_path):
    with occupied(pool, tmp_path, queued=3) as answers:
        assert pool.busy()
    assert sorted(answer.result().margin for answer in answers[1:]) == [1 / 3, 1 / 2, 1]
    assert not pool.busy() and pool.run(searches.report, 0.4).margin == 0.4


def test_with_a_full_queue_nobody_waits_and_everybody_has_an_answer(pool, tmp_path):
    review, house_rules = review_of(thrown_ace()), parse_rules("bela partner_exempt=true")
    with occupied(pool, tmp_path, queued=QUEUE_PER_WORKER):
        assert choose(VIEW, Level.EXPERT, 0, pool) == choose(VIEW, Level.STEADY, 0)
        assert advise(VIEW, Level.EXPERT, 0, pool) == advise(VIEW, Level.STEADY, 0, pool)
        assert "Ask again" in card_text(why(VIEW, Play(card("TD")), pool))
        assert review.advanced(pool) is review
        assert generate(THEMES["which-card"], house_rules, 1, Random(0), searcher=pool).exercise.rules == rules_for(
            "bela"
        )
    assert review.advanced(pool).quick


def test_a_search_in_full_keeps_its_budget_ahead_of_a_queue(pool, tmp_path):
    with ThreadPoolExecutor(2) as callers, occupied(pool, tmp_path):
        in_full = callers.submit(pool.run_in_full, searches.report, 0.6)
        until(pool.busy)
        callers.submit(pool.run, searches.report)
        until(lambda: pool._jobs.qsize() == 2)
    assert in_full.result().margin == 0.6


def test_an_answer_that_is_too_long_in_coming_is_given_up(pool, tmp_path, monkeypatch):
    with occupied(pool, tmp_path), monkeypatch.context() as patch:
        patch.setattr(pool_module, "_PATIENCE", 0)
        assert pool.run(searches.report) is None
    assert pool.run(searches.report)


def test_the_search_of_a_worker_that_dies_is_run_by_its_successor(pool, tmp_path):
    first = worker_of(pool)
    with occupied(pool, tmp_path) as (answer,):
        first.kill()
    assert answer.result().values[0] == worker_of(pool).pid != first.pid


def test_a_search_that_ends_every_worker_is_given_up(pool):
    assert pool.run(searches.fatal) is None
    assert pool.run(searches.report)


def test_a_stuck_worker_is_replaced(pool, monkeypatch):
    stuck = worker_of(pool)
    stuck.suspend()
    with ThreadPoolExecutor(1) as caller:
        with monkeypatch.context() as patch:
            patch.setattr("coach.worker._LONGEST_SEARCH", 0)
            answer = caller.submit(pool.run, searches.report)
            until(lambda: not stuck.is_running())
        assert answer.result()


def test_a_worker_has_low_priority_and_outlasts_a_fault_a_print_and_ctrl_c(pool):
    worker = worker_of(pool)
    with pytest.raises(SearchError, match="The search failed"):
        pool.run(searches.faulty)
    worker.send_signal(2)
    assert pool.run(searches.noisy).values[0] == worker.pid
    assert worker.nice() > psutil.Process().nice()


@pytest.mark.parametrize(("text", "workers"), [("", 1), (" 3 ", 3), ("0", 1), ("many", 1), ("1000", 1)])
def test_the_host_may_ask_for_more_workers(monkeypatch, text, workers):
    monkeypatch.setenv(WORKERS_VARIABLE, text)
    assert configured_workers() == workers


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    "start",
    [
        "pool = SearchPool(); pool.wait(300); pool.run(partial(held, folder))",
        "warmup._STAMP = folder / 'stamp'; os.environ['NUMBA_CACHE_DIR'] = str(folder); warmup.precompile()",
    ],
    ids=["worker", "compiler"],
)
def test_a_child_at_work_ends_when_its_parent_is_killed(tmp_path, start):
    warmup.compile_elsewhere()
    script = f"""
import os, pathlib, sys, time
from functools import partial
from coach.pool import SearchPool
from coach.solver import warmup
from support.searches import held
folder = pathlib.Path(sys.argv[1])
{start}
time.sleep(300)
"""
    variables = {**os.environ, "PYTHONPATH": str(ROOT / "tests")}
    with subprocess.Popen([sys.executable, "-c", script, tmp_path], cwd=ROOT, env=variables) as parent:
        try:
            until(lambda: any(tmp_path.iterdir()))
            (child,) = psutil.Process(parent.pid).children()
        finally:
            parent.kill()
    until(lambda: has_ended(child))
    assert not [*tmp_path.rglob("simulation*.nbc")], "The compiler went on to its last kernel."
