import json
from datetime import timedelta

from sqlalchemy import event

from progress import tables
from progress.learner import Learner
from progress.problems import Problem
from support.saved import attempt, import_file, race


def fill(learner, mark):
    learner.set_setting("level", mark)
    learner.save("pad.bela", mark, 0)
    learner.replace_game("g", "bela", "guided", mark)
    learner.finish_step("lesson", mark)
    learner.publish("pad.bela")
    learner.record_attempt(attempt(1, False, answer=mark))


def test_two_tabs_keep_each_others_settings(tab):
    one, two = tab(), tab()
    assert one.settings() == two.settings() == {}
    one.set_setting("level", "steady")
    two.set_setting("deck.bela", "hungarian")
    one.set_setting("level", "expert")
    assert two.settings() == {"level": "expert", "deck.bela": "hungarian"}


def test_a_stale_tab_is_told_and_catches_up(tab):
    one, two = tab(), tab()
    assert one.load("game.bela") == ("", 0)
    first = one.save("game.bela", "dealt", 0)
    assert two.save("game.bela", "another deal", 0) is None
    assert one.save("game.bela", "played", first) == first + 1
    assert two.save("game.bela", "another card", first) is None
    assert two.load("game.bela") == ("played", first + 1)
    assert two.load("game.belote") == ("", 0)


def test_of_racing_saves_exactly_one_wins(tab):
    for _ in range(3):
        revision = tab().load("game.bela").revision
        results = race(lambda n, revision=revision: tab().save("game.bela", f"tab {n}", revision), 4)
        (winner,) = (n for n, result in enumerate(results) if result)
        assert tab().load("game.bela") == (f"tab {winner}", results[winner])


def test_saving_a_move_is_one_statement(tab, database):
    learner, statements = tab(), []
    revision = learner.save("game.bela", "dealt", 0)
    event.listen(database.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    learner.save("game.bela", "played", revision)
    assert len(statements) == 1


def test_a_tab_from_before_a_deletion_cannot_write_over_the_next_game(tab, monkeypatch):
    clock = iter([5_000_000, 9_000_000])
    monkeypatch.setattr("progress.values.time_ns", lambda: next(clock))
    old = tab().save("game.bela", "old", 0)
    tab().delete()
    assert tab().save("game.bela", "new", 0) > old
    assert tab().save("game.bela", "old, played on", old) is None


def test_any_text_stays_text(tab):
    learner, text = tab(), "Đurđa'); DROP TABLE slots; -- %s :name ♥\r\n"
    learner.save("pad.bela", text + "\0\ud800", 0)
    assert learner.load("pad.bela").text == text + "??"


def test_finished_games_are_kept_once_and_listed_newest_first(tab):
    learner = tab()
    learner.replace_game("1", "bela", "guided", "first")
    learner.replace_game("2", "belote", "guided", "second")
    learner.replace_game("3", "bela", "rehearsal", "third")
    learner.replace_game("1", "bela", "guided", "first")
    assert [game.record for game in learner.finished_games()] == ["third", "second", "first"]
    assert [game.id for game in learner.finished_games("bela", limit=1)] == ["3"]
    assert [game.id for game in learner.finished_games("bela", "guided")] == ["1"]


def test_steps_are_kept_once_with_the_latest_lesson_last(tab):
    for lesson, step in [("trumps", "a"), ("deal", "a"), ("trumps", "b"), ("deal", "a")]:
        tab().finish_step(lesson, step)
    assert list(tab().steps_done().items()) == [("deal", {"a"}), ("trumps", {"a", "b"})]


def test_attempts_add_up_to_mastery_once_each(tab):
    learner = tab()
    for number in range(12):
        assert learner.record_attempt(attempt(number, number != 10))
    assert not learner.record_attempt(attempt(3, False))
    learner.record_attempt(attempt(20, game="belote"))
    known = learner.mastery()["bela", "trump-nine"]
    assert (known.attempts, known.correct, known.recent) == (12, 11, (True,) * 8 + (False, True))
    assert learner.mastery()["belote", "trump-nine"].attempts == 1
    assert (learner.attempt("a3"), learner.attempt("a99")) == (attempt(3), None)
    assert known.recall(known.last + timedelta(days=90)) < known.recall(known.last + timedelta(days=2))


def test_right_answers_put_a_theme_off_and_a_diagnosed_mistake_brings_it_back(tab):
    def wait_after(made):
        tab().record_attempt(made)
        return tab().mastery()["bela", "trump-nine"].due - made.at

    waits = [wait_after(attempt(hour)) for hour in (0, 1, 72, 400)]
    assert waits == sorted(set(waits))
    assert waits[-1] > timedelta(days=7)
    assert wait_after(attempt(401, False)) == timedelta(minutes=10)
    assert wait_after(attempt(402, False, misconception="ace-high")) == timedelta(0)


def test_a_mistake_stays_until_that_puzzle_is_put_right(tab):
    learner = tab()
    for made in [attempt(1, False), attempt(2, False), attempt(3, False), attempt(4, False, game="belote")]:
        learner.record_attempt(made)
    learner.record_attempt(attempt(5, puzzle="puzzle 2"))
    learner.record_attempt(attempt(6, False, puzzle="puzzle 1"))
    assert [made.id for made in learner.mistakes("bela")] == ["a6", "a3"]
    assert [made.id for made in learner.mistakes("bela", limit=1)] == ["a6"]


def test_racing_tabs_leave_the_mastery_that_the_history_gives(tab):
    def answer(runner):
        numbers = [*range(6), *range(10 * runner + 10, 10 * runner + 14)]
        return sum(tab().record_attempt(attempt(number, number % 3 > 0)) for number in numbers)

    assert sum(race(answer, 3)) == 18
    rebuilt = Learner()
    import_file(rebuilt, tab().export())
    assert tab().mastery()["bela", "trump-nine"].attempts == 18
    assert (tab().mastery(), tab().mistakes("bela")) == (rebuilt.mastery(), rebuilt.mistakes("bela"))


def test_visitors_are_kept_apart_and_deleting_leaves_no_row(tab, database):
    first, second = tab("first"), tab("second")
    fill(first, "mine")
    before = first.export(), first.mastery(), first.mistakes("bela")
    assert json.loads(second.export()) == json.loads(Learner().export())
    assert (second.settings(), second.steps_done(), second.mastery()) == ({}, {}, {})
    assert (second.finished_games(), second.mistakes("bela"), second.attempt("a1")) == ([], [], None)
    assert second.save("pad.bela", "theirs", first.load("pad.bela").revision) is None
    fill(second, "theirs")
    second.record_attempt(attempt(2, puzzle="puzzle 1"))
    assert second.delete()
    assert (first.export(), first.mastery(), first.mistakes("bela")) == before
    for table in set(tables.metadata.tables.values()) - {tables.imports}:
        assert database.run(lambda db, table=table: {row.visitor for row in db.execute(table.select())}) == {"first"}


def test_a_finished_game_is_replaced_and_removed_under_its_id(tab):
    tab().replace_game("1", "bela", "guided", "won")
    first = tab().finished_game("1")
    tab().replace_game("1", "bela", "guided", "won")
    assert tab().finished_games() == [first]
    tab().replace_game("1", "bela", "guided", "lost")
    tab("second").remove_game("1")
    assert [game.record for game in tab().finished_games()] == ["lost"]
    tab().remove_game("1")
    assert (tab().finished_games(), tab().finished_game("1")) == ([], None)


def test_a_token_gives_one_slot_until_it_is_withdrawn(tab, database):
    keeping, cookieless = tab(), Learner(database, problem=Problem.COOKIES)
    keeping.save("pad.bela", "score", 0)
    keeping.save("pad.belote", "private", 0)
    token = keeping.publish("pad.bela")
    assert tab().publish("pad.bela") == tab().published("pad.bela") == token
    assert (tab().published("pad.belote"), tab("second").published("pad.bela")) == (None, None)
    assert tab("second").read_published(token) == cookieless.read_published(token) == "score"
    assert [cookieless.read_published(other) for other in ("", "\0", token[::-1])] == [None] * 3
    assert cookieless.publish("pad.bela") is None
    assert token.encode() not in keeping.export()
    keeping.withdraw("pad.bela")
    assert (keeping.published("pad.bela"), cookieless.read_published(token)) == (None, None)
    assert (again := keeping.publish("pad.bela")) != token
    keeping.delete()
    assert cookieless.read_published(again) is None


def test_only_the_newest_slots_that_were_never_played_are_kept(tab, monkeypatch):
    monkeypatch.setattr("progress.slots.MOST_DISPOSABLE_SLOTS", 2)
    learner, names = tab(), ["played", "kept", "old", "newer", "newest"]
    tab("second").save("old", "theirs", 0, disposable=True)
    learner.save("played", "a move", learner.save("played", "opened", 0, disposable=True))
    for name in names[1:]:
        learner.save(name, "opened", 0, disposable=True)
        learner.keep("kept")
    assert [name for name in names if not learner.load(name).text] == ["old"]
    assert tab("second").load("old").text == "theirs"
