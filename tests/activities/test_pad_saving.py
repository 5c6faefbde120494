"""The pad in two tabs, after a lost session, and when what was saved cannot be read."""

import re
from base64 import b64decode
from dataclasses import replace

import pytest

from activities import slots
from activities.address import Address
from activities.pad.activity import open_pad
from activities.pad.changes import PadChange
from activities.pad.saving import save_change
from engine.rules import Game
from support.activities import same_person
from support.forms import after, form, markup, text
from support.pad_forms import agree, deal, other_tab, pad_under, saved, saved_text, write
from words.message import Message


def woken(pad):
    """The same tab, once its session has been lost."""
    return open_pad(Address.read(pad.address.href), same_person(pad.visitor))


@pytest.fixture
def pad():
    return pad_under("bela")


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
    assert (pad.scene().overview.standing.totals, pad.scene().focus) == ((210, 114), "")
    assert [row.points for row in saved(after(pad, "undo")).rows] == [(110, 52)]


@pytest.mark.parametrize("gap", [lambda pad: pad, woken], ids=["at once", "after a lost session"])
def test_each_change_can_be_undone(pad, gap):
    first = deal("100")
    pad = after(pad, first, deal("110"))
    before = saved(pad)
    rare = write("penalty", side="0"), write("free", note="Kontra"), write("ended")
    for change in (deal("120"), *rare, deal("20", line=first.id), f"remove {first.id}", "new"):
        drawn = markup(pad := after(pad, change))
        pad = gap(pad)
        assert saved(pad) != before and markup(pad) == drawn and "pad-undo" in drawn
        pad = after(pad, "undo", "undo")
        assert saved(pad) == before


def test_every_kind_of_tap_that_is_sent_again_after_a_lost_session_is_applied_once(pad):
    first, second, third = deal("100"), deal("110"), write("penalty", side="0")
    taps = [first, second, third, form(f"undo {third.id}"), write("free", points0="5"), deal("20", line=first.id)]
    taps += [form(f"remove {second.id}"), form("names", side0="Mi", dealer="2"), agree(deals="12"), form("share")]
    taps += [form("withdraw"), form("share"), deal("90"), write("ended"), form("new"), form("reopen first")]
    for sent, tap in enumerate(taps, 1):
        asleep, pad = pad, after(pad, tap)
        before, scene = saved_text(pad), pad.scene()
        for resent in (after(woken(asleep), tap), after(other_tab(pad), *taps[:sent])):
            again = resent.scene()
            assert (saved_text(pad), again.link, again.refusal) == (before, scene.link, None)
            assert again.undo == scene.undo or tap.verb in ("share", "withdraw")


def test_an_unreadable_pad_is_kept_until_it_is_replaced(pad):
    pad.visitor.save(slots.score_pad(Game.BELA), '{"version": 9}', 0)
    pad = after(pad, deal("100"), "new")
    assert "newer version" in text(pad) and saved_text(pad) == '{"version": 9}'
    assert b64decode(re.search('download="bela-pad.json" href="[^,]*,([^"]*)', markup(pad))[1]) == b'{"version": 9}'
    assert 'value="replace"' in markup(pad)
    assert "Deal 1" in text(after(pad, "replace"))


def test_a_readable_pad_is_never_replaced(pad):
    assert len(saved(after(pad, deal("100"), "replace")).lines) == 1


def test_an_address_from_before_the_last_change_offers_no_undo_of_the_one_before(pad):
    before_the_answer = after(pad, deal("100"))
    latest = after(before_the_answer, deal("50"))
    assert woken(latest).scene().undo and not woken(before_the_answer).scene().undo
    assert len(saved(after(woken(before_the_answer), "undo")).lines) == 2
