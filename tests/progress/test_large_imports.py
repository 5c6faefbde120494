import io
import json
import tracemalloc
from datetime import timedelta

import pytest

from progress import archive, importing, limits, removal, tables
from progress.archive import BadArchiveError
from progress.learner import Learner
from progress.rows import BATCH_ROWS
from progress.transfer import Transfer
from progress.values import now
from support.saved import attempt, import_file, record

HEAD = b'{"format":"atout-progress","version":1,'


@pytest.fixture(scope="module")
def source():
    learner = Learner()
    learner.set_setting("level", "expert")
    learner.save("pad.bela", "from the file", 0)
    learner.replace_game("g", "bela", "guided", record(3))
    for number in range(2 * BATCH_ROWS + 10):
        learner.record_attempt(attempt(number, number % 4 > 0, puzzle=f"puzzle {number % 50}"))
    return learner


@pytest.fixture(params=["here", "in a process"])
def anywhere(request, monkeypatch):
    monkeypatch.setattr(importing, "_SMALL_BYTES", 10**9 if request.param == "here" else 0)


def rows_in(database):
    return database.run(
        lambda db: sum(len(db.execute(each.select()).all()) for each in tables.metadata.tables.values())
    )


def test_an_import_reports_its_progress_and_brings_everything(tab, source, anywhere):
    reports = []
    assert tab().import_stream(io.BytesIO(source.export()), reports.append).attempts == 2 * BATCH_ROWS + 10
    assert len(reports) > 3 and reports == sorted(reports) and reports[-1] == 1
    assert (tab().export(), tab().mastery()) == (source.export(), source.mastery())
    assert tab().mistakes("bela") == source.mistakes("bela")


def test_damage_at_the_very_end_leaves_no_row(tab, database, source, anywhere):
    with pytest.raises(BadArchiveError, match="cut off"):
        import_file(tab(), source.export()[:-9])
    assert rows_in(database) == 0


def test_meanwhile_everyone_saves_and_nobody_sees_half_an_import(tab, source):
    answered = []

    def meanwhile(_):
        learner = tab()
        assert (learner.attempt("a1"), learner.finished_games(), learner.settings()) == (None, [], {})
        assert len(json.loads(learner.export())["attempts"]) == len(answered)
        assert learner.save("pad.bela", "mine", learner.load("pad.bela").revision)
        answered.append(learner.record_attempt(attempt(9000 + len(answered), at=now())))
        assert tab("second").record_attempt(attempt(len(answered)))
        with pytest.raises(BadArchiveError, match="Another import"):
            import_file(learner, Learner().export())

    merged = tab().import_stream(io.BytesIO(source.export()), meanwhile)
    assert tab().mastery()["bela", "trump-nine"].attempts == merged.attempts + len(answered)
    assert tab().load("pad.bela").text == "mine"


def test_deleting_ones_data_stops_an_import(tab, database, source):
    with pytest.raises(BadArchiveError, match="interrupted"):
        tab().import_stream(io.BytesIO(source.export()), lambda _: tab().delete())
    assert rows_in(database) == 0


def test_what_a_dead_import_left_is_unseen_and_the_next_removes_it(tab, database, source, monkeypatch):
    with pytest.raises(ZeroDivisionError):
        Transfer(database, "first", 7, lambda _: 1 / 0).run(io.BytesIO(source.export()))
    assert rows_in(database) > BATCH_ROWS and tab().export() == Learner().export()
    monkeypatch.setattr(removal, "_LONGEST_SILENCE", timedelta(0))
    import_file(tab("second"), Learner().export())
    assert rows_in(database) == 0


def test_a_file_that_would_pass_the_quota_changes_nothing(tab, database, source, monkeypatch):
    export = source.export()
    monkeypatch.setattr(limits, "QUOTA_BYTES", len(export) // 2)
    with pytest.raises(BadArchiveError, match="more than one visitor may keep"):
        import_file(tab(), export)
    assert rows_in(database) == 0


@pytest.mark.parametrize(
    "start", [b"[", HEAD + b'"attempts":[', HEAD + b'"attempts":[{"id":[', HEAD + b'"slots":{"a":[', b'{"other":[']
)
def test_junk_is_refused_at_its_beginning(start, tab, monkeypatch):
    monkeypatch.setattr("subprocess.Popen", lambda *_, **__: pytest.fail("It needs no process."))
    junk = io.BytesIO(start + b"{}," * 2_000_000)
    with pytest.raises(BadArchiveError):
        tab().import_stream(junk)
    assert junk.tell() < 100_000


def test_one_endless_string_is_not_read_into_memory():
    junk = io.BytesIO(HEAD + b'"slots":{"a":"' + b"x" * 30_000_000)
    with pytest.raises(BadArchiveError, match="far too long"):
        list(archive.ArchiveReader(junk))
    assert junk.tell() < 15_000_000


def test_thousands_of_records_are_neither_all_replayed_nor_all_held(monkeypatch):
    text, replayed, read_record = record(20), [], archive.read_record
    monkeypatch.setattr(archive, "read_record", lambda text: replayed.append(1) or read_record(text))
    monkeypatch.setattr(archive, "_REPLAYED_CHARACTERS", 10 * len(text))
    slots = {f"shared.{number}": text for number in range(15_000)} | {"game.bela": "no record"}
    file = io.BytesIO(json.dumps(json.loads(Learner().export()) | {"slots": slots}).encode())
    tracemalloc.start()
    with pytest.raises(BadArchiveError, match=r"slots, game\.bela"):
        for _ in archive.ArchiveReader(file):
            pass
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(replayed) == 11 and peak < file.tell() / 3
