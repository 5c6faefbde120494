from random import Random

import pytest

from engine.belote.declarations import declarations_in
from engine.belote.scoring import tally_of
from engine.bezique.melds import MeldKind
from engine.cards import MalformedError
from engine.layout import shuffled
from engine.match import Match
from engine.pad.belote import declaration_totals
from engine.pad.entries import Belot, Counted, Ended, Extra, Free, Marked, Passed, Penalty, Played, WentOut
from engine.pad.match import Written
from engine.reasons import Rule
from engine.rules import Game, parse_rules
from engine.tricks import side_of
from support.pad_entries import BEZIQUE, DOUBLE, pad_of
from words.pad import keepers_names
from words.render import speech

EXTRAS = {Rule.BRISQUE: Extra.BRISQUE, Rule.SEVEN: Extra.SEVEN, Rule.LAST_TRICK: Extra.LAST_TRICK}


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
