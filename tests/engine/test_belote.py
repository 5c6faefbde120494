from dataclasses import replace
from random import Random

import pytest

from engine.actions import Play, parse_action
from engine.belote.deal import BeloteDeal, contracted
from engine.belote.scoring import Tally, score_deal
from engine.board import Phase
from engine.cards import MalformedError, Suit, card, cards
from engine.layout import shuffled
from engine.match import Match, forced_action, start_deal
from engine.position import position
from engine.reasons import Rule
from engine.rules import parse_rules

BELA, BELOTE = parse_rules("bela"), parse_rules("belote")
HANDS = tuple(
    map(
        cards,
        ["JH 9H KH QH 7S 8S 9S AD", "AH TH 7D 8D 9D TD 7C 8C", "7H 8H TS AS JD KD 9C QC", "JS QS KS QD TC JC KC AC"],
    )
)


def dealt(rules):
    return start_deal(rules, shuffled(rules, 3, Random(1)))


def after(deal, words):
    for word in words.split():
        deal = deal.apply(parse_action(word))
    return deal


def refusal(deal, word):
    return deal.view(deal.turn).refusal(parse_action(word))


def quiet(deal):
    while deal.phase is Phase.DECLARE:
        deal = after(deal, "declare:none")
    return deal


@pytest.mark.parametrize(
    ("rules", "text", "played", "rule"),
    [
        ("bela", "S/KD 8D/AS 8S 7C", "7C", Rule.MUST_TRUMP),
        ("bela", "H/8S/7S KS 9D", "7S", Rule.BEAT_PLAIN),
        ("bela", "H/8S/7S KS 9D", "9D", Rule.FOLLOW_SUIT),
        ("belote club", "S/KD QS/AS 8S 7C", "8S", Rule.OVERTRUMP),
        ("belote", "H/AS 8H/7H KD", "KD", Rule.UNDERTRUMP),
    ],
)
def test_a_refusal_names_its_rule(rules, text, played, rule):
    assert position(parse_rules(rules), text).judge(card(played)).rule is rule


def test_belote_has_two_rounds_and_then_the_next_player_deals():
    deal = dealt(BELOTE)
    turned, other = deal.turn_up.suit, next(suit for suit in Suit if suit is not deal.turn_up.suit)
    assert refusal(deal, f"take:{other}").rule is Rule.FIRST_ROUND
    deal = after(deal, "pass " * 4)
    assert refusal(deal, f"take:{turned}").rule is Rule.SECOND_ROUND
    assert deal.turn_up in after(deal, f"pass take:{other}").hands[1]
    passed = Match((after(deal, "pass " * 4),))
    assert passed.deal.over and passed.deal.totals == (0, 0)
    assert passed.next_deal(shuffled(BELOTE, 0, Random(2))).deal.turn == 1
    with pytest.raises(MalformedError, match="turn to deal"):
        passed.next_deal(shuffled(BELOTE, 3, Random(2)))


def test_the_turn_up_can_go_to_the_dealer():
    deal = dealt(parse_rules("belote turn_up_to=dealer"))
    assert deal.turn_up in after(deal, f"take:{deal.turn_up.suit}").hands[3]


def test_bela_forces_the_dealer_and_then_gives_out_the_talons():
    deal = after(dealt(BELA), "pass pass pass")
    assert refusal(deal, "pass").rule is Rule.FORCED_CALL
    assert after(deal, "take:C").hands[0] == deal.layout.hands[0] + deal.layout.rest[:2]
    assert after(dealt(parse_rules("bela forced_call=false")), "pass " * 4).over


def test_bela_declares_first_and_only_the_scoring_side_shows():
    deal = after(contracted(BELA, HANDS, Suit.HEARTS, 0), "declare:7S-8S-9S declare:7D-8D-9D-TD declare:none")
    assert deal.view(2).announced == ((20,), (50,), (), None) and not any(deal.shown)
    deal = after(deal, "declare:JS-QS-KS")
    assert deal.contest.points == (0, 70) and [bool(some) for some in deal.shown] == [False, True, False, True]


def test_what_is_not_declared_does_not_compete():
    deal = quiet(after(contracted(BELA, HANDS, Suit.HEARTS, 0), "declare:7S-8S-9S"))
    assert deal.contest.points == (20, 0)


def test_a_run_is_never_split():
    deal = after(contracted(BELA, HANDS, Suit.HEARTS, 0), "declare:none")
    assert refusal(deal, "declare:7D-8D-9D").case == "split"


def test_belote_declares_during_the_first_trick_and_shows_at_the_second():
    deal = contracted(parse_rules("belote declarations=true"), HANDS, Suit.HEARTS, 0)
    deal = after(deal, "declare:7S-8S-9S AD declare:none 7D declare:none JD declare:JS-QS-KS")
    assert deal.contest is None
    assert after(deal, "QD").contest.points == (0, 20)


@pytest.mark.parametrize(
    ("rules", "first", "second", "scores"),
    [
        ("bela", "KH", "QH!", True),
        ("bela", "KH", "QH", False),
        ("bela club", "KH!", "QH", True),
        ("belote", "KH!", "QH!", True),
        ("belote", "KH!", "QH", False),
    ],
)
def test_the_pair_scores_only_when_called_with_the_right_cards(rules, first, second, scores):
    deal = quiet(contracted(parse_rules(rules), HANDS, Suit.HEARTS, 0))
    deal = after(deal, f"JH TH 7H TC 9H AH 8H JC {first} 7C 9C KC {second}")
    assert (deal.pair_seat == 0) is scores


def test_the_pair_cannot_be_called_with_the_wrong_card():
    assert refusal(quiet(contracted(BELA, HANDS, Suit.HEARTS, 0)), "KH!").rule is Rule.PAIR
    unannounced = after(contracted(BELOTE, HANDS, Suit.HEARTS, 0), "JH TH 7H TC 9H AH 8H JC KH 7C 9C KC")
    assert refusal(unannounced, "QH!").rule is Rule.PAIR


def test_belot_wins_the_match_under_club_rules():
    suits = tuple(tuple(one for one in BELA.pack if one.suit is suit) for suit in Suit)
    deal = after(contracted(parse_rules("bela club"), suits, Suit.CLUBS, 0), "declare:none")
    deal = quiet(deal.apply(deal.view(1).actions()[0]))
    assert deal.over and deal.winner == 1


def test_at_once_counts_declarations_only_with_a_trick():
    start = contracted(parse_rules("bela match_end=at_once"), HANDS, Suit.HEARTS, 0)
    deal = quiet(after(replace(start, before=(0, 990), totals=(0, 990)), "declare:none declare:7D-8D-9D-TD"))
    deal = after(deal, "JH TH 7H TC")
    assert not deal.over
    deal = after(deal, "KH AH 8H JC")
    assert (deal.winner, deal.totals) == (1, (40, 990 + 17 + 50))


def test_held_points_add_up_and_go_to_the_next_winners():
    rules = parse_rules("belote club")
    assert score_deal(rules, Tally(0, (81, 81)), held=81).held == 162
    assert score_deal(rules, Tally(0, (60, 102)), held=162).points == (0, 324)
    passed = after(BeloteDeal.start(rules, shuffled(rules, 3, Random(1)), held=81), "pass " * 8)
    assert passed.followed_by(shuffled(rules, 0, Random(2))).held == 81


def test_undo_skips_turns_without_a_decision():
    match = Match((contracted(BELA, HANDS, Suit.HEARTS, 2),))
    declaring = after(match, "declare:none declare:none")
    assert forced_action(declaring.deal.view(2))
    played = after(declaring, "declare:none declare:none").apply(Play(card("JH")))
    assert played.undo(0).deal.turn == 0 and played.undo(0).deal.phase is Phase.PLAY
    assert played.undo(2).deal.phase is Phase.BID
