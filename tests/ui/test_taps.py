"""The server's side of the tap protocol. tests/browser/test_line.py has it on a bad line."""

import json

from progress.learner import Learner
from support.pages import deliver, open_page, run, scene
from support.panel import tap, text


def receipt(app):
    return json.loads(app.get("bidi_component")[0].proto.bytes)["receipt"]


def a_pad(learner):
    return open_page("table", learner, game="bezique")


def a_lesson():
    return open_page("learn", Learner(), game="bela", lesson="opening")


def test_a_tap_that_comes_again_is_answered_again_and_applied_once():
    app = open_page("table", Learner(), game="bela", tool="settle")
    lay, take_back = tap("card AH"), tap("back 0 AH")
    deliver(app, "settle", receipt(app), [lay, take_back])
    deliver(app, "settle", receipt(app), [lay])
    assert receipt(app)["taken"] == {lay["id"]: True}
    assert "AH" not in receipt(app)["address"]


def test_what_was_sent_to_a_lost_session_is_not_taken_by_the_next():
    learner = Learner()
    lost, new = a_pad(learner), a_pad(learner)
    before = text(new)
    deliver(new, "pad.bezique", receipt(lost), [tap("write mark 0 marriage")])
    assert receipt(new)["taken"] == {} and text(new) == before


def test_an_unreadable_tap_is_refused_and_holds_up_no_other():
    app = a_pad(Learner())
    bad, good = tap("names", name0=7), tap("write mark 0 marriage")
    deliver(app, "pad.bezique", receipt(app), [bad, good])
    assert receipt(app)["taken"] == {bad["id"]: False, good["id"]: True}


def test_the_table_refuses_a_tap_from_another_position():
    app = a_lesson()
    before, late = scene(app), tap("AS") | {"at": "0"}
    deliver(app, "lesson", receipt(app), [late])
    assert receipt(app)["taken"] == {late["id"]: False} and scene(app) == before


def test_each_whole_run_tells_the_browser_to_send_again():
    app = a_lesson()
    before = receipt(app)
    after = receipt(run(app))
    assert after["wholeRun"] != before["wholeRun"] and after["inbox"] == before["inbox"]
