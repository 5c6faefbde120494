import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import pytest

from engine.belote.declarations import declarations_in
from engine.belote.scoring import tally_of
from engine.bezique.melds import MeldKind
from engine.cards import MalformedError
from engine.layout import shuffled
from engine.match import Match
from engine.pad.belote import declaration_totals
from engine.pad.book import EARLIER_MATCHES, PadBook, book_text, read_book
from engine.pad.entries import Belot, Counted, Ended, Extra, Free, Marked, Passed, Penalty, Played, WentOut
from engine.pad.match import Pad, Written
from engine.reasons import Rule
from engine.rules import Game, parse_rules
from engine.tricks import side_of
from words.pad import keepers_names
from words.render import speech

FIXTURES = Path(__file__).parent / "fixtures"
NOW = datetime(2026, 3, 6, 23, 30, tzinfo=UTC)
EXTRAS = {Rule.BRISQUE: Extra.BRISQUE, Rule.SEVEN: Extra.SEVEN, Rule.LAST_TRICK: Extra.LAST_TRICK}


def pad_of(rules, *entries):
    pad = Pad("match", parse_rules(rules))
    for number, entry in enumerate(entries):
        pad = pad.add(Written(str(number), entry))
    return pad


def random_deals(rules, seed):
    rng = Random(seed)
    match = Match.start(rules, shuffled(rules, 0, rng))
    for _ in range(100):
        while not match.deal.over:
            actions = match.deal.view(match.deal.turn).actions()
            eager = rng.random() < 0.7 and match.deal.phase != "play"
            match = match.apply(actions[-1 if match.deal.phase == "bid" else 0] if eager else rng.choice(actions))
        yield match.deal
        if match.deal.winner is not None:
            return
        match = match.next_deal(shuffled(rules, match.deal.first, rng))
    pytest.fail("The match does not end.")


def entries_of(deal):
    """What someone at the table would write down."""
    if deal.rules.game is Game.BEZIQUE:
        for line in deal.lines:
            side, reason = int(line.points[1] > 0), line.reason
            what = EXTRAS.get(reason.rule)
            yield from [Marked(side, what or MeldKind(reason.case))] * (
                len(reason.cards) if what is Extra.BRISQUE else 1
            )
        if len(deal.tricks) == 32:
            won = [card for trick in deal.tricks if trick.winner == 0 for card in trick.cards]
            mine = sum(card.rank in "AT" for card in won)
            yield Counted((mine, 16 - mine), deal.tricks[deal.rules.last_trick - 1].winner)
    elif deal.taker is None:
        yield Passed()
    elif len(deal.tricks) < 8:
        yield WentOut(deal.winner, deal.totals[deal.winner] - deal.before[deal.winner])
    else:
        pair = None if deal.pair_seat is None else side_of(deal.pair_seat)
        declared = deal.contest.points if deal.contest else (0, 0)
        tally = tally_of(deal.rules, deal.trump, side_of(deal.taker), deal.tricks, declared, pair)
        yield Played(tally.takers, tally.tricks, declared, (pair == 0, pair == 1), tally.sweep)


@pytest.mark.parametrize(
    "rules",
    [
        "belote club declarations=true",
        "belote club rounding=tens deals=4",
        "bela basic forced_call=false tie=held",
        "bela forced_call=false match_end=at_once target=200 deals=3 sweep=262",
        "bela club match_end=at_once target=501",
        "bezique basic match_end=after_deal target=500",
        "bezique club last_trick=24 target=500",
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_a_pad_follows_a_match_played_on_the_engine(rules, seed):
    pad = pad_of(rules)
    for deal in random_deals(pad.rules, seed):
        assert pad.dealer == deal.dealer
        for entry in entries_of(deal):
            if pad.standing.winner is None:
                pad = pad.add(Written(str(len(pad.lines)), entry))
        assert pad.standing.winner == deal.winner
        if deal.winner is None or not deal.rules.ends_at_once:
            assert pad.standing.totals == deal.totals


def test_held_points_add_up_survive_a_pass_and_go_to_the_next_winners():
    pad = pad_of("belote club", Played(0, (81, 81)), Passed(), Played(1, (81, 81)), Played(0, (100, 62)))
    assert [row.after.held for row in pad.rows] == [81, 81, 162, 0]
    assert pad.standing.totals == (81 + 100 + 162, 81 + 62)


def test_held_points_lapse_when_the_match_ends():
    assert pad_of("belote club target=80", Played(0, (81, 81))).standing.held == 0


def test_a_trick_worth_nothing_prevents_the_sweep():
    assert pad_of("bela club", Played(0, (162, 0), (0, 20))).standing.totals == (162, 20)
    assert pad_of("bela club", Played(0, (162, 0), (0, 20), sweep=0)).standing.totals == (252, 0)


def test_a_belot_wins_from_behind():
    assert pad_of("bela club", Played(0, (100, 62)), Belot(1)).standing.winner == 1


def test_takers_who_reach_the_target_at_once_win_before_they_can_fall():
    deals = Played(0, (130, 32)), Played(0, (70, 92))
    assert pad_of("bela match_end=at_once target=200", *deals).standing.winner == 0
    assert pad_of("bela target=200", *deals).standing.winner is None


def test_declarations_without_a_trick_do_not_reach_the_target():
    pad = pad_of("bela match_end=at_once target=200 trickless=void", Played(0, (162, 0), (0, 200), sweep=0))
    assert pad.standing.winner == 0


BEZIQUE, DOUBLE = Marked(0, MeldKind.BEZIQUE), Marked(0, MeldKind.DOUBLE_BEZIQUE)


@pytest.mark.parametrize(
    ("rules", "entries", "cause"),
    [
        ("bela", [Played(0, (170, -8))], "170 trick points"),
        ("bela", [Played(0, (90, 70))], "add up to 160"),
        ("bela", [Played(0, (161, 1))], "exactly 1"),
        ("bela", [Played(0, (100, 62), pair=(True, True))], "Both sides cannot have the pair"),
        ("bela", [Played(0, (100, 62), (20, 50))], "Only one side"),
        ("bela", [Played(0, (100, 62), (30, 0))], "exactly 30"),
        ("bela", [Played(0, (100, 62), sweep=0)], "all 162"),
        ("belote", [Played(0, (100, 62), (20, 0))], "no declarations"),
        ("bela", [Passed()], "dealer must"),
        ("bela", [Belot(0)], "worth 100"),
        ("bela", [WentOut(0, 100)], "always finished"),
        ("bela match_end=at_once", [WentOut(0, 100)], "short of 1001"),
        ("bela match_end=at_once", [WentOut(0, 1001)], "No side can count"),
        ("bela match_end=at_once target=50", [Played(0, (100, 62))], "first to get there"),
        ("bela target=50", [Played(0, (100, 62))] * 2, "already won"),
        ("bela", [BEZIQUE], "another game"),
        ("bezique", [Penalty(0)], "another game"),
        ("bela", [Penalty(0, declarations=30)], "exactly 30"),
        ("belote declarations=true", [Penalty(0, declarations=20)], "does not include"),
        ("bela", [Ended(), Free((1, 0))], "already ended"),
        ("bezique", [Marked(0, Extra.LAST_TRICK), BEZIQUE], "End the deal first"),
        ("bezique", [Marked(0, Extra.LAST_TRICK), Marked(1, Extra.SEVEN)], "End the deal first"),
        ("bezique", [Passed()], "another game"),
        ("bezique", [Marked(0, Extra.SEVEN), Marked(1, Extra.SEVEN), Marked(0, Extra.SEVEN)], "Both sevens"),
        ("bezique", [Marked(0, Extra.BRISQUE)] * 17, "All 16"),
        ("bezique", [Marked(0, Extra.LAST_TRICK), Marked(1, Extra.LAST_TRICK)], "already been marked"),
        ("bezique", [Marked(0, Extra.LAST_TRICK), Counted((8, 8), 1)], "other player"),
        ("bezique", [Counted((17, -1), 0)], "from 0 to 16"),
        ("bezique", [Marked(1, Extra.BRISQUE), Counted((16, 0), 0)], "cannot be 0"),
        ("bezique", [BEZIQUE, BEZIQUE, DOUBLE], "fresh card"),
        ("bezique", [DOUBLE, BEZIQUE], "have been used"),
        ("bezique", [Marked(1, MeldKind.BEZIQUE), DOUBLE], "have been used"),
        ("bezique", [Marked(0, MeldKind.FOUR_KINGS)] * 3, "have been used"),
        (
            "bezique",
            [Marked(0, MeldKind.SEQUENCE), Marked(1, MeldKind.SEQUENCE), Marked(0, MeldKind.ROYAL_MARRIAGE)],
            "have been used",
        ),
        ("bezique club", [Marked(0, MeldKind.PLAIN_SEQUENCE)], "only in trumps"),
    ],
)
def test_an_impossible_entry_is_refused_with_its_cause(rules, entries, cause):
    pad = pad_of(rules, *entries[:-1])
    with pytest.raises(MalformedError, match=cause):
        pad.add(Written("last", entries[-1]))


@pytest.mark.parametrize("rules", ["bela", "belote declarations=true"])
def test_whatever_two_real_hands_declare_is_accepted(rules):
    rules, rng = parse_rules(rules), Random(1)
    for _ in range(1500):
        ranks = rng.sample("789TJQKA", rng.choice((4, 5, 6)))
        dealt = rng.sample([card for card in rules.pack if card.rank in ranks], 16)
        dealt.sort(key=rng.choice((lambda card: card.rank, lambda card: card.suit, lambda card: 0)))
        total = sum(one.points for hand in (dealt[:8], dealt[8:]) for one in declarations_in(rules, tuple(hand)))
        assert total in declaration_totals(rules)


def test_bezique_melds_move_up_and_start_afresh_each_deal():
    royal, sequence = Marked(0, MeldKind.ROYAL_MARRIAGE), Marked(0, MeldKind.SEQUENCE)
    pad = pad_of(
        "bezique target=5000",
        royal,
        sequence,
        Marked(1, MeldKind.SEQUENCE),
        BEZIQUE,
        DOUBLE,
        Counted((9, 7), 1),
        DOUBLE,
    )
    assert pad.standing.totals == (290 + 540 + 90 + 500, 250 + 80)
    assert pad_of("bezique double_from_singles=true", BEZIQUE, BEZIQUE, DOUBLE).standing.totals == (580, 0)


def test_the_count_adds_only_what_was_not_marked():
    pad = pad_of("bezique", Marked(0, Extra.BRISQUE), Marked(1, Extra.LAST_TRICK), Counted((10, 6), 1))
    assert (pad.rows[-1].points, pad.standing.totals, pad.dealer) == ((90, 60), (100, 70), 1)


def test_later_totals_follow_a_correction_and_a_removal():
    pad = pad_of("belote club", Played(0, (100, 62)), Played(1, (62, 100)))
    assert pad.correct("0", Played(0, (81, 81))).standing.totals == (62, 81 + 100 + 81)
    assert pad.remove("0").standing.totals == (62, 100)
    assert pad.remove("0").insert(0, pad.lines[0]) == pad
    with pytest.raises(MalformedError, match="removed"):
        pad.remove("0").correct("0", Passed())


def test_a_correction_that_ends_the_match_keeps_later_lines_without_counting_them():
    pad = pad_of("bela target=250", Played(0, (100, 62)), Played(1, (62, 100)))
    won = pad.correct("0", Played(0, (162, 0), sweep=0))
    assert (won.standing.totals, won.standing.winner, won.rows[1].is_void) == ((252, 0), 0, True)
    assert speech(won.rows[1].note) == "The match was already won before this line."
    assert won.correct("0", pad.lines[0].entry).standing == pad.standing


def test_the_deal_passes_in_the_direction_of_play():
    assert speech(keepers_names(pad_of("belote", Passed())).players[1]) == "Player on your left"
    pad = pad_of("bela", Played(0, (100, 62))).named(["", ""], ["", "", "Ana", ""], dealer=2)
    dealers = [speech(keepers_names(pad).players[pad.dealer_after(deals)]) for deals in (0, 1)]
    assert dealers == ["Player on your right", "Ana"]


def test_names_are_put_on_one_line_and_limited():
    assert pad_of("bela").named([" Mi\r\n\x00vi\ud800", ""], [""] * 4, 0).sides == ("Mi vi", "")
    with pytest.raises(MalformedError, match="up to 40"):
        pad_of("bela").named(["x" * 41, ""], [""] * 4, 0)


def test_a_new_match_keeps_the_old_one_with_its_rules():
    old = pad_of("bela club", Played(0, (100, 62))).named(["Mi", "Vi"], [""] * 4, 1)
    book = PadBook(old).new_match("second", parse_rules("bela"), NOW)
    assert (book.pad.sides, book.pad.dealer, book.pad.lines) == (old.sides, 1, ())
    for number in range(EARLIER_MATCHES + 1):
        book = book.new_match(f"slip{number}", parse_rules("bela"), NOW)
    assert book.reopen("match", NOW) == PadBook(old)


@pytest.mark.parametrize(
    ("rules", "entry", "points", "dealer"),
    [
        ("bela", Penalty(0, declarations=200), (0, 362), 1),
        ("bela", Penalty(1, declarations=50, pair=True), (232, 0), 1),
        ("bela", Penalty(1, misdeal=True), (162, 0), 0),
        ("belote", Penalty(0), (0, 162), 1),
        ("belote rounding=tens", Penalty(0), (0, 160), 1),
        ("belote rounding=tens", Free((0, 324), "kontra", ends_deal=True), (0, 324), 1),
        ("bela", Free((-20, 5)), (-20, 5), 0),
        ("bela", Ended(), (0, 0), 0),
        ("bezique", Free((-40, 40)), (-40, 40), 0),
    ],
)
def test_what_a_rarer_line_scores_and_who_deals_next(rules, entry, points, dealer):
    pad = pad_of(rules, entry)
    assert (pad.standing.totals, pad.dealer) == (points, dealer)


@pytest.mark.parametrize(
    ("entry", "points", "held"),
    [
        (Penalty(0), (0, 243), 0),
        (Penalty(0, misdeal=True), (0, 162), 81),
        (Free((200, 124), ends_deal=True), (281, 124), 0),
        (Free((50, 50), ends_deal=True), (50, 50), 81),
        (Free((200, 0)), (200, 0), 81),
        (Ended(), (0, 0), 0),
    ],
)
def test_held_points_go_only_to_the_winners_of_a_deal(entry, points, held):
    pad = pad_of("belote club", Played(0, (81, 81)), entry)
    assert (pad.rows[-1].points, pad.standing.held) == (points, held)


@pytest.mark.parametrize(
    ("rules", "entry", "winner"),
    [
        ("bela target=100", Penalty(0, misdeal=True), 1),
        ("bela target=100", Free((100, 0)), 0),
        ("bezique target=100", Free((100, 0)), 0),
        ("bezique target=100 match_end=after_deal", Free((100, 0)), None),
        ("bezique target=100 match_end=after_deal", Free((100, 0), ends_deal=True), 0),
    ],
)
def test_a_rarer_line_can_reach_the_target(rules, entry, winner):
    assert pad_of(rules, entry).standing.winner == winner


def test_a_round_of_twelve_deals_runs_past_the_target_and_counts_only_scored_deals():
    uncounted = Passed(), Penalty(0, misdeal=True), Free((10, 0))
    eleven = *[Played(0, (120, 42))] * 9, Penalty(1), Free((324, 0), ends_deal=True)
    pad = pad_of("belote deals=12", *uncounted, *eleven)
    assert (pad.standing.over, pad.deal_number(pad.standing)) == (False, 12)
    assert pad.add(Written("last", Played(1, (62, 100)))).standing.winner == 0


def test_level_totals_play_one_more_deal_unless_the_match_is_ended():
    level = Played(0, (100, 62)), Played(1, (62, 100))
    assert not pad_of("belote deals=2", *level).standing.over
    assert pad_of("belote deals=2", *level, Played(1, (62, 100))).standing.winner == 1
    assert pad_of("belote deals=2", *level, Ended()).standing.drawn
    assert [pad_of("belote", level[0], Ended(named)).standing.winner for named in (None, 1)] == [0, 1]


@pytest.mark.parametrize(
    ("rules", "entries", "new_rules", "cause"),
    [
        ("belote", [Played(0, (100, 62))] * 3, "belote deals=2", "ended before deal 3"),
        ("belote deals=9 target=150", [Played(0, (100, 62))] * 3, "belote target=150", "ended before deal 3"),
        ("belote declarations=true", [Passed(), Played(0, (100, 62), (20, 0))], "belote", "what deal 2 scored"),
        ("bela match_end=at_once target=70", [Played(1, (100, 62))], "bela deals=4", "what deal 1 scored"),
    ],
)
def test_rules_that_would_change_a_line_are_refused(rules, entries, new_rules, cause):
    with pytest.raises(MalformedError, match=cause):
        pad_of(rules, *entries).under(parse_rules(new_rules))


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
