from html import unescape

from engine.rules import rules_for
from progress.learner import Learner
from progress.values import Attempt
from puzzles.puzzle import Puzzle, decode_puzzle
from puzzles.text import parse_exercise
from support.drills import taps_for, wrong_answer
from support.pages import html, open_page, run, scene, send

PARTNER = Puzzle("partner-winning", 1, parse_exercise(rules_for("bela", "club"), "legal S/KD 8D/AS 8S 7C"))


def test_the_footer_follows_each_tap():
    app = open_page("practice", game="bela", puzzle=PARTNER.code)
    assert "<span>Easy</span>" in html(app) and PARTNER.code in html(app)
    send(app, "check", ["AS", "8S"])
    assert "Correct." in scene(app)["message"]["html"]
    assert "<span>Is partner winning? · Easy</span>" in html(app)


def test_a_chosen_subject_offers_its_levels_and_other_rounds_do_not():
    page = unescape(html(open_page("practice", game="bela", kind="legal", level="2", start="1")))
    assert '<a href="./practice?game=bela&kind=legal&level=2" aria-current="page">Medium</a>' in page
    assert '<a href="./practice?game=bela&kind=legal">My level</a>' in page
    assert "My level" not in html(open_page("practice", game="bela"))


def test_a_rerun_at_the_address_that_was_opened_keeps_the_summary():
    app = open_page("practice", game="bela", mode="streak", start="1")
    exercise = decode_puzzle(html(app).split("puzzle=")[1].split('"')[0]).exercise
    for one in taps_for(exercise, wrong_answer(exercise)):
        send(app, one.action, one.selected, one.numbers)
    run(send(send(app, "show"), "next"))
    assert app.query_params["start"] and "Your streak ends" in scene(app)["message"]["html"]


def test_a_bad_address_gets_its_cause_and_a_way_on():
    page = html(open_page("practice", game="bela", theme="<b>"))
    assert "Unknown theme" in page and "“<bdi>&lt;b&gt;</bdi>”" in page and "<b>" not in page
    assert "./practice?game=bezique" in page


def test_progress_charts_mastery_and_names_the_next_thing():
    learner = Learner()
    assert "Next lesson" in html(open_page("progress", learner, game="bela"))
    for number in range(3):
        learner.record_attempt(Attempt(f"a{number}", "bela", "winner", "trump-nine", "gone", "9H", True))
    learner.record_attempt(Attempt("b", "bela", "legal", "overtrump", "gone", "7H", False, "any-trump-will-do"))
    learner.replace_game("g1", "bela", "rehearsal", "")
    page = html(open_page("progress", learner, game="bela"))
    assert "any trump will do" in page and page.index("What to mend") < page.index("Mastery by theme")
    assert "Go over <strong>Must you beat a trump?</strong>" in page
    assert (page.count('class="due"'), page.count("</span>60%"), page.count("record=g1")) == (1, 1, 1)
    assert "60%" not in html(open_page("progress", learner, game="belote"))
