import re
from base64 import b64decode
from dataclasses import replace
from random import Random

import pytest

from activities import settings, slots
from activities.address import Route, address
from activities.pad.activity import open_pad
from activities.pad.changes import PadChange
from activities.pad.saving import save_change
from engine.pad.book import read_book
from engine.rules import Game, parse_rules
from support.activities import new_visitor, same_person
from support.forms import after, any_tap, check_contract, form, markup, text
from words.message import Message
from words.render import speech
from words.voice import Deck


def pad_under(rules):
    visitor, rules = new_visitor(), parse_rules(rules)
    visitor.set(settings.rules_of(rules.game), rules)
    return open_pad(address(Route.TABLE, game=rules.game), visitor)


def other_tab(pad):
    return open_pad(address(Route.TABLE, game=pad.game), same_person(pad.visitor))


def deal(points, takers="0", **more):
    return form("write played", **{"match": "first", "form": "played", "side": takers, "share0": points, **more})


def saved_text(pad):
    return pad.visitor.load(slots.score_pad(pad.game)).text


def saved(pad):
    return read_book(saved_text(pad), pad.game).pad


@pytest.fixture
def pad():
    return pad_under("bela")


def test_a_deal_is_scored_shown_and_saved(pad):
    first = deal("70", declared1="50", pair0="1")
    pad = after(pad, first)
    assert "The takers are behind, 90 to 142" in text(pad) and pad.scene().accepted == first.id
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


def test_a_sweep_and_a_worthless_trick_are_told_apart(pad):
    after(pad, deal("162", sweep0="1"), deal("162", worthless="1"))
    assert [row.points for row in saved(pad).rows] == [(252, 0), (162, 0)]


def test_two_tabs_neither_lose_nor_double_a_line(pad):
    other, first = other_tab(pad), deal("100")
    after(pad, first, first, deal("110"))
    after(other, deal("120"))
    after(other_tab(pad), first)
    assert [row.points[0] for row in saved(pad).rows] == [100, 110, 120]


def test_a_change_is_made_again_when_another_tab_saves_first(pad):
    def rename(book):
        if not book.pad.lines:
            after(other_tab(pad), deal("100"))
        return PadChange(replace(book, pad=book.pad.named(["Mi", "Vi"], [""] * 4, 0)), Message("Names saved"))

    save_change(pad.visitor, Game.BELA, "another-tap", rename)
    assert (saved(pad).sides, saved(pad).standing.totals) == (("Mi", "Vi"), (100, 62))


def test_a_stale_tab_neither_writes_into_a_new_match_nor_undoes_in_it(pad):
    stale = after(other_tab(pad), deal("100"))
    after(pad, "new")
    assert "Another tab" in text(after(stale, deal("110"))) and "Another tab" in text(after(stale, "undo"))
    assert saved(pad).lines == ()


def test_a_tab_that_looks_again_catches_up_and_keeps_its_focus_and_undo(pad):
    first = deal("100")
    pad = after(pad, first, f"edit {first.id}")
    assert pad.scene().focus == "correction"
    after(other_tab(pad), deal("110"))
    pad = after(pad, "look")
    assert (pad.scene().standing.totals, pad.scene().focus) == ((210, 114), "")
    assert [row.points for row in saved(after(pad, "undo")).rows] == [(110, 52)]


def test_each_change_can_be_undone(pad):
    first = deal("100")
    pad = after(pad, first, deal("110"))
    before = saved(pad)
    for change in (deal("120"), deal("20", line=first.id), f"remove {first.id}", "new"):
        pad = after(pad, change)
        assert saved(pad) != before
        pad = after(pad, "undo", "undo")
        assert saved(pad) == before


def test_a_correction_opens_with_the_lines_own_answers(pad):
    first = deal("162", takers="1", worthless="1", declared0="20", pair1="1")
    drawn = markup(after(pad, first, f"edit {first.id}")).partition("pad-correction")[2]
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
    assert speech(after(pad_under(rules), form("names", side0=name), line).scene().victory.heading) == heading


def test_bezique_takes_one_tap_a_meld_and_a_count():
    marks = [form(f"write mark {mark}", match="first") for mark in ("0 royal marriage", "1 brisque", "1 seven")]
    pad = after(pad_under("bezique"), *marks, form("write counted", match="first", share1="7", side="0"))
    assert "You 140 Opponent 80 Deal 2 · Dealer: Opponent" in text(pad)


@pytest.mark.parametrize(("last_trick", "unfolds"), [(32, True), (24, False)])
def test_beziques_last_trick_unfolds_the_closing_count_if_it_ends_the_deal(last_trick, unfolds):
    pad, unfolded = pad_under(f"bezique last_trick={last_trick}"), 'class="fold" open'
    assert unfolded not in markup(pad)
    assert (unfolded in markup(after(pad, form("write mark 0 last trick", match="first")))) is unfolds


def test_names_stay_text(pad):
    pad.visitor.set(settings.deck_of(Game.BELA), Deck.HUNGARIAN)
    name = '"><i>**[KH]** queen {jack}'
    pad = after(pad, form("names", side0=name, player1=name), deal("100"))
    assert name not in markup(pad) and "<i>**" not in markup(pad)
    assert "Dealer: <bdi>&#34;&gt;&lt;i&gt;**[KH]** queen {jack}</bdi>" in markup(pad)
    assert f"{name} 100 They 62 Deal 2 · Dealer: {name}" in text(pad)
    assert name.replace('"', '""') in pad.scene().csv.content.decode()


def test_an_unreadable_pad_is_kept_until_it_is_replaced(pad):
    pad.visitor.save(slots.score_pad(Game.BELA), '{"version": 9}', 0)
    pad = after(pad, deal("100"), "new")
    assert "newer version" in text(pad) and saved_text(pad) == '{"version": 9}'
    assert b64decode(re.search('download="bela-pad.json" href="[^,]*,([^"]*)', markup(pad))[1]) == b'{"version": 9}'
    assert 'value="replace"' in markup(pad)
    assert "Deal 1" in text(after(pad, "replace"))


def test_a_readable_pad_is_never_replaced(pad):
    assert len(saved(after(pad, deal("100"), "replace")).lines) == 1


@pytest.mark.parametrize(
    "rules", ["bela club forced_call=false match_end=at_once target=400", "belote target=300", "bezique target=200"]
)
def test_any_walk_meets_the_contract(rules):
    def without_reply(scene):
        return replace(scene, last_change=None, can_undo=False, refusal=None, focus="", accepted="")

    pad, rng, seen = pad_under(rules), Random(rules), set()
    for _ in range(200):
        pad = after(pad, any_tap(pad, rng, side="01", share0=["7", "100", "x"], counted=["390"], side0=["", "Mi"]))
        check_contract(pad, open_pad, without_reply)
        seen |= {key.split()[0] for key in re.findall('data-part="([^"]*)"', markup(pad))}
    assert {"pad-line", "pad-correction", "pad-earlier"} <= seen
