"""Answers from lessons and play, the days practised, and the small database of a visitor without a cookie."""

import gc
import json
import weakref
from datetime import date, timedelta

import pytest
from sqlalchemy import event

from progress import limits, tables
from progress.archive import BadArchiveError
from progress.learner import Learner
from progress.rows import BATCH_ROWS, add_all, row_of
from support.saved import START, attempt, import_file, record

MIXED = [
    attempt(0, False, source="lesson", misconception="ace-always-highest"),
    attempt(1, source="play"),
    attempt(2, False, theme="sweep"),
    attempt(3, theme="sweep", puzzle="puzzle 2", aided=True),
    attempt(4, theme="tie", source="lesson", aided=True),
]


def picture(learner):
    return learner.mastery(), learner.mistakes("bela"), learner.days_practised(timedelta())


def test_where_and_how_an_answer_was_given_is_exported_imported_merged_and_deleted(tab):
    whole, halves = tab(), [Learner(), tab("second")]
    for number, one in enumerate(MIXED):
        whole.record_attempt(one)
        halves[number % 2].record_attempt(one)
    summed_up = {theme: (one.recent, one.missed_in) for (_, theme), one in whole.mastery().items()}
    assert summed_up == {"trump-nine": ((False, True), "lesson"), "sweep": ((False,), "drill")}
    assert (whole.mistakes("bela"), json.loads(whole.export())["version"]) == ([], 2)
    import_file(halves[1], halves[0].export())
    assert (picture(halves[1]), halves[1].export()) == (picture(whole), whole.export())
    assert whole.delete() and picture(whole) == ({}, [], frozenset())


def test_a_source_that_is_not_known_is_refused():
    learner = Learner()
    learner.record_attempt(MIXED[0])
    with pytest.raises(BadArchiveError, match="source"):
        import_file(Learner(), learner.export().replace(b'"lesson"', b'"dream"'))


def test_cards_are_known_again_only_by_their_own_visitor_and_their_whole_ending(tab):
    tab().record_attempt(attempt(0, puzzle="1|rules|winner H/AS"))
    endings = ["|winner H/AS", "|winner H/A_", "|winner H/A"]
    assert [tab().has_answered("bela", "trump-nine", ending) for ending in endings] == [True, False, False]
    assert not tab("second").has_answered("bela", "trump-nine", endings[0])


def test_answers_steps_and_games_each_make_a_day(tab, monkeypatch):
    learner = tab()
    tab("second").record_attempt(attempt(24 * 20))
    for hour in 0, 1, 23, 24 * 3:
        learner.record_attempt(attempt(hour))
    monkeypatch.setattr("progress.learner.now", iter([START + timedelta(days=5), START + timedelta(days=7)]).__next__)
    learner.finish_step("deal", "a")
    learner.replace_game("g", "bela", "guided", record(0))
    assert learner.days_practised(timedelta()) == {date(2025, 3, day) for day in (1, 4, 6, 8)}
    assert learner.days_practised(timedelta(hours=5.5)) == {date(2025, 3, day) for day in (1, 2, 4, 6, 8)}
    assert min(learner.days_practised(timedelta(hours=-1))) == date(2025, 2, 28)


def test_finished_games_come_in_pages(tab):
    for number in range(5):
        tab().replace_game(str(number), "bela", "guided", "")
    assert [[game.id for game in tab().finished_games(limit=2, skip=skip)] for skip in (2, 4)] == [["2", "1"], ["0"]]


def test_a_visitor_without_a_cookie_has_a_small_quota_and_leaves_nothing_behind(tab, monkeypatch):
    monkeypatch.setattr(limits, "QUOTA_BYTES_IN_MEMORY", 5_000)
    cookieless, ordinary = Learner(), tab()
    for number in range(60):
        ordinary.record_attempt(attempt(number))
    with pytest.raises(BadArchiveError, match="more than one visitor may keep"):
        import_file(cookieless, ordinary.export())
    for number in range(60):
        cookieless.record_attempt(attempt(number))
    assert cookieless.problem == "quota"
    closed, gone = cookieless._keeper.database.closed, weakref.ref(cookieless)
    del cookieless
    gc.collect()
    assert gone() is None and closed.is_set()


def test_a_history_that_shares_one_time_is_read_in_pages_without_sorting():
    learner, steps = Learner(), []
    entries = [row_of("guest", attempt(number, at=START)) for number in range(BATCH_ROWS * 20)]
    learner._keeper.database.run(lambda db: add_all(db, tables.attempts, entries))

    @event.listens_for(learner._keeper.database.engine, "before_cursor_execute")
    def count_steps(connection, *_):
        connection.connection.driver_connection.set_progress_handler(lambda: steps.append(1), 1000)

    assert len(json.loads(learner.export())["attempts"]) == len(entries)
    assert len(steps) * 1000 < 60 * len(entries)
