"""A match of a fixed number of deals."""

from dataclasses import replace
from random import Random

import pytest

from engine.actions import Pass
from engine.belote.deal import BeloteDeal
from engine.board import match_end_reason, match_winner
from engine.layout import shuffled
from engine.match import Match
from engine.record import read_record, write_record
from engine.rules import Game, parse_rules, with_options
from support.games import random_play, random_rules
from support.play import match_after, played_out
from words.reasons import deal_count, say
from words.render import speech

CONTEST = parse_rules("belote deals=12")


@pytest.mark.parametrize(
    ("totals", "deals_scored", "winner"),
    [((1010, 448), 9, None), ((1500, 282), 11, None), ((900, 990), 12, 1), ((972, 972), 12, None), ((99, 98), 13, 0)],
)
def test_only_the_number_of_deals_ends_the_match(totals, deals_scored, winner):
    assert match_winner(CONTEST, totals, deals_scored) == winner


@pytest.mark.parametrize("game", [Game.BELOTE, Game.BELA])
@pytest.mark.parametrize("seed", range(12))
def test_a_random_match_lasts_its_deals_through_records_and_undo(game, seed):
    rng = Random(seed)
    rules = with_options(random_rules(game, rng, target=1), {"deals": rng.randint(1, 4)})
    for match in random_play(rules, rng):
        deal, scored = match.deal, sum(one.score is not None for one in match.deals[:-1])
        assert deal.scored_before == deal.view(0).scored_before == scored
        if deal.over:
            is_decided = deal.score is not None and scored + 1 >= rules.deals and deal.totals[0] != deal.totals[1]
            assert (deal.winner is not None) == is_decided
            assert read_record(write_record(match)) == match
            undone = match.undo(0).deal
            assert (undone.scored_before, undone.winner) == (scored, None)


def test_a_passed_deal_does_not_count():
    rules, rng = parse_rules("belote deals=1"), Random(1)
    match = Match.start(rules, shuffled(rules, 3, rng))
    for _ in range(8):
        match = match.apply(Pass())
    assert match.deal.over and match.deal.winner is None
    assert match.next_deal(shuffled(rules, 0, rng)).deal.scored_before == 0


def test_level_totals_play_one_more_deal():
    start = match_after(rules="belote deals=2").deal
    ours, theirs = played_out(Match((start,))).totals
    level = played_out(Match((replace(start, before=(theirs, ours), totals=(theirs, ours), scored_before=1),)))
    assert level.totals[0] == level.totals[1] and level.winner is None
    extra = level.followed_by(shuffled(level.rules, level.first, Random(1)))
    assert speech(deal_count(extra.rules, extra.scored_before)) == "Extra deal"
    assert "level after 2 deals" in speech(say(match_end_reason(extra.rules, extra.scored_before + 1)))


def test_a_belot_still_wins_at_once():
    hands = [" ".join(rank + suit for rank in "789TJQKA") for suit in "HS"]
    hands += ["7D 8D TD JD KD 7C 9C AC", "9D QD AD 8C TC JC QC KC"]
    words = "declare:7H-8H-9H-TH-JH-QH-KH-AH declare:none declare:none declare:none"
    assert match_after(words, "bela club deals=12", hands).deal.winner == 0


def test_one_deal_taken_out_of_a_match_is_the_first_and_has_no_score():
    last = played_out(Match((BeloteDeal.start(CONTEST, shuffled(CONTEST, 3, Random(1)), (990, 792), 0, 11),)))
    alone = read_record(write_record(Match((last,)))).deal
    assert last.winner is not None
    assert (alone.before, alone.scored_before, alone.winner, alone.gained) == ((0, 0), 0, None, last.gained)
