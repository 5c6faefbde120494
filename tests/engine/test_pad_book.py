"""The book of matches: its tally and its stored formats."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from engine.bezique.melds import MeldKind
from engine.cards import MalformedError
from engine.pad.book import EARLIER_MATCHES, PadBook, book_text, read_book
from engine.pad.entries import Ended, Extra, Marked, Played
from engine.pad.match import Written
from engine.rules import Game, parse_rules
from support.pad_entries import BEZIQUE, pad_of

FIXTURES = Path(__file__).parent / "fixtures"
NOW = datetime(2026, 3, 6, 23, 30, tzinfo=UTC)


def test_a_new_match_keeps_the_old_one_with_its_rules():
    old = pad_of("bela club", Played(0, (100, 62))).named(["Mi", "Vi"], [""] * 4, 1)
    book = PadBook(old).new_match("second", parse_rules("bela"), NOW)
    assert (book.pad.sides, book.pad.dealer, book.pad.lines) == (old.sides, 1, ())
    for number in range(EARLIER_MATCHES + 1):
        book = book.new_match(f"slip{number}", parse_rules("bela"), NOW)
    assert book.reopen("match", NOW) == PadBook(old)


def book_of_matches(*hours_ago):
    """A match that we won at each of these times, oldest first."""
    book = PadBook(pad_of("bela target=100"))
    for number, hours in enumerate(hours_ago):
        then = NOW - timedelta(hours=hours)
        book = replace(book, pad=book.pad.add(Written("0", Played(0, (100, 62)), then)))
        book = book.new_match(f"match{number}", book.pad.rules, then)
    return book


@pytest.mark.parametrize(
    ("hours_ago", "won"),
    [((168, 167, 1, 0), 2), ((9, 5, 1), 3), ((24, 23), 0), ((7,), 0), ((-1, 0), 2), ((168, *[1] * 14), 14)],
)
def test_the_tally_counts_back_to_the_last_long_pause(hours_ago, won):
    assert book_of_matches(*hours_ago).tally(NOW) == (won, 0)


def test_last_weeks_match_joins_the_tally_only_if_it_is_played_tonight():
    old = pad_of("bela target=200").add(Written("0", Played(0, (100, 62)), NOW - timedelta(days=7)))
    assert PadBook(old.add(Written("1", Ended(), NOW))).tally(NOW) == (0, 0)
    assert PadBook(old.correct("0", Played(0, (162, 0), sweep=0))).tally(NOW) == (0, 0)
    assert PadBook(old.add(Written("1", Played(0, (100, 62)), NOW))).tally(NOW) == (1, 0)


def test_the_second_saved_format_still_opens():
    book = read_book((FIXTURES / "pad-belote-v2.json").read_text(encoding="utf-8"), Game.BELOTE)
    assert [row.points for row in book.pad.rows] == [(170, 50), (0, 160), (160, 0), (-20, 324), (0, 0)]
    assert (book.pad.standing.winner, book.pad.lines[3].entry.note, book.tally(NOW)) == (1, "Coinché", (1, 1))
    assert book.next_rules(parse_rules("belote")) == parse_rules("belote declarations=true deals=12")
    assert {change.edit.kind for change in book.undoable} == {"added", "corrected", "removed", "put aside"}
    assert read_book(book_text(book)) == book


def test_an_old_pad_keeps_its_melds_after_the_last_trick():
    lines = Written("0", Marked(0, Extra.LAST_TRICK)), Written("1", BEZIQUE)
    assert replace(pad_of("bezique"), lines=lines).standing.totals == (50, 0)


def test_the_first_saved_format_still_opens():
    bela = read_book((FIXTURES / "pad-bela-v1.json").read_text(encoding="utf-8"), Game.BELA)
    assert (bela.pad.standing.totals, bela.pad.standing.winner, bela.pad.sides[1]) == ((502, 81), 0, "Đuro i Žana")
    assert (bela.earlier[0].standing.winner, bela.tally(NOW), json.loads(book_text(bela))["version"]) == (1, (0, 0), 2)
    bezique = read_book((FIXTURES / "pad-bezique-v1.json").read_text(encoding="utf-8"), Game.BEZIQUE)
    assert bezique.pad.standing.totals == (130, 90)
    assert [read_book(book_text(book), book.pad.rules.game) for book in (bela, bezique)] == [bela, bezique]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":2', '"version":3', "newer"),
        ('"at":null', '"at":"2026-03-06T20:00:00"', "damaged"),
        ('"agreement":null', '"agreement":{"own":"belote","agreed":"belote"}', "damaged"),
        ('"takers":0', '"takers":2', "damaged"),
        ("tie=fails", "tie=maybe", "damaged"),
        ('"id":"1"', '"id":"0"', "damaged"),
        ("}", "", "damaged"),
    ],
)
def test_a_bad_document_is_refused(old, new, cause):
    text = book_text(PadBook(pad_of("bela", Played(0, (100, 62)), Played(1, (62, 100)))))
    with pytest.raises(MalformedError, match=cause):
        read_book(text.replace(old, new), Game.BELA)


STORED_MARKS = {
    "marriage": 20,
    "royal marriage": 40,
    "plain sequence": 150,
    "sequence": 250,
    "bezique": 40,
    "double bezique": 500,
    "four aces": 100,
    "four kings": 80,
    "four queens": 60,
    "four jacks": 40,
    "seven": 10,
    "brisque": 10,
    "last trick": 10,
}


def test_no_mark_is_stored_under_an_unpinned_id():
    assert {what.value for what in (*MeldKind, *Extra)} == set(STORED_MARKS)


@pytest.mark.parametrize(("stored", "points"), STORED_MARKS.items())
def test_a_stored_mark_keeps_its_id_and_its_meaning(stored, points):
    document = json.loads(book_text(PadBook(pad_of("bezique"))))
    document["pad"]["lines"] = [{"id": "0", "entry": {"side": 1, "what": stored, "kind": "mark"}, "at": None}]
    book = read_book(json.dumps(document), Game.BEZIQUE)
    assert book.pad.standing.totals == (0, points)
    assert json.loads(book_text(book)) == document
