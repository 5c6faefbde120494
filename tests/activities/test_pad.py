import re
from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from activities import settings
from activities.pad.activity import open_pad
from engine.rules import Game, parse_rules
from progress import values
from support.forms import after, any_tap, check_contract, form, markup, text
from support.pad_forms import agree, deal, other_tab, pad_under, saved, saved_text, write
from words.render import speech
from words.voice import Deck


@pytest.fixture
def pad():
    return pad_under("bela")


def test_a_deal_is_scored_shown_and_saved(pad):
    first = deal("70", declared1="50", pair0="1")
    pad = after(pad, first)
    assert (
        "The takers are behind, so their points go to the defenders" in text(pad) and pad.scene().accepted == first.id
    )
    assert "We 0 They 232 Deal 2 · Dealer: Player on your right" in text(other_tab(pad))


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        (deal("170"), "170 trick points"),
        (deal("", share1="170"), "170 trick points"),
        (deal("<b>9"), "“<b>9” cannot be a count"),
        (deal("²"), "cannot be a count"),
        (deal("9" * 3000), "cannot be a count"),
        (deal(""), "Type one side's trick points"),
        (deal("90", takers=""), "side that chose trumps"),
        (deal("90", pair0="1", pair1="1"), "Both sides cannot have the pair"),
        (deal("162"), "Did the side with no points win a trick?"),
        (deal("162", sweep0="1", sweep1="1"), "Only one side"),
        (deal("90", line="gone"), "has been removed"),
        (form("write mark 0 marriage", match="first"), "cannot be written"),
        (deal("252", share1="30"), "252 trick points"),
        (write("penalty"), "side that was at fault"),
        (write("free"), "Type the points, or a note"),
        (write("free", points0="2 x 162"), "“2 x 162” is not a whole number"),
        (write("free", note="W" * 101), "up to 100 characters"),
        (agree(deals="101"), "from 0 to 100"),
        (form("undo nothing"), "can no longer be undone"),
        (form("reopen nothing"), "no longer on the pad"),
        (form("names", side0="W" * 41), "up to 40 characters"),
    ],
)
def test_a_refusal_names_its_cause_once_and_saves_nothing(pad, wrong, cause):
    pad = after(pad, wrong)
    assert text(pad).count(cause) == 1 and saved_text(pad) == ""
    assert f'data-focus="{pad.scene().focus}"' in markup(pad) and pad.scene().accepted == ""


def test_a_refusal_is_shown_in_its_form_unless_another_tab_has_taken_that_away(pad):
    first = deal("100")
    pad = after(pad, first, f"edit {first.id}", deal("170", line=first.id, form=f"played{first.id}"))
    scene = pad.scene()
    assert scene.refusal_in(f"played{first.id}") and not scene.refusal_in("played") and not scene.page_refusal
    after(other_tab(pad), f"remove {first.id}")
    assert "170 trick points" in speech(pad.scene().page_refusal)


def test_a_sweep_is_named_in_the_list_of_lines(pad):
    lines = after(pad, deal("100"), deal("162", sweep0="1")).scene().overview.lines
    assert [speech(line.label) for line in lines] == ["Štiglja", "Made"]


def test_a_sweep_and_a_worthless_trick_are_told_apart(pad):
    after(pad, deal("162", sweep0="1"), deal("162", worthless="1"))
    assert [row.points for row in saved(pad).rows] == [(252, 0), (162, 0)]


def test_a_correction_opens_with_the_lines_own_answers(pad):
    first = deal("162", takers="1", worthless="1", declared0="20", pair1="1")
    drawn = markup(after(pad, first, f"edit {first.id}")).partition("pad-correction")[2].partition("pad-rare")[0]
    ticked = re.findall(r'name="(\w+)" value="(\w+)"[^>]* checked', drawn)
    assert ticked == [("side", "1"), ("pair1", "1"), ("worthless", "1")]
    assert 'value="162"' in drawn and 'value="20" selected' in drawn and "<div data-if-all>" in drawn


def test_a_match_keeps_its_rules_and_the_next_takes_the_new_ones():
    first = deal("100")
    pad = after(pad_under("bela target=501"), first)
    pad.visitor.set(settings.rules_of(Game.BELA), parse_rules("bela club"))
    assert "Target 501" in text(pad) and "keeps the house rules that it began with" in text(pad)
    pad = after(pad, f"remove {first.id}")
    assert pad.rules == parse_rules("bela club")
    pad = after(pad, "undo")
    assert pad.rules == parse_rules("bela target=501")
    pad = after(pad, "new")
    assert "Target 1001" in text(pad) and "We 100 , They 62 House rules, unfinished" in text(pad)


def test_the_rarer_lines_are_offered_only_under_their_rules(pad):
    rare = ("write passed", "write out", "write belot")
    assert not any(action in markup(pad) for action in rare)
    pad = pad_under("bela club forced_call=false match_end=at_once target=100")
    assert all(action in markup(pad) for action in rare)
    pad = after(pad, form("write passed", match="first"), form("write out", match="first", side="1", counted="104"))
    assert "They win the match" in text(pad)
    assert "We win the match" in text(after(pad, "undo", form("write belot", match="first", side="0")))


@pytest.mark.parametrize(
    ("rules", "name", "line", "heading"),
    [
        ("bela target=100", "We", deal("110"), "Match winner: We"),
        ("bela target=100", "Mi", deal("20", takers="1"), "They win the match"),
        ("bezique target=10", "", form("write mark 0 seven", match="first"), "You win the match"),
        ("bezique target=10", "", form("write mark 1 seven", match="first"), "Match winner: Opponent"),
    ],
)
def test_only_a_side_with_no_name_of_its_own_is_said_to_win(rules, name, line, heading):
    assert speech(after(pad_under(rules), form("names", side0=name), line).scene().overview.result.heading) == heading


def test_bezique_takes_one_tap_a_meld_and_a_count():
    marks = [form(f"write mark {mark}", match="first") for mark in ("0 royal marriage", "1 brisque", "1 seven")]
    pad = after(pad_under("bezique"), *marks, form("write counted", match="first", share1="7", side="0"))
    assert "You 140 Opponent 80 Deal 2 · Dealer: Opponent" in text(pad)


def test_beziques_last_trick_leads_to_the_count_and_a_late_meld_is_not_filed_under_the_old_deal():
    pad = after(pad_under("bezique"), write("mark 0 last trick"))
    assert pad.scene().focus == "entry" and "mark 0 marriage" not in markup(pad)
    count = pad.scene().forms[0]
    assert (count.id, count.fold, count.fields.last_trick) == ("count", None, 0)
    pad = after(pad, write("mark 1 marriage", form="marks"))
    assert "End the deal first" in text(pad) and len(saved(pad).lines) == 1
    pad = after(pad, write("counted", side="0", share0="9"), write("mark 1 marriage"))
    assert "Marriage Deal 2" in text(pad)


def test_the_count_is_filled_in_once_every_brisque_is_marked():
    pad = after(pad_under("bezique"), *(write(f"mark {int(n < 6)} brisque") for n in range(16)))
    assert after(pad, write("mark 0 last trick")).scene().forms[0].fields.brisques == (10, 6)


def test_the_winner_of_trick_24_can_still_meld():
    pad = after(pad_under("bezique last_trick=24"), write("mark 0 last trick"), write("mark 0 marriage"))
    assert saved(pad).standing.totals == (30, 0) and "mark 0 marriage" in markup(pad)


@pytest.mark.parametrize(
    ("rules", "typed", "question", "points"),
    [
        ("bela", {"share0": "252"}, "252 is the score for all eight tricks", (252, 0)),
        ("bela", {"share0": "0", "share1": " 252"}, "252 is the score for all eight tricks", (0, 252)),
        ("bela sweep=262", {"share0": "262"}, "262 is the score for all eight tricks", (262, 0)),
        ("belote", {"share0": "252", "pair0": "1"}, "they score 250, not 252", (270, 0)),
    ],
)
def test_a_sweeps_score_typed_as_trick_points_is_offered_as_a_sweep(rules, typed, question, points):
    pad = after(pad_under(rules), write("played", side="0", **typed))
    assert question in text(pad) and 'value="write swept"' in markup(pad) and "note bad" not in markup(pad)
    assert saved_text(pad) == ""
    assert saved(after(pad, write("swept", side="0", **typed))).standing.totals == points


def test_a_sweep_needs_no_question_once_it_is_ticked_and_the_offer_follows_a_changed_box(pad):
    after(pad, deal("252", sweep0="1"), write("swept", side="0", share0="152"))
    assert [row.points for row in saved(pad).rows] == [(252, 0), (152, 10)]


def test_two_forms_that_arrive_together_are_both_emptied(pad):
    taps = deal("100"), write("penalty", side="0")
    assert after(pad, *taps).scene().accepted.split() == [tap.id for tap in taps]


def test_a_penalty_gives_the_other_side_everything(pad):
    pad = after(pad, write("penalty", side="0", fault="card", declared="200"))
    assert "We 0 They 362 Deal 2" in text(pad) and "Illegal card Deal 1 We: 0 total 0" in text(pad)
    assert 'name="declared"' not in markup(pad_under("belote declarations=true"))


@pytest.mark.parametrize(
    ("typed", "points"), [("", 0), ("–", 0), (" +40 ", 40), ("-20", -20), ("− 20", -20), ("1 296", 1296)]
)
def test_a_free_line_takes_points_as_people_type_them(pad, typed, points):
    pad = after(pad, write("free", points0=typed, points1="324", note=" Kontra\n pad "))
    assert saved(pad).standing.totals == (points, 324) and "Kontra pad Deal 1" in text(pad)


@pytest.mark.parametrize(
    ("kind", "fields", "own_answer", "corrected", "said"),
    [
        ("penalty", {"side": "0", "fault": "misdeal"}, 'aria-label="Misdeal" checked', {"side": "1"}, "We 262"),
        ("free", {"points0": "-5", "note": "Oops"}, 'value="Oops"', {"points0": "5", "whole": "1"}, "Deal 3 ·"),
        ("ended", {"winner": "1"}, 'value="1" selected', {"winner": ""}, "100 to 62 after 1 deal."),
    ],
)
def test_a_rarer_line_is_corrected_and_removed_like_any_other(pad, kind, fields, own_answer, corrected, said):
    line = write(kind, **fields)
    pad = after(pad, deal("100"), line, f"edit {line.id}")
    assert own_answer in markup(pad).partition("pad-correction")[2].partition("pad-rare")[0]
    pad = after(pad, write(kind, line=line.id, **corrected))
    assert said in text(pad)
    assert "We 100 They 62 Deal 2" in text(after(pad, f"remove {line.id}"))


@pytest.mark.parametrize(
    ("taps", "result"),
    [
        ([deal("20"), write("belot", side="0")], "We win the match Belot: all eight cards"),
        ([deal("100"), write("ended", winner="1")], "They win the match The table agreed"),
        ([deal("100"), deal("62", takers="1"), write("ended")], "The match is drawn Both totals are 162."),
        ([agree(deals="2"), deal("100"), deal("100")], "We win the match 200 to 124 after 2 deals."),
    ],
)
def test_the_result_says_how_the_match_ended(taps, result):
    pad = after(pad_under("bela club"), *taps)
    assert result in text(pad) and pad.scene().forms == ()


@pytest.mark.parametrize(("rules", "written"), [("bela", "takers – total 0"), ("belote", "takers 0 total 0")])
def test_a_fall_is_a_dash_in_bela(rules, written):
    assert written in text(after(pad_under(rules), deal("70")))


def test_the_tally_is_of_this_evening(monkeypatch):
    pad = pad_under("bela target=100")
    assert "Matches" not in text(pad)
    for points in ("100", "20", "110"):
        pad = after(pad, deal(points, match=pad.scene().match), "new")
    assert "Matches 2–1" in text(pad)
    next_week = values.now() + timedelta(days=7)
    monkeypatch.setattr(values, "now", lambda: next_week)
    assert "Matches" not in text(pad)
    assert "Matches 0–1" in text(after(pad, deal("20", match=pad.scene().match)))


def test_declarations_and_deals_are_agreed_in_mid_match_and_change_no_line_and_no_setting():
    pad = after(pad_under("belote target=200"), deal("100"), deal("110"))
    assert "We win" in text(pad)
    pad = after(pad, agree(declarations="1", deals="12"), deal("100", declared0="50"))
    assert [row.points for row in saved(pad).rows] == [(100, 62), (110, 52), (150, 62)]
    assert "12 deals We 360 They 176 Deal 4 of 12" in text(pad) and "Target" not in text(pad)
    assert pad.visitor.rules(Game.BELOTE) == parse_rules("belote target=200") and not pad.scene().rules_note
    assert "That would change what deal 3 scored" in text(after(pad, agree(deals="12")))


def test_what_is_agreed_holds_before_the_first_line_and_after_the_match_until_the_settings_change_it():
    pad = after(pad_under("belote"), agree(declarations="1", deals="12"))
    assert other_tab(pad).rules == parse_rules("belote declarations=true deals=12")
    pad = after(pad, deal("100"), "new")
    assert "Deal 1 of 12" in text(pad)
    pad.visitor.set(settings.rules_of(Game.BELOTE), parse_rules("belote club deals=10"))
    assert pad.rules == parse_rules("belote club declarations=true deals=10")


def test_names_stay_text(pad):
    pad.visitor.set(settings.deck_of(Game.BELA), Deck.HUNGARIAN)
    name = '"><i>**[KH]** queen {jack}'
    pad = after(pad, form("names", side0=name, player1=name), deal("100"))
    assert name not in markup(pad) and "<i>**" not in markup(pad)
    assert "Dealer: <bdi>&#34;&gt;&lt;i&gt;**[KH]** queen {jack}</bdi>" in markup(pad)
    assert f"{name} 100 They 62 Deal 2 · Dealer: {name}" in text(pad)
    assert name.replace('"', '""') in pad.scene().csv.content.decode("utf-16")
    pad = after(pad, form("names"), write("free", note=name))
    assert "<i>**" not in markup(pad) and f"Free line: {name}" in text(pad)


@pytest.mark.parametrize(
    "rules", ["bela club forced_call=false match_end=at_once target=400", "belote target=300", "bezique target=200"]
)
@pytest.mark.slow
def test_any_walk_meets_the_contract(rules):
    def without_reply(scene):
        return replace(
            scene, last_change=scene.last_change if scene.undo else None, refusal=None, focus="", accepted=""
        )

    pad, rng, seen = pad_under(rules), Random(rules), set()
    typed = {"side": "01", "share0": ["7", "100", "252", "x"], "counted": ["390"], "side0": ["", "Mi"]}
    typed |= {"points0": ["-20", "90"], "whole": ["", "1"], "deals": ["", "3"], "declarations": ["", "1"]}
    for _ in range(120):
        pad = after(pad, any_tap(pad, rng, **typed))
        check_contract(pad, open_pad, without_reply)
        seen |= {key.split()[0] for key in re.findall('data-part="([^"]*)"', markup(pad))}
    assert {"pad-line", "pad-correction", "pad-earlier"} <= seen
