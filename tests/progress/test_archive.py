import json
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import pytest
from sqlalchemy import MetaData

from progress.archive import BadArchiveError
from progress.database import Database
from progress.learner import Learner
from progress.transfer import Merged
from support.saved import attempt, import_file, postgres, race, record

FIXTURES = Path(__file__).with_name("fixtures")
EXPORT = (FIXTURES / "export-1.json").read_bytes()


def edited(change):
    document = json.loads(EXPORT)
    change(document)
    return json.dumps(document).encode()


def exported(slot, text):
    elsewhere = Learner()
    elsewhere.save(slot, text, 0)
    return elsewhere.export()


def assert_is_the_fixture(learner):
    assert learner.settings()["level"] == "expert"
    assert learner.load("game.bela").text.startswith("atout 1\nrules bela ")
    assert learner.steps_done() == {"first-trick": {"lead", "follow"}}
    assert [game.game for game in learner.finished_games()] == ["belote"]
    assert learner.mastery()["bela", "trump-nine"].recent == (True, False, False, True)
    assert [(made.id, made.misconception) for made in learner.mistakes("bela")] == [("a2", "ace-high")]
    assert json.loads(learner.export()) == json.loads(EXPORT)


def test_a_version_1_export_imports_and_a_second_time_changes_nothing(tab):
    assert import_file(tab(), EXPORT) == Merged(2, 1, 1, 2, 4, kept_settings=0, kept_slots=0)
    revision = tab().load("game.bela").revision
    assert import_file(tab(), EXPORT) == Merged(0, 0, 0, 0, 0, 0, 0)
    assert tab().load("game.bela").revision == revision
    assert_is_the_fixture(tab())


def test_a_version_1_database_opens(tmp_path):
    database = Database.open(f"sqlite:///{shutil.copy(FIXTURES / 'database-1.sqlite3', tmp_path)}")
    assert_is_the_fixture(Learner(database, "fixture"))
    database.close()


def test_a_version_1_database_opens_on_postgresql(monkeypatch):
    with (
        postgres() as url,
        closing(sqlite3.connect(f"{(FIXTURES / 'database-1.sqlite3').as_uri()}?immutable=1", uri=True)) as file,
    ):
        file.row_factory = sqlite3.Row
        with monkeypatch.context() as released:
            released.setattr("progress.database.REVISION", "0001")
            with closing(Database.open(url)) as old, old.engine.connect() as connection:
                first = MetaData()
                first.reflect(connection, only=lambda name, _: name != "atout_version")
                for table in first.tables.values():
                    connection.execute(table.insert(), [dict(row) for row in file.execute(f"SELECT * FROM {table}")])
        with closing(Database.open(url)) as database:
            assert_is_the_fixture(Learner(database, "fixture"))


def test_a_version_2_database_opens(tmp_path):
    """It also holds a link, a disposable slot, and what an import left when the site was stopped."""
    with closing(Database.open(f"sqlite:///{shutil.copy(FIXTURES / 'database-2.sqlite3', tmp_path)}")) as database:
        assert_is_the_fixture(Learner(database, "fixture"))
        assert Learner(database, "second").read_published("fixture-fixture-fixtur").startswith("atout 1")
        assert Learner(database, "second").load("shared.0123abcd").text.startswith("atout 1")


def test_a_version_2_export_imports_and_is_known_to_be_partial(tab):
    merged = import_file(tab(), (FIXTURES / "export-2.json").read_bytes())
    assert merged == Merged(1, 1, 0, 1, 1, kept_settings=0, kept_slots=0, was_partial=True)


@pytest.mark.parametrize(
    ("key", "mine", "theirs", "merged"),
    [
        ("streak.bela", "1", "13", "13"),
        ("streak.bela", "13", "2", "13"),
        ("streak.bela", "13", "many", "13"),
        ("drilled.bela", "", "yes", "yes"),
        ("replaced.bela", "", "bela tie=held", "bela tie=held"),
        ("tracker", "", "on", ""),
    ],
)
def test_a_setting_is_merged_by_its_kind(key, mine, theirs, merged):
    here, there = Learner(), Learner()
    here.set_setting(key, mine)
    there.set_setting(key, theirs)
    assert import_file(here, there.export()).settings == (merged != mine)
    assert here.settings() == {key: merged}


def test_importing_weaves_two_histories_together_and_keeps_what_is_here(tab):
    here, there, in_order = tab(), Learner(), Learner()
    for number in range(12):
        made = attempt(number, number % 5 > 1, puzzle=f"puzzle {number % 7}")
        (here, there)[number % 2].record_attempt(made)
        in_order.record_attempt(made)
    for learner, mark in (here, "mine"), (there, "theirs"):
        learner.set_setting("level", mark)
        learner.save("pad.bela", mark, 0)
        learner.record_attempt(attempt(20, answer=mark))
    in_order.record_attempt(attempt(20))
    assert import_file(here, there.export()) == Merged(0, 0, 0, 0, 6, kept_settings=1, kept_slots=1)
    assert (here.mastery(), here.mistakes("bela")) == (in_order.mastery(), in_order.mistakes("bela"))
    assert here.settings()["level"] == here.load("pad.bela").text == here.attempt("a20").answer == "mine"


@pytest.mark.parametrize(
    ("mine", "replaced"),
    [("", True), (record(0, seed=2), True), (record(9), True), (record(21), False), (record(9, seed=2), False)],
    ids=["emptied", "only dealt", "the same game, earlier", "the same game, later", "another game"],
)
def test_a_running_game_gives_way_only_if_no_move_is_lost(tab, mine, replaced):
    revision = tab().save("game.bela", mine, 0)
    import_file(tab(), exported("game.bela", record(20)))
    assert tab().load("game.bela") == ((record(20), revision + 1) if replaced else (mine, revision))


@pytest.mark.parametrize("slot", ["rehearsal.bela", "shared.bela.0123abcd", "shared.0123abcd"])
def test_every_sort_of_game_slot_imports(slot):
    assert import_file(Learner(), exported(slot, record(9))).slots == 1


def test_an_import_that_races_with_answers_loses_neither(tab):
    race(lambda n: tab().record_attempt(attempt(100 + n)) if n else import_file(tab(), EXPORT), 4)
    assert tab().mastery()["bela", "trump-nine"].attempts == 7


def test_an_import_that_fails_half_way_changes_nothing(tab, monkeypatch):
    before = tab().export()
    monkeypatch.setattr("progress.history.Recount.store", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        import_file(tab(), EXPORT)
    assert tab().export() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_means_the_same(encoding):
    text = json.dumps(json.loads(EXPORT), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    learner = Learner()
    import_file(learner, text.encode(encoding))
    assert_is_the_fixture(learner)


BAD = {
    "empty": b" \n",
    "cut off": EXPORT[:-40],
    "not an Atout export": b'{"cards": 32}',
    "not UTF-8": b"\x89PNG\r\n\x1a\n",
    "Choose the file": b"[" * 100_000,
    "given twice": b'{"version": 1, "version": 2}',
    r"slots, a\. It is given": EXPORT.replace(b'"slots":{', b'"slots":{"a":"1","a":"2",'),
    r"settings, a\. It is given": EXPORT.replace(b'"settings":{', b'"settings":{"a":"1","a":"2",'),
    "stops being JSON": EXPORT + EXPORT,
    "newer version": edited(lambda d: d.update(version=3, novelty=[])),
    "version should be": edited(lambda d: d.update(version=True)),
    r"steps\. This is missing": edited(lambda d: d.pop("steps")),
    "no such field": edited(lambda d: d["games"][0].update(visitor="someone else")),
    r"attempts, entry 4, correct\. This should be true or false": edited(
        lambda d: d["attempts"][3].update(correct="no")
    ),
    r"attempts, entry 2, at\. This is missing": edited(lambda d: d["attempts"][1].pop("at")),
    "attempts, entry 1, game": edited(lambda d: d["attempts"][0].update(game="poker")),
    "in the future": edited(lambda d: d["attempts"][0].update(at="2199-01-01T00:00:00Z")),
    "year 1 is out of range": edited(lambda d: d["steps"][0].update(at="0001-01-01T00:00:00+05:00")),
    "control characters": edited(lambda d: d["settings"].update({"a\0": ""})),
    "settings, rules.bela": edited(lambda d: d["settings"].update({"rules.bela": "bela tie=coin"})),
    r"game.bela\. Line": edited(lambda d: d["slots"].update({"game.bela": record(9).replace("moves", "moves AS")})),
    "cannot be empty": edited(lambda d: d["steps"][0].update(step="")),
    "at most 200 characters": edited(lambda d: d["steps"][0].update(step="x" * 201)),
    "1,000 settings": edited(lambda d: d["settings"].update({str(n): "" for n in range(2000)})),
    "should be an object": edited(lambda d: d.update(steps=[1])),
    "should be a list": edited(lambda d: d.update(steps=1)),
    "should be text": edited(lambda d: d["steps"][0].update(step=1)),
    "with a time zone": edited(lambda d: d["steps"][0].update(at="2025-01-01T00:00:00")),
    "filed under another game": edited(lambda d: d["games"][0].update(game="bezique")),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_names_the_cause_and_changes_nothing(cause):
    learner = Learner()
    before = learner.export()
    with pytest.raises(BadArchiveError, match=cause):
        import_file(learner, BAD[cause])
    assert learner.export() == before


def test_a_file_over_the_limit_is_refused(tmp_path):
    with (tmp_path / "large.json").open("w+b") as file, pytest.raises(BadArchiveError, match="limit of 150 MB"):
        file.truncate(150_000_001)
        Learner().import_stream(file)


def test_any_edit_is_refused_or_gives_data_that_exports_and_imports_again():
    rng, learner, accepted = Random(1), Learner(), 0
    for _ in range(150):
        start = rng.randrange(len(EXPORT))
        patch = rng.choice([b"", b"0", b"null", b'"', b"\\u0000", b"\\ud800", b"9", b"[]"])
        with suppress(BadArchiveError):
            import_file(learner, EXPORT[:start] + patch + EXPORT[start + rng.randrange(3) :])
            accepted += 1
    assert 0 < accepted < 150
    assert import_file(Learner(), learner.export()).attempts >= 4
    assert learner.problem is None
