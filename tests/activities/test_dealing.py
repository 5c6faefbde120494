"""The learner's turn to deal, the paper sheet, and Bezique's counters."""

from random import Random

import pytest

from activities.activity import Tap
from activities.exercise.solving import read_work, start_solving, work_text
from engine.rules import parse_rules
from puzzles.exercise import Answer
from puzzles.exercises.marker import COUNTERS, counters_for
from puzzles.text import parse_exercise
from support.activities import offered
from support.drills import without_reply
from ui.table.wire import encode
from words.render import card_text, speech
from words.voice import Deck

ROUND = "to1 to2 to3 to0"


def begun(rules, text, taps=""):
    solving = start_solving(parse_exercise(parse_rules(rules), text))
    for action in taps.split():
        assert action in offered(scene_of(solving))
        solving = solving.tapped(Tap(action))
    return solving


def scene_of(solving):
    return solving.scene(Deck.STANDARD)


def says(solving):
    return card_text(scene_of(solving).feedback.text)


@pytest.mark.parametrize(
    ("rules", "text", "taps", "held", "apart", "left"),
    [
        ("bela", "deal", f"shuffle cut to3 by3 {ROUND} by3 {ROUND} by2 {ROUND} stop to1", 6, 2, 0),
        ("belote", "deal KH", f"shuffle cut to3 by3 {ROUND} by2 {ROUND} turn stop to1", 5, 0, 12),
        ("belote", "deal KH", f"shuffle cut to3 by2 {ROUND} by3 {ROUND} turn stop to1", 5, 0, 12),
        ("belote", "deal KH/taker 2", "to2 to1 by3 to2 by2 to3 by3 to0 by3", 8, 0, 0),
        ("belote turn_up_to=dealer", "deal KH/taker 2", "to0 to1 by3 to2 by3 to3 by3 to0 by2", 8, 0, 0),
        ("bezique", "deal KH", "shuffle cut to1 by3 to1 to0 by2 to1 to0 by3 to1 to0 turn stop to1", 8, 0, 48),
    ],
)
def test_a_proper_deal_leaves_the_right_cards_at_every_seat(rules, text, taps, held, apart, left):
    solving = begun(rules, text, taps)
    scene = scene_of(solving)
    assert solving.trial.clean and offered(scene) == ["next"]
    assert ({(seat.backs, seat.apart) for seat in scene.seats}, scene.stock) == ({(held, apart)}, left)


@pytest.mark.parametrize(
    ("rules", "cutter", "first"),
    [("bela", "Left", "Right"), ("belote", "Right", "Left"), ("belote club", "Left", "Right")],
)
def test_the_cut_and_the_first_packet_follow_the_direction_of_play(rules, cutter, first):
    text = "deal" if rules == "bela" else "deal KH"
    seats = {speech(seat.name): seat.action for seat in scene_of(begun(rules, text, "shuffle cut")).seats}
    assert not begun(rules, text, f"shuffle cut {seats[cutter]} by3 {seats[first]}").trial.answers
    assert f"on your **{cutter.lower()}**" in says(begun(rules, text, f"shuffle cut {seats[first]}"))
    assert f"on your **{first.lower()}**" in says(begun(rules, text, f"shuffle cut to3 by3 {seats[cutter]}"))


@pytest.mark.parametrize(
    ("taps", "told"),
    [
        ("cut", "Shuffle first"),
        ("shuffle deal", "Offer the cut before you deal"),
        ("shuffle cut to0", "never cuts their own"),
        ("shuffle cut to3 by1", "**3, then 3**, and then **2** kept apart"),
        ("shuffle cut to3 by3 to1 to1", "give nobody two packets"),
        (f"shuffle cut to3 by3 {ROUND} stop", "still to be dealt"),
        (f"shuffle cut to3 by3 {ROUND} by3 {ROUND} by2 {ROUND} turn", "no card is turned up"),
    ],
)
def test_a_slip_is_explained_noted_and_taken_back(taps, told):
    slipped, before = begun("bela", "deal", taps), begun("bela", "deal", taps.rpartition(" ")[0])
    assert told in says(slipped) and len(slipped.trial.answers) == 1
    assert scene_of(slipped).seats == scene_of(before).seats


@pytest.mark.parametrize(("rules", "text"), [("bela", "deal"), ("belote", "deal KH/taker 1"), ("bezique", "deal KH")])
def test_a_deal_is_rebuilt_after_any_tap(rules, text):
    solving, rng = begun(rules, text), Random(1)
    while not solving.trial.over:
        solving = solving.tapped(Tap(rng.choice([one for one in offered(scene_of(solving)) if one != "show"])))
        rebuilt = read_work(solving.trial.exercise, work_text(solving))
        assert without_reply(scene_of(rebuilt)) == without_reply(scene_of(solving))
        assert len(work_text(solving)) < 2000
    assert solving.trial.solved and not solving.trial.clean


def test_a_fall_is_written_as_a_dash_under_mi_and_vi_and_added_to_the_totals():
    solving = begun("bela", "sheet after 100/62/H/we/90/declared they/50")
    panel = encode(scene_of(solving), "en")["panel"]
    assert ">Mi<" in panel and ">Vi<" in panel and panel.count("data-number") == len(scene_of(solving).numbers) == 4
    assert "Add it to what stood there" in says(solving.tapped(Tap("check", numbers=(0, 212, 0, 212))))
    assert "wrong way round" in says(solving.tapped(Tap("check", numbers=(212, 0, 312, 62))))
    assert not solving.tapped(Tap("check", numbers=(None,) * 4)).trial.answers
    written = solving.tapped(Tap("check", numbers=(None, 212, 100, 274)))
    assert written.trial.clean and "<td>–</td><td>212</td>" in encode(scene_of(written), "en")["panel"]


def test_a_french_sheet_follows_the_tables_rounding():
    solving = begun("belote rounding=tens", "sheet H/we/116")
    assert ">Nous<" in encode(scene_of(solving), "en")["panel"]
    assert solving.trial.exercise.key.numbers == (120, 50)


def test_the_counters_can_show_every_score_and_no_more_than_a_player_has_are_accepted():
    for score in range(0, 1000, 10):
        counts = dict(zip(COUNTERS, counters_for(score), strict=True))
        assert sum(value * count for value, count in counts.items()) == score
        assert all(counts[value] <= owned for value, owned in COUNTERS.items())
    marker = parse_exercise(parse_rules("bezique"), "marker 30/40")
    assert "only 4 worth 10" in speech(marker.grade(Answer(numbers=(0, 0, 0, 7))).consequence)
