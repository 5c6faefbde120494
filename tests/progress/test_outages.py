"""Storage really fails here, and really returns. `retry` stands in for the waiting thread, except in one test."""

import gc
import json
import os
import socket
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event

import pytest
from sqlalchemy import create_engine, event, make_url

from progress import keeper, limits
from progress.account import Account
from progress.archive import BadArchiveError
from progress.database import Database
from progress.keeper import keeper_of
from progress.learner import Learner
from progress.problems import Problem, StorageError
from support.saved import attempt, import_file, record

ROOT = Path(__file__).parents[2]
LINES = [f"line {number} {'x' * 9000}" for number in range(8)]


@pytest.fixture(autouse=True)
def no_retry_by_itself(monkeypatch):
    monkeypatch.setattr(keeper, "RETRY_SECONDS", 3600)


@pytest.fixture
def site(url):
    """One copy of the site. The fixture `tab` belongs to another."""
    Database.open(url).close()
    with closing(Database(url, patience=0.05)) as database:
        keeper_of(database).retry()
        yield database


def retry(site):
    keeper_of(site).retry()


def write_line(learner, line):
    text, revision = learner.load("pad.bela")
    assert learner.save("pad.bela", f"{text}{line}\n", revision)


def lines_of(learner):
    return learner.load("pad.bela").text.splitlines()


@contextmanager
def on_every_connection(site, statement):
    def run(connection, *_):
        connection.execute(statement)

    event.listen(site.engine, "checkout", run)
    yield
    event.remove(site.engine, "checkout", run)


def read_only(site):
    is_sqlite = site.engine.name == "sqlite"
    return on_every_connection(site, "PRAGMA query_only = 1" if is_sqlite else "SET default_transaction_read_only = on")


@contextmanager
def full(site):
    with on_every_connection(site, "PRAGMA max_page_count = 1"):
        yield
    site.disconnect()


@contextmanager
def locked(site):
    with closing(Database.open(site.url)) as other, other.engine.begin() as connection:
        is_sqlite = connection.dialect.name == "sqlite"
        connection.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite else "BEGIN; LOCK slots IN EXCLUSIVE MODE")
        yield


@contextmanager
def unreadable(site):
    def rename(old, new):
        with site.engine.connect() as connection:
            connection.exec_driver_sql(f"ALTER TABLE {old} RENAME TO {new}")

    rename("settings", "gone")
    Learner(site, "someone").settings()
    yield
    rename("gone", "settings")


def write_eight_lines_across(outage, site, problem):
    """The tab is reloaded during the outage, and closed before its end."""
    for line in LINES[:4]:
        write_line(Learner(site, "first"), line)
    with outage:
        for line in LINES[4:]:
            write_line(Learner(site, "first"), line)
            retry(site)
            gc.collect()
            assert Learner(site, "first").problem is problem
        assert lines_of(Learner(site, "first")) == LINES
    retry(site)
    assert Learner(site, "first").problem is None
    with closing(Database.open(site.url)) as other:
        assert lines_of(Learner(other, "first")) == LINES
        assert Learner(other, "first").slots_with_spares() == []


@pytest.mark.parametrize(
    ("outage", "problem"), [(read_only, Problem.READ_ONLY), (locked, Problem.BUSY), (unreadable, Problem.DAMAGED)]
)
def test_eight_of_eight_pad_lines_are_there_once_storage_is_back(site, outage, problem):
    write_eight_lines_across(outage(site), site, problem)


def test_eight_of_eight_pad_lines_outlast_a_full_file(tmp_path):
    with closing(Database.open(f"sqlite:///{tmp_path / 'atout.sqlite3'}")) as site:
        write_eight_lines_across(full(site), site, Problem.FULL)


@pytest.fixture(scope="module")
def own_postgres():
    """A server that may be stopped: its address, and a way to run `pg_ctl`."""
    if not os.environ.get("ATOUT_TEST_DATABASE_URL"):
        pytest.skip("PostgreSQL is not tested: set ATOUT_TEST_DATABASE_URL, or source .ci/postgres.sh")
    script = """source .ci/postgres.sh && echo "$ATOUT_TEST_DATABASE_URL" && while read -r command; do
        as_postgres "$(postgres_bin)/pg_ctl" -D "$postgres_dir/data" -l "$postgres_dir/log" -w "$command" >&2
        echo; done"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(["bash", "-c", script], cwd=ROOT, **pipes) as shell:

        def control(command):
            print(command, file=shell.stdin, flush=True)
            shell.stdout.readline()

        yield shell.stdout.readline().strip(), control


def test_eight_of_eight_pad_lines_outlast_a_restart_of_postgresql(own_postgres):
    url, control = own_postgres

    @contextmanager
    def stopped():
        control("stop")
        yield
        control("restart")

    with closing(Database.open(url)) as site:
        write_eight_lines_across(stopped(), site, Problem.UNREACHABLE)


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_utf8_is_named_as_such(own_postgres, encoding, caplog):
    server = make_url(own_postgres[0]).set(drivername="postgresql+psycopg")
    engine = create_engine(server, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {encoding} ENCODING '{encoding}' TEMPLATE template0")
    engine.dispose()
    with closing(Database(server.set(database=encoding.lower()).render_as_string(hide_password=False))) as site:
        assert Learner(site, "first").problem is Problem.ENCODING
    assert "UTF-8" in caplog.text and server.password not in caplog.text


@pytest.mark.parametrize("password", ["open@sesame", "open@sesame/x", "open@sesame?x", "open@sesame:x", "@open@sesame"])
def test_an_unescaped_at_sign_is_explained_and_no_part_of_the_password_is_told(password, caplog, monkeypatch):
    monkeypatch.setattr("progress.engines.create_engine", lambda *_, **__: pytest.fail("It must not connect."))
    with closing(Database(f"postgresql://atout:{password}@127.0.0.1/atout")) as site:
        assert Learner(site, "first").problem is Problem.ADDRESS
    assert "%40" in caplog.text and "open" not in caplog.text and "sesame" not in caplog.text


def test_work_is_written_with_no_further_tap_though_storage_was_down_from_the_start(tmp_path, monkeypatch):
    monkeypatch.setattr(keeper, "RETRY_SECONDS", 0.01)
    written, catch_up = Event(), Account.catch_up
    monkeypatch.setattr(Account, "catch_up", lambda account: (catch_up(account), written.set()))
    (obstacle := tmp_path / "folder").touch()
    with closing(Database(f"sqlite:///{obstacle / 'atout.sqlite3'}")) as site:
        write_line(Learner(site, "first"), "one")
        assert Learner(site, "first").problem is Problem.UNREACHABLE
        obstacle.unlink()
        assert written.wait(60)
        with closing(sqlite3.connect(obstacle / "atout.sqlite3")) as file:
            assert file.execute("SELECT text FROM slots").fetchall() == [("one\n",)]


def test_once_storage_is_known_to_be_down_no_tap_waits_for_it():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        with closing(Database(f"postgresql://atout@127.0.0.1:{not_listening.getsockname()[1]}/atout")) as site:
            assert Learner(site, "first").problem is Problem.UNREACHABLE
            event.listen(site.engine, "do_connect", lambda *_: pytest.fail("It must not connect."))
            do_some_of_everything(Learner(site, "second"))
            with pytest.raises(StorageError):
                Learner(site, "second").read_published("x" * 22)


def test_no_tap_waits_for_a_lock_that_another_has_waited_for(site):
    with locked(site):
        write_line(Learner(site, "first"), "one")
        statements = []
        event.listen(site.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
        do_some_of_everything(Learner(site, "second"))
    assert {statement.split()[0] for statement in statements} == {"SELECT"}


def do_some_of_everything(learner):
    learner.settings()
    learner.set_setting("level", "expert")
    write_line(learner, "new")
    assert learner.save("pad.bela", "from a stale tab", 1) is None
    learner.finish_step("deal", "b")
    learner.replace_game("kept", "bela", "guided", record(1))
    learner.replace_game("kept", "bela", "guided", record(3))
    learner.remove_game("old")
    for number in range(1, 60):
        assert learner.record_attempt(attempt(number, number % 3 > 0, puzzle=f"puzzle {number % 7}"))
    assert not learner.record_attempt(attempt(1))


def state_of(learner):
    games = [(game.id, game.record) for game in learner.finished_games()]
    return (
        learner.settings(),
        lines_of(learner),
        learner.steps_done(),
        games,
        learner.mastery(),
        learner.mistakes("bela"),
    )


@pytest.mark.parametrize("outage", [read_only, unreadable])
def test_an_outage_changes_nothing_in_what_is_seen_or_in_the_end_stored(site, tab, outage):
    learner, untroubled = Learner(site, "first"), Learner()
    for each in learner, untroubled:
        write_line(each, "old")
        each.finish_step("deal", "a")
        each.replace_game("old", "bela", "guided", record(0))
        each.record_attempt(attempt(0, False))
        state_of(each)
    do_some_of_everything(untroubled)
    with outage(site):
        do_some_of_everything(learner)
        assert state_of(learner) == state_of(untroubled)
    retry(site)
    assert state_of(tab()) == state_of(learner) == state_of(untroubled)


def test_what_another_copy_saved_meanwhile_stays_and_both_versions_can_be_had(site, tab):
    here = Learner(site, "first")
    write_line(here, "shared")
    with read_only(site):
        write_line(here, "here")
        stale = here.load("pad.bela").revision
    write_line(tab(), "there")
    retry(site)
    assert (lines_of(here), here.slots_with_spares()) == (["shared", "there"], ["pad.bela"])
    assert here.save("pad.bela", "over it", stale) is None
    for expected in "here", "there", "here":
        here.switch_to_spares()
        assert lines_of(tab()) == ["shared", expected]
    here.discard_spares()
    assert (lines_of(here), here.slots_with_spares()) == (["shared", "here"], [])


@pytest.mark.parametrize(("here", "there", "kept"), [((20, 1), (9, 1), 20), ((9, 1), (20, 1), 20), ((0, 2), (9, 1), 9)])
def test_of_two_versions_of_a_game_one_is_enough_if_no_move_is_lost(site, tab, here, there, kept):
    with unreadable(site):
        Learner(site, "first").save("game.bela", record(here[0], seed=here[1]), 0)
    tab().save("game.bela", record(there[0], seed=there[1]), 0)
    retry(site)
    assert (tab().load("game.bela").text, tab().slots_with_spares()) == (record(kept), [])


def test_settings_saved_meanwhile_are_merged_by_their_kind(site, tab):
    here = Learner(site, "first")
    here.settings()
    with read_only(site):
        for key, value in {"streak.bela": "13", "rules.bela": "here", "pace": "quick"}.items():
            here.set_setting(key, value)
    for key, value in {"streak.bela": "1", "rules.bela": "there"}.items():
        tab().set_setting(key, value)
    retry(site)
    assert tab().settings() == {"streak.bela": "13", "rules.bela": "there", "replaced.bela": "here", "pace": "quick"}


def test_an_export_is_whole_while_storage_can_be_read_and_else_says_that_it_is_partial(site):
    learner = Learner(site, "first")
    write_line(learner, "saved")
    for number in range(5):
        learner.record_attempt(attempt(number))
    with read_only(site):
        learner.record_attempt(attempt(5))
        assert not learner.export_stream().is_partial
        assert import_file(Learner(), learner.export()).attempts == 6
        with pytest.raises(BadArchiveError, match="may not write"):
            import_file(learner, learner.export())
        assert not learner.delete()
    site.disconnect()
    with unreadable(site):
        assert learner.export_stream().is_partial and json.loads(learner.export())["partial"] is True
        merged = import_file(Learner(), learner.export())
    assert (merged.attempts, merged.slots, merged.was_partial) == (1, 1, True)


def test_work_that_still_does_not_fit_holds_up_nobody_else(tmp_path):
    with closing(Database.open(f"sqlite:///{tmp_path / 'atout.sqlite3'}")) as site:
        learners = [Learner(site, name) for name in ("large", "small", "idle")]
        with full(site):
            write_line(learners[0], LINES[0])
            write_line(learners[1], "short")
            retry(site)
            assert [learner.problem for learner in learners] == [Problem.FULL, None, None]


def test_a_link_follows_unsaved_work_and_is_withdrawn_at_once(site, tab):
    keeping, following = Learner(site, "first"), Learner(site, "second")
    token = keeping.publish("pad.bela")
    with read_only(site):
        write_line(keeping, "one")
        assert following.read_published(token) == "one\n"
        keeping.withdraw("pad.bela")
        assert following.read_published(token) is None
    retry(site)
    assert tab().read_published(token) is None


@pytest.mark.parametrize("limit", ["UNSAVED_BYTES_EACH", "UNSAVED_BYTES_IN_ALL"])
def test_held_work_is_bounded_and_the_visitor_is_told_when_no_more_fits(site, tab, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 5_000)
    learner = Learner(site, "first")
    with read_only(site):
        for number in range(20):
            learner.record_attempt(attempt(number))
        assert learner.problem is Problem.OVERFLOW
    retry(site)
    assert (learner.problem, learner.has_dropped_work) == (None, True)
    assert tab().attempt("a0") and not tab().attempt("a19")


def test_a_full_quota_loses_nothing_and_its_export_imports_again(site, tab, monkeypatch):
    monkeypatch.setattr(limits, "QUOTA_BYTES", 20_000)
    learner, made = Learner(site, "first"), 0
    token = learner.publish("pad.bela")
    while not learner.problem:
        learner.record_attempt(attempt(made := made + 1, answer='"\n\x01♥' * 5))
    retry(site)
    assert (learner.problem, Learner(site, "second").problem) == (Problem.QUOTA, None)
    learner.withdraw("pad.bela")
    assert tab().read_published(token) is None
    export = learner.export()
    assert 18_000 < len(export) < 21_000
    assert learner.delete() and learner.problem is None
    assert import_file(learner, export).attempts == made
