import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

import progress
from progress import tables
from progress.database import Database, configured_url
from progress.learner import Learner
from progress.problems import Problem, StorageError
from support.saved import race

ROOT = Path(progress.__file__).parents[1]


def refusal(url):
    with pytest.raises(StorageError) as caught:
        Database.open(url)
    return caught.value


def sql(database, statement):
    database.run(lambda db: db.exec_driver_sql(statement))


@pytest.fixture
def file(tmp_path):
    """A closed SQLite database with a few pages of data."""
    path = tmp_path / "atout.sqlite3"
    database = Database.open(f"sqlite:///{path}")
    Learner(database, "first").save("pad.bela", "x" * 50_000, 0)
    database.close()
    return path


def test_the_environment_says_where_data_lives(monkeypatch, tmp_path):
    monkeypatch.delenv("ATOUT_DATABASE_URL", raising=False)
    monkeypatch.setenv("ATOUT_DATA_DIR", str(tmp_path / "čđ 100%25 #1?"))
    Database.open(configured_url()).close()
    assert (tmp_path / "čđ 100%25 #1?" / "atout.sqlite3").exists()
    monkeypatch.setenv("ATOUT_DATABASE_URL", "postgresql:///atout")
    assert configured_url() == "postgresql:///atout"


def test_the_migrations_build_the_tables_that_the_code_uses(database):
    def differences(db):
        context = MigrationContext.configure(db, opts={"version_table": tables.VERSION_TABLE})
        return compare_metadata(context, tables.metadata)

    assert database.run(differences) == []
    assert ScriptDirectory(str(ROOT / "progress" / "migrations")).get_current_head() == tables.REVISION


def test_copies_that_start_together_all_get_a_database(url):
    for number, database in enumerate(race(lambda _: Database.open(url), 4)):
        learner = Learner(database, "first")
        learner.set_setting(f"copy {number}", "up")
        assert (len(learner.settings()), learner.problem) == (number + 1, None)
        database.close()


def test_every_save_that_returned_survives_the_process_being_killed(url):
    saver = """
import sys
from progress.database import Database
from progress.learner import Learner
learner, revision = Learner(Database.open(sys.argv[1]), "first"), 0
for move in range(10**6):
    revision = learner.save("pad.bela", str(move), revision)
    print(move, flush=True)
"""
    Database.open(url).close()
    with subprocess.Popen([sys.executable, "-c", saver, url], cwd=ROOT, stdout=subprocess.PIPE) as process:
        shown = [process.stdout.readline() for _ in range(50)]
        process.kill()
        last = int([*shown, *process.stdout][-1])
    with closing(Database.open(url)) as database:
        assert int(Learner(database, "first").load("pad.bela").text) in (last, last + 1)


def test_a_newer_database_is_refused(url, database):
    sql(database, f"UPDATE {tables.VERSION_TABLE} SET version_num = '9999'")
    assert refusal(url).problem is Problem.NEWER


def test_tables_of_unknown_origin_are_left_alone(url, database):
    sql(database, f"DROP TABLE {tables.VERSION_TABLE}")
    assert refusal(url).problem is Problem.DAMAGED


@pytest.mark.parametrize("damage", ["header", "middle", "cut off", "newer"])
def test_a_damaged_or_newer_file_keeps_every_byte(file, damage):
    data = file.read_bytes()
    if damage == "newer":
        with closing(sqlite3.connect(file, isolation_level=None)) as connection:
            connection.execute(f"UPDATE {tables.VERSION_TABLE} SET version_num = '9999'")
    else:
        broken = {"header": b"?" + data[1:], "middle": data[:8192] + bytes(8192) + data[16384:], "cut off": data[:9000]}
        file.write_bytes(broken[damage])
    before = file.read_bytes()
    assert refusal(f"sqlite:///{file}").problem is (Problem.NEWER if damage == "newer" else Problem.DAMAGED)
    assert file.read_bytes() == before


def test_storage_that_is_not_there_is_unreachable_and_no_password_is_told(file):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        nobody = f"postgresql://atout:secret@127.0.0.1:{not_listening.getsockname()[1]}/atout"
        for url in nobody, "secret", "other://atout:secret@/atout", f"sqlite:///{file}/under/a/file":
            error = refusal(url)
            assert error.problem is (Problem.UNREACHABLE if url.startswith(("post", "sqlite")) else Problem.ADDRESS)
            assert "secret" not in str(error)


def test_when_nothing_can_be_read_the_tab_goes_on_with_what_it_has_seen(database):
    learner = Learner(database, "first")
    assert learner.settings() == {}
    learner.set_setting("level", "expert")
    learner.finish_step("deal", "a")
    revision = learner.save("pad.bela", "saved", 0)
    for table in tables.metadata.tables:
        sql(database, f"DROP TABLE {table}")
    assert learner.load("pad.bela") == ("saved", revision)
    assert (learner.settings(), learner.steps_done()) == ({"level": "expert"}, {"deal": {"a"}})
    assert learner.problem is Problem.DAMAGED


def test_once_damage_is_met_nobody_writes_to_the_database(database):
    sql(database, "DROP TABLE steps")
    Learner(database, "first").steps_done()
    Learner(database, "second").set_setting("level", "expert")
    with database.engine.connect() as connection:
        assert connection.execute(tables.settings.select()).all() == []


def test_a_dropped_connection_is_made_again(tab, database):
    learner = tab()
    revision = learner.save("pad.bela", "before", 0)
    with database.engine.connect() as connection:
        pooled = connection.connection.dbapi_connection
    pooled.close()
    assert learner.save("pad.bela", "after", revision) == revision + 1
