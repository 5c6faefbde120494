import json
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
from engine.pad.entries import Belot, Counted, Extra, Marked, Passed, Played, WentOut
from engine.pad.match import Pad, Written
from engine.reasons import Rule
from engine.rules import Game, parse_rules
from engine.tricks import side_of
from words.pad import player_name
from words.render import speech

FIXTURES = Path(__file__).parent / "fixtures"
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
        "bela basic forced_call=false tie=held",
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
        if deal.winner is None or deal.rules.match_end == "after_deal":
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
    assert pad.correct(Written("0", Played(0, (81, 81)))).standing.totals == (62, 81 + 100 + 81)
    assert pad.remove("0").standing.totals == (62, 100)
    assert pad.remove("0").insert(0, pad.lines[0]) == pad
    with pytest.raises(MalformedError, match="removed"):
        pad.remove("0").correct(pad.lines[0])


def test_a_correction_that_ends_the_match_keeps_later_lines_without_counting_them():
    pad = pad_of("bela target=250", Played(0, (100, 62)), Played(1, (62, 100)))
    won = pad.correct(Written("0", Played(0, (162, 0), sweep=0)))
    assert (won.standing.totals, won.standing.winner, won.rows[1].is_void) == ((252, 0), 0, True)
    assert speech(won.rows[1].note) == "The match was already won before this line."
    assert won.correct(pad.lines[0]).standing == pad.standing


def test_the_deal_passes_in_the_direction_of_play():
    assert speech(player_name(pad_of("belote", Passed()), 1)) == "Player on your left"
    pad = pad_of("bela", Played(0, (100, 62))).named(["", ""], ["", "", "Ana", ""], dealer=2)
    dealers = [speech(player_name(pad, pad.dealer_after(deals))) for deals in (0, 1)]
    assert dealers == ["Player on your right", "Ana"]


def test_names_are_put_on_one_line_and_limited():
    assert pad_of("bela").named([" Mi\r\n\x00vi\ud800", ""], [""] * 4, 0).sides == ("Mi vi", "")
    with pytest.raises(MalformedError, match="up to 40"):
        pad_of("bela").named(["x" * 41, ""], [""] * 4, 0)


def test_a_new_match_keeps_the_old_one_with_its_rules():
    old = pad_of("bela club", Played(0, (100, 62))).named(["Mi", "Vi"], [""] * 4, 1)
    book = PadBook(old).new_match("second", parse_rules("bela"))
    assert (book.pad.sides, book.pad.dealer, book.pad.lines) == (old.sides, 1, ())
    for number in range(EARLIER_MATCHES + 1):
        book = book.new_match(f"slip{number}", parse_rules("bela"))
    assert book.reopen("match") == PadBook(old)


def test_the_first_saved_format_still_opens():
    bela = read_book((FIXTURES / "pad-bela-v1.json").read_text(encoding="utf-8"), Game.BELA)
    assert (bela.pad.standing.totals, bela.pad.standing.winner, bela.pad.sides[1]) == ((502, 81), 0, "Đuro i Žana")
    assert bela.earlier[0].standing.winner == 1
    bezique = read_book((FIXTURES / "pad-bezique-v1.json").read_text(encoding="utf-8"), Game.BEZIQUE)
    assert bezique.pad.standing.totals == (130, 90)
    assert [read_book(book_text(book), book.pad.rules.game) for book in (bela, bezique)] == [bela, bezique]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":1', '"version":2', "newer"),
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
    document["pad"]["lines"] = [{"id": "0", "entry": {"side": 1, "what": stored, "kind": "mark"}}]
    book = read_book(json.dumps(document), Game.BEZIQUE)
    assert book.pad.standing.totals == (0, points)
    assert json.loads(book_text(book)) == document
