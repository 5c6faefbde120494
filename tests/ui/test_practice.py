import json
from datetime import timedelta
from html import unescape

import pytest

from engine.rules import rules_for, rules_text
from lessons.catalogue import course, lesson
from progress.learner import Learner
from progress.values import Attempt, now
from puzzles.catalogue import THEMES, themes_for
from puzzles.exercise import Answer, Choose, Count, Pick
from puzzles.puzzle import Puzzle, decode_puzzle
from puzzles.text import parse_exercise
from puzzles.trial import Trial
from support.pages import actions, html, open_page, scene, send
from ui.practice import plan, rounds
from ui.practice.rounds import Round
from ui.practice.scenes import trial_scene
from ui.practice.topics import topic_of
from words.voice import Deck

BELA = rules_for("bela")
PARTNER = Puzzle("partner-winning", 1, parse_exercise(rules_for("bela", "club"), "legal S/KD 8D/AS 8S 7C"))


def shown(app):
    return decode_puzzle(html(app).split("puzzle=")[1].split('"')[0])


def give(app, answer):
    match shown(app).exercise.ask:
        case Pick(many=many) if answer.cards:
            codes = [*map(str, answer.cards)]
            return send(app, "check", codes) if many else send(app, codes[0])
        case Pick():
            return send(app, "none")
        case Count():
            return send(app, "check", numbers=answer.numbers)
        case Choose():
            return send(app, f"choose:{answer.choice}")


def said(app):
    return unescape(scene(app)["message"]["html"])


def round_of(learner, rules=BELA, deck=Deck.STANDARD, **query):
    return Round(learner, topic_of(query, rules, deck))


def solve(round_, first=None):
    """Answer the present puzzle, perhaps wrongly at first, and go on. Returns it."""
    puzzle = round_.puzzle
    for answer in filter(None, [first, puzzle.exercise.key]):
        round_.record(round_.trial.answered(answer))
    round_.advance()
    return puzzle


def slip(round_):
    return round_.puzzle.exercise.traps()[0][1]


def test_after_the_course_a_first_round_is_harder_and_wider():
    learner = Learner()
    for one in map(lesson, course(BELA.game).essential):
        for step in one.steps:
            learner.finish_step(one.id, step.id)
    round_ = round_of(learner)
    served = [solve(round_) for _ in range(rounds.LENGTH)]
    assert {puzzle.level for puzzle in served} == {2}
    assert {THEMES[puzzle.theme].kind for puzzle in served[:4]} == {"winner", "legal", "meld", "count"}


def test_a_round_ends_in_a_summary_and_another_can_begin():
    learner = Learner()
    app = open_page("practice", learner, game="bela", kind="meld")
    for number in range(1, 9):
        assert (scene(app)["status"], learner.settings().get("drilled.bela")) == (f"{number} of 8", None)
        give(app, shown(app).exercise.key)
        assert scene(app)["message"]["rule"].startswith("./rules?game=bela&rule=")
        send(app, "next")
    assert "8 of 8 right" in said(app)
    assert learner.settings()["drilled.bela"] == "yes"
    assert scene(send(app, "again"))["status"] == "1 of 8"


def test_a_link_is_diagnosed_retried_and_kept_over_a_reload_without_touching_the_settings():
    learner = Learner()
    app = open_page("practice", learner, game="bela", puzzle=PARTNER.code)
    assert "club rules" in scene(app)["prompt"]
    assert "select them first" in said(send(app, "check"))
    assert "Belote's rule" in said(send(app, "check", ["AS", "8S", "7C"]))
    app = open_page("practice", learner, game="bela", puzzle=PARTNER.code)
    assert "Belote's rule" in said(app)
    assert "even though your partner is winning" in said(send(app, "show"))
    assert "Correct." in said(send(send(app, "again"), "check", ["AS", "8S"]))
    mastery = learner.mastery()["bela", "partner-winning"]
    assert (mastery.attempts, mastery.misconception, learner.settings()) == (1, "partner-exempts", {})


def test_moves_that_were_not_offered_change_nothing():
    learner = Learner()
    app = open_page("practice", learner, puzzle=PARTNER.code)
    for action, selected in [("next", []), ("show", []), ("none", []), ("AS", []), ("check", ["KD"])]:
        assert actions(send(app, action, selected)) == ["AS", "8S", "7C", "check"]
    assert not learner.mastery()


def test_a_stale_tab_catches_up_and_answers_nothing():
    learner = Learner()
    one, other = (open_page("practice", learner, game="bezique") for _ in range(2))
    key = shown(one).exercise.key
    send(give(one, key), "next")
    assert shown(give(other, key)) == shown(one)
    assert sum(mastery.attempts for mastery in learner.mastery().values()) == 1


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"game": "whist"}, "Unknown game"),
        ({"game": "bela", "theme": "<b>"}, "Unknown theme “<b>”"),
        ({"game": "bela", "theme": "twins"}, "does not arise in bela"),
        ({"game": "belote", "kind": "cards"}, "Unknown kind"),
        ({"game": "bela", "mode": "link"}, "Unknown mode"),
        ({"game": "bela", "kind": "legal", "level": "9"}, "Unknown level"),
        ({"game": "bela", "puzzle": PARTNER.code[:-9]}, "cut off"),
        ({"game": "belote", "puzzle": PARTNER.code}, "its puzzle is for bela"),
    ],
)
def test_a_bad_address_gets_its_cause_and_a_way_on(query, cause):
    page = html(open_page("practice", Learner(), **query))
    assert cause in unescape(page)
    assert "<b>”" not in page
    assert "./practice?game=bezique" in page


def test_a_diagnosed_theme_comes_back_after_one_other_puzzle_with_new_cards():
    round_ = round_of(Learner())
    solve(round_)
    missed, between = solve(round_, slip(round_)), solve(round_)
    assert round_.puzzle.theme == missed.theme != between.theme
    assert round_.puzzle != missed


def test_a_learner_who_is_always_right_meets_every_needed_theme_and_harder_puzzles():
    round_, met = round_of(Learner(), rules_for("bezique")), []
    for _ in range(5):
        met += [solve(round_) for _ in range(rounds.LENGTH)]
        round_.restart()
    assert {puzzle.theme for puzzle in met} == {theme.id for theme in round_.topic.themes}
    assert (met[0].level, met[-1].level) == (1, 2)


def test_due_themes_come_before_new_ones():
    learner, long_ago = Learner(), now() - timedelta(days=30)
    learner.record_attempt(Attempt("1", "bela", "count", "sweep", "gone", "0 252", True, at=long_ago))
    assert round_of(learner).puzzle.theme == "sweep"


def test_hungarian_cards_and_declarations_are_scheduled_only_for_tables_that_use_them():
    def ids(rules, deck):
        return {theme.id for theme in topic_of({}, rules, deck).themes}

    assert "hungarian-names" in ids(BELA, Deck.HUNGARIAN) - ids(BELA, Deck.STANDARD)
    with_runs = rules_for("belote", "basic", {"declarations": True})
    assert "runs" in ids(with_runs, Deck.STANDARD) - ids(rules_for("belote"), Deck.STANDARD)


def test_a_mistake_is_retried_with_the_same_cards_until_it_is_right():
    learner = Learner()
    assert round_of(learner, mode="mistakes").puzzle is None
    drill = round_of(learner, theme="trump-nine")
    missed = solve(drill, slip(drill))
    retry = round_of(learner, mode="mistakes")
    assert (retry.length, solve(retry), retry.puzzle, learner.mistakes("bela")) == (1, missed, None, [])


def test_a_streak_runs_until_the_first_slip():
    learner = Learner()
    streak = round_of(learner, mode="streak")
    levels = [solve(streak).level for _ in range(14)]
    while not streak.puzzle.exercise.traps():
        levels.append(solve(streak).level)
    solve(streak, slip(streak))
    assert (levels[0], levels[-1], streak.puzzle) == (1, 3, None)
    assert streak.streak == rounds.best_streak(learner, BELA.game) == len(levels)


def test_the_daily_puzzle_is_the_same_for_all_and_new_tomorrow(monkeypatch):
    learner, moment = Learner(), now()
    monkeypatch.setattr(rounds, "now", lambda: moment)
    today = round_of(learner, mode="daily").puzzle
    assert round_of(Learner(), mode="daily").puzzle == today
    moment += timedelta(days=1)
    assert round_of(learner, mode="daily").puzzle != today


def test_a_summary_survives_a_reload_but_not_an_invitation_to_start_or_a_long_break(monkeypatch):
    learner = Learner()

    def finish():
        round_ = round_of(learner)
        while round_.puzzle:
            solve(round_)

    finish()
    assert "Round over" in said(open_page("practice", learner, game="bela"))
    assert scene(open_page("practice", learner, game="bela", start="1"))["status"] == "1 of 8"
    finish()
    monkeypatch.setattr(rounds, "now", lambda: now() + timedelta(hours=1))
    assert round_of(learner).puzzle


def test_new_rules_begin_a_new_round():
    learner, club = Learner(), rules_for("bela", "club")
    solve(round_of(learner))
    assert round_of(learner).saved.count == 1
    assert (round_of(learner, club).saved.count, round_of(learner, club).puzzle.exercise.rules) == (0, club)


SAVED_ROUND = {
    "version": 1,
    "id": "0123abcd",
    "occasion": rules_text(BELA),
    "count": 1,
    "results": [{"puzzle": "1|bela|trump-nine|1|winner H/AH 9H 7H TH", "right": False, "misconception": None}],
    "puzzle": "1|bela|partner-winning|1|legal S/KD 8D/AS 8S 7C",
    "dealt": "2026-01-02T03:04:05Z",
    "answers": ["AS 8S 7C"],
    "shown": False,
}


def test_a_round_saved_in_version_1_goes_on():
    learner = Learner()
    learner.save("practice.bela.need", json.dumps(SAVED_ROUND), 0)
    round_ = round_of(learner)
    exercise = round_.puzzle.exercise
    assert (round_.saved.count, round_.trial) == (1, Trial(exercise, (Answer(exercise.hand),)))


@pytest.mark.parametrize("damage", [{"version": 2}, {"puzzle": "1|x"}, {"answers": ["KH"]}, {"count": -1}])
def test_a_damaged_round_is_replaced(damage):
    learner = Learner()
    learner.save("practice.bela.need", json.dumps(SAVED_ROUND | damage), 0)
    assert round_of(learner).saved.count == 0


def test_progress_charts_mastery_and_names_the_next_thing():
    learner = Learner()
    assert "Open the lesson" in html(open_page("progress", learner, game="bela"))
    for number in range(3):
        learner.record_attempt(Attempt(f"a{number}", "bela", "winner", "trump-nine", "gone", "9H", True))
    learner.record_attempt(Attempt("b", "bela", "legal", "overtrump", "gone", "7H", False, "any-trump-will-do"))
    learner.finish_game("g1", "bela", "rehearsal", "")
    page = html(open_page("progress", learner, game="bela"))
    assert "Go over <strong>Must you beat a trump?</strong>" in page
    assert (page.count('class="due"'), page.count("</span>60%"), page.count("record=g1")) == (1, 1, 1)
    assert "60%" not in html(open_page("progress", learner, game="belote"))


def test_mastery_fades_and_falls_due():
    learner = Learner()
    learner.record_attempt(Attempt("a", "bela", "winner", "trump-nine", "gone", "9H", True))
    known, later = plan.known_themes(learner, BELA), now() + timedelta(days=60)
    assert plan.strength(known["trump-nine"], later) < plan.strength(known["trump-nine"], now())
    assert [len(plan.due_themes(themes_for(BELA), known, time)) for time in (now(), later)] == [0, 1]


def test_a_scoring_question_without_cards_shows_its_figures_and_no_trump():
    drawn = trial_scene(Trial(parse_exercise(BELA, "score H/we/100")), Deck.STANDARD)
    assert "<td>100</td><td>62</td>" in drawn.panel and "100" not in drawn.prompt and drawn.trump is None
    assert trial_scene(Trial(parse_exercise(BELA, "score H/we/100/pair we")), Deck.STANDARD).trump


def test_a_hungarian_card_drill_links_to_its_lesson():
    app = open_page("practice", Learner(), game="bela", kind="cards", start="1")
    give(app, shown(app).exercise.key)
    assert "lesson=hungarian-cards" in json.dumps(scene(app))
