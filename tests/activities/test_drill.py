import json
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

from activities import settings
from activities.activity import Tap
from activities.address import Address, Route
from activities.game_night import game_night
from activities.practice import rounds
from activities.practice.dealing import ROUND_LENGTH
from activities.practice.drill import open_drill
from engine.cards import MalformedError, cards
from engine.rules import Game, parse_rules, rules_for
from lessons.catalogue import course, lesson, storage_key
from progress.values import now
from puzzles.catalogue import THEMES
from puzzles.exercise import Answer
from puzzles.puzzle import Puzzle, parse_puzzle
from puzzles.text import parse_exercise
from puzzles.trial import Trial
from support import golden
from support.activities import messages_in, new_visitor, offered, said, same_person, slots_of, tap
from support.drill_rounds import BELA, links, reloaded, status
from support.drills import (
    answered,
    drill_at,
    exercise_of,
    random_tap,
    slip,
    solve_many,
    solved,
    taps_for,
    without_reply,
    wrong_answer,
)
from support.searchers import NeverReady
from support.transcript import transcript
from words.render import card_text, speech

FIXTURES = Path(__file__).parent / "fixtures"
PARTNER = Puzzle("partner-winning", 1, parse_exercise(rules_for("bela", "club"), "legal S/KD 8D/AS 8S 7C"))
ENDING = Puzzle("ending", 2, parse_exercise(rules_for("belote"), "ending C/9C QD KH/JS QC 7S/TD TS 9S/QH 8C TH"))


@pytest.fixture
def visitor():
    return new_visitor()


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("query", [{"start": True}, {"theme": "ending"}, {"mode": "streak"}, {"mode": "daily"}])
@pytest.mark.slow
def test_a_drill_is_rebuilt_from_its_address_and_storage_after_any_tap(game, query):
    rng = Random(f"{game} {query}")
    drill = drill_at(new_visitor(rng.random()), game, **query)
    for _ in range(50):
        scene, again = drill.scene(), reloaded(drill)
        assert (again.position, without_reply(again.scene())) == (drill.position, without_reply(scene))
        assert all(speech(message) for message in messages_in((scene, drill.footer)) if message)
        assert drill.tapped(Tap("junk", ("AS",), (1,))) is drill
        drill = drill.tapped(random_tap(scene, rng))


@pytest.mark.parametrize("game", Game)
def test_a_round_reads_as_its_golden_transcript(visitor, game):
    drill = drill_at(visitor, game)
    lines = [transcript(drill.scene())]
    for number in range(ROUND_LENGTH):
        exercise = exercise_of(drill)
        traps = exercise.traps() if number % 2 else []
        taps = taps_for(exercise, traps[0][1]) if traps else []
        taps += [Tap("show")] if traps and number == 3 else taps_for(exercise, exercise.key)
        for one in (*taps, Tap("next")):
            drill = drill.tapped(one)
            lines += [" ".join(map(str, [">", one.action, *one.selected, *one.numbers])) + "\n"]
            lines += [transcript(drill.scene())]
    golden.check(f"drill-{game}", "".join(lines))


def test_a_round_ends_in_a_summary_and_another_can_begin(visitor):
    drill = drill_at(visitor, kind="meld")
    for number in range(1, 9):
        assert (status(drill), visitor.learner.settings().get("drilled.bela")) == (f"{number} of 8", None)
        drill = answered(drill)
        assert drill.scene().feedback.rule_href.startswith("./rules?game=bela&rule=")
        drill = tap(drill, "next")
    assert "8 of 8 right" in said(drill)
    assert visitor.learner.settings()["drilled.bela"] == "yes"
    assert status(tap(drill, "again")) == "1 of 8"


@pytest.mark.parametrize(("right", "counts"), [(3, False), (4, True)])
def test_a_round_counts_towards_game_night_once_half_of_it_is_right(visitor, right, counts):
    for one in map(lesson, course(Game.BELA).essential):
        for step in one.steps:
            visitor.learner.finish_step(storage_key(one, Game.BELA), step.id)
    drill = drill_at(visitor, theme="trump-nine")
    for number in range(8):
        drill = solved(drill, None if number < right else slip(drill))
    assert visitor.get(settings.drilled(Game.BELA)) is counts
    assert ("once you get half" in said(drill), "Start the rehearsal" in links(drill)) == (not counts, counts)


def test_a_round_on_an_idea_leads_to_strategy_and_not_to_a_first_trick(visitor):
    summary, _ = solve_many(drill_at(visitor, idea="draw-trumps"), ROUND_LENGTH)
    assert "lesson=strategy" in links(summary)["Next lesson"] and "Learn this idea" in links(summary)


def test_a_link_is_diagnosed_retried_and_kept_over_a_reload_without_touching_the_settings(visitor):
    drill = drill_at(visitor, puzzle=PARTNER.code)
    assert "club rules" in card_text(drill.scene().prompt)
    assert "select them first" in said(tap(drill, "check"))
    drill = tap(drill, "check", ["AS", "8S", "7C"])
    assert "Belote's rule" in said(drill)
    assert "Belote's rule" in said(reloaded(drill))
    drill = tap(reloaded(drill), "show")
    assert "even though your partner is winning" in said(drill)
    assert "Correct." in said(tap(tap(drill, "again"), "check", ["AS", "8S"]))
    mastery = visitor.learner.mastery()["bela", "partner-winning"]
    assert (mastery.attempts, mastery.misconception, visitor.learner.settings()) == (1, "partner-exempts", {})


def test_the_theme_is_named_only_after_the_answer(visitor):
    drill = drill_at(visitor, puzzle=PARTNER.code)
    assert (drill.footer.theme, answered(drill).footer.theme) == (None, THEMES[PARTNER.theme].title)


def test_taps_that_were_not_offered_change_nothing(visitor):
    drill = drill_at(visitor, None, puzzle=PARTNER.code)
    for action, selected in [("next", []), ("again", []), ("show", []), ("none", []), ("AS", []), ("check", ["KD"])]:
        after = tap(drill, action, selected)
        assert (after.position, offered(after.scene())) == (drill.position, ["AS", "8S", "7C", "check"])
    assert not visitor.learner.mastery()


def test_a_stale_tab_catches_up_and_answers_nothing(visitor):
    one = drill_at(visitor, "bezique")
    other = reloaded(one)
    one = solved(one)
    other = other.tapped(taps_for(exercise_of(other), exercise_of(other).key)[0])
    assert other.position == one.position and "another tab, so your tap did not count" in said(other)
    assert sum(mastery.attempts for mastery in visitor.learner.mastery().values()) == 1


def test_a_stale_tab_does_not_grade_a_puzzle_of_a_round_that_is_gone(visitor):
    stale = drill_at(visitor)
    fresh = reloaded(stale).round.restarted()
    assert answered(stale).round.position == fresh.position
    assert not visitor.learner.mastery()


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"game": "whist"}, "Unknown game"),
        ({"game": "bela", "theme": "<b>"}, "Unknown theme “<b>”"),
        ({"game": "bela", "theme": "twins"}, "does not arise in bela"),
        ({"game": "belote", "kind": "cards"}, "Unknown kind"),
        ({"game": "bela", "rule": "x"}, "Unknown rule"),
        ({"game": "bela", "mode": "link"}, "The modes are due, mistakes, daily, streak and worksheet."),
        ({"game": "bela", "kind": "legal", "level": "9"}, "Unknown level"),
        ({"game": "bela", "puzzle": PARTNER.code[:-9]}, "cut off"),
        ({"game": "belote", "puzzle": PARTNER.code}, "its puzzle is for bela"),
    ],
)
def test_a_bad_address_gets_its_cause(visitor, query, cause):
    with pytest.raises(MalformedError, match=cause):
        open_drill(Address.of(Route.PRACTICE, query), visitor)


def test_a_streak_runs_until_the_first_slip(visitor):
    drill, served = solve_many(drill_at(visitor, mode="streak"), 14)
    assert (served[0].level, served[-1].level) == (1, 3)
    drill = solved(drill, wrong_answer(exercise_of(drill)))
    assert said(drill) == "**Your streak ends at 14.** That is your best so far."
    assert visitor.learner.settings()["streak.bela"] == "14"


def test_a_streak_does_not_lower_the_best_that_another_tab_has_set(visitor):
    drill = drill_at(visitor, mode="streak")
    same_person(visitor).set(settings.best_streak(Game.BELA), 9)
    solved(drill)
    assert visitor.learner.settings()["streak.bela"] == "9"


def test_the_daily_puzzle_is_the_same_for_all_and_new_tomorrow(visitor, monkeypatch):
    moment = now()
    monkeypatch.setattr(rounds, "now", lambda: moment)
    today = drill_at(visitor, mode="daily").round.puzzle
    assert drill_at(new_visitor(5), mode="daily").round.puzzle == today
    moment += timedelta(days=1)
    assert drill_at(visitor, mode="daily").round.puzzle != today


def test_a_summary_survives_a_reload_but_not_an_invitation_to_start_or_a_long_break(visitor, monkeypatch):
    solve_many(drill_at(visitor), ROUND_LENGTH)
    assert "Round over" in said(drill_at(visitor))
    invited = drill_at(visitor, start=True)
    assert status(invited) == "1 of 8"
    solve_many(invited, ROUND_LENGTH)
    monkeypatch.setattr(rounds, "now", lambda: now() + timedelta(hours=1))
    assert status(drill_at(visitor)) == "1 of 8"


def test_an_invitation_to_start_is_acted_on_once(visitor):
    summary, _ = solve_many(drill_at(visitor, start=True), ROUND_LENGTH)
    assert summary.address.href == f"./practice?game=bela&at={summary.round.saved.id}"
    assert "Round over" in said(reloaded(summary))


def ended_streak(visitor):
    drill = solved(drill_at(visitor, mode="streak", start=True))
    return solved(drill, wrong_answer(exercise_of(drill)))


@pytest.mark.parametrize("start", [False, True])
@pytest.mark.parametrize("ended", [ended_streak, lambda visitor: solve_many(drill_at(visitor), ROUND_LENGTH)[0]])
def test_back_comes_to_the_same_summary_whatever_was_opened_since(visitor, monkeypatch, ended, start):
    summary = ended(visitor)
    back = summary.address.changed(start=start)
    monkeypatch.setattr(rounds, "now", lambda: now() + timedelta(hours=1))
    assert open_drill(back, same_person(visitor)).scene() == summary.scene()
    begun = solved(open_drill(summary.address.changed(at=None, start=True), visitor))
    returned = open_drill(back, same_person(visitor))
    assert returned.scene() == summary.scene()
    assert tap(returned, "again").position == begun.position


def test_two_puzzle_links_work_side_by_side_and_are_saved_only_once_answered(visitor):
    other = replace(PARTNER, exercise=parse_exercise(BELA, "legal S/KD 8D/AS 8S 7C"))
    tabs = [drill_at(same_person(visitor), puzzle=puzzle.code) for puzzle in (PARTNER, other)]
    assert not slots_of(visitor)
    tabs = [answered(tab) for tab in tabs]
    assert all("Correct." in said(tab) and "Correct." in said(reloaded(tab)) for tab in tabs)


def test_a_link_keeps_the_work_that_the_first_release_saved_on_it(visitor):
    released = fixture(1) | {"occasion": str(PARTNER), "puzzle": str(PARTNER), "count": 0, "results": []}
    visitor.learner.save("practice.bela.link", json.dumps(released), 0)
    drill = drill_at(visitor, puzzle=PARTNER.code)
    assert "Not quite" in said(drill)
    assert not reloaded(tap(answered(drill), "again")).round.solving.trial.answers


def test_an_invitation_in_mid_round_goes_on_with_the_round(visitor):
    held = solved(drill_at(visitor))
    invited = drill_at(visitor, start=True)
    assert invited.position == held.position and answered(invited).address == held.address


def test_new_rules_begin_a_new_round(visitor):
    solved(drill_at(visitor))
    assert status(drill_at(visitor)) == "2 of 8"
    visitor.set(settings.rules_of(Game.BELA), rules_for("bela", "club"))
    drill = drill_at(visitor)
    assert (status(drill), exercise_of(drill).rules) == ("1 of 8", rules_for("bela", "club"))


def test_an_ending_is_one_attempt_however_many_cards_tries_and_reloads_it_takes(visitor):
    ending = ENDING.exercise
    drill = tap(drill_at(visitor, "belote", puzzle=ENDING.code), "QD")
    assert not visitor.learner.mastery()
    assert reloaded(drill).scene() == replace(drill.scene(), lead_in=())
    drill = reloaded(tap(reloaded(drill), "9C"))
    assert "Not quite" in said(drill)
    assert "That is it" in said(answered(tap(drill, "again")))
    (mistake,) = visitor.learner.mistakes("belote", 5)
    assert (mistake.kind, mistake.answer, parse_puzzle(mistake.puzzle).exercise) == ("strategy", "QD 9C", ending)


def test_the_solver_is_loaded_only_for_a_decision_that_needs_it():
    visitor = new_visitor(searcher=NeverReady())
    puzzle = drill_at(visitor, theme="which-card").round.puzzle
    assert visitor.searcher.warm_ups == 0
    under_house_rules = replace(puzzle.exercise, rules=parse_rules("bela tie=held"))
    linked = drill_at(visitor, puzzle=replace(puzzle, exercise=under_house_rules).code)
    assert exercise_of(linked).searcher is visitor.searcher
    assert visitor.searcher.warm_ups == 1


def test_until_the_solver_is_ready_house_rules_get_a_preset_and_are_told():
    visitor = new_visitor(searcher=NeverReady())
    visitor.set(settings.rules_of(Game.BELA), parse_rules("bela partner_exempt=true"))
    assert "**basic rules**" in card_text(drill_at(visitor, theme="which-card").scene().prompt)


def test_a_hungarian_card_drill_links_to_its_lesson(visitor):
    drill = answered(drill_at(visitor, kind="cards", start=True))
    assert "lesson=hungarian-cards" in links(drill)["Read the lesson"]


def fixture(version):
    return json.loads((FIXTURES / f"round-v{version}.json").read_text("utf-8"))


def test_a_round_saved_in_version_1_opens_whole_and_goes_on(visitor):
    visitor.learner.save("practice.bela.need", json.dumps(fixture(1)), 0)
    drill = drill_at(visitor)
    exercise = exercise_of(drill)
    assert drill.round.saved.model_dump(mode="json") == fixture(1) | {"played": ""}
    assert (status(drill), drill.round.solving.trial) == ("2 of 8", Trial(exercise, (Answer(exercise.hand),)))
    assert "That is it" in said(answered(drill))
    assert json.loads(visitor.learner.load("practice.bela.need").text)["version"] == 2


def test_a_round_saved_in_version_2_opens_in_the_middle_of_its_ending(visitor):
    visitor.learner.save("practice.belote.need", json.dumps(fixture(2)), 0)
    drill = drill_at(visitor, "belote")
    assert drill.round.saved.model_dump(mode="json") == fixture(2)
    assert drill.round.solving.cards_played == cards("9C") and "Your turn" in said(drill)


@pytest.mark.parametrize(
    "damage", [{"version": 3}, {"puzzle": "1|x"}, {"answers": ["AH"]}, {"count": -1}, {"played": "AS"}]
)
def test_a_damaged_round_is_replaced(visitor, damage):
    visitor.learner.save("practice.belote.need", json.dumps(fixture(2) | damage), 0)
    assert status(drill_at(visitor, "belote")) == "1 of 8"


def test_a_slip_ends_a_streak_there_and_then(visitor):
    drill, _ = solve_many(drill_at(visitor, mode="streak"), 2)
    assert (status(drill), status(answered(drill))) == ("Streak: 2", "Streak: 3")
    drill = tap(reloaded(drill), "next")
    drill = answered(drill, wrong_answer(exercise_of(drill)))
    for shown in drill, reloaded(drill):
        assert (status(shown), offered(shown.scene())) == ("Streak over", ["next"])
        assert "ends your streak" in said(shown) and "Try again" not in said(shown)


def test_a_summary_leads_on_along_the_way_to_game_night(visitor):
    summary, _ = solve_many(drill_at(visitor), ROUND_LENGTH)
    night = game_night(Game.BELA, visitor)
    assert [button for button in summary.scene().buttons if button.primary] == [night.onward]
    assert card_text(night.standing) in said(summary)
