from random import Random

from engine.actions import parse_action
from engine.board import Phase
from engine.cards import DOUBLE_PACK, card, cards
from engine.layout import Layout, shuffled
from engine.match import start_deal
from engine.reasons import Rule
from engine.rules import parse_rules

MINE, THEIRS = "AH TH KH QH JH 7H AS AC", "7S 8S 9S 7C 8C 9C 7D 8D"


def dealt(rules="bezique", turn_up="9H"):
    hands = cards(MINE), cards(THEIRS)
    rest = [one for one in DOUBLE_PACK if one not in (*hands[0], *hands[1], card(turn_up))]
    return start_deal(parse_rules(rules), Layout(1, hands, (card(turn_up), *rest)))


def after(deal, words):
    for word in words.split():
        deal = deal.apply(parse_action(word))
    return deal


def refusal(deal, word):
    return deal.view(deal.turn).refusal(parse_action(word))


def test_marriage_then_sequence_makes_290_one_meld_a_trick():
    deal = after(dealt(), "AS 7S meld:KH-QH")
    assert refusal(deal, "meld:AH-TH-KH-QH-JH").rule is Rule.ONE_MELD
    deal = after(deal, "draw AC 7C meld:AH-TH-KH-QH-JH")
    assert deal.totals == (290 + 20, 0)


def test_a_melded_card_lies_face_up_and_can_be_played():
    deal = after(dealt(), "AS 7S meld:KH-QH draw")
    assert deal.view(1).face_up(0) == cards("KH QH")
    assert after(deal, "KH").view(1).face_up(0) == cards("QH")


def test_the_seven_comes_after_the_meld_and_takes_the_turn_up():
    deal = after(dealt(), "AS 7S meld:KH-QH seven:7H")
    assert deal.turn_up == card("7H") and card("9H") in deal.hands[0] and deal.totals == (60, 0)
    assert refusal(after(dealt(), "AS 7S seven:7H"), "meld:KH-QH").rule is Rule.SEVEN


def test_at_a_club_it_is_the_seven_or_a_meld():
    assert refusal(after(dealt("bezique club"), "AS 7S meld:KH-QH"), "seven:7H").case == "either"


def test_a_seven_turned_up_scores_for_the_dealer_and_its_twin_is_shown_once():
    deal = dealt(turn_up="7H'")
    assert deal.totals == (0, 10)
    deal = after(deal, "AS 7S seven:7H")
    assert deal.totals == (20, 10) and card("7H") in deal.hands[0]
    assert refusal(after(deal, "draw AC 7C"), "seven:7H").case == "once"


def test_the_match_ends_at_once_or_after_the_deal():
    assert after(dealt("bezique target=50"), "AS 7S meld:KH-QH").winner == 0
    assert not after(dealt("bezique target=50 match_end=after_deal"), "AS 7S meld:KH-QH").over


def test_the_loser_of_trick_24_takes_the_turn_up_and_melding_ends():
    rules = parse_rules("bezique last_trick=24")
    deal = start_deal(rules, shuffled(rules, 1, Random(3)))
    while len(deal.tricks) < 24:
        deal = deal.apply(deal.view(deal.turn).actions()[-1])
    assert deal.phase is Phase.MELD and deal.stock == 2 and deal.lines[-1].reason.rule is Rule.LAST_TRICK
    ending = after(deal, "draw")
    assert deal.turn_up in ending.hands[1 - deal.turn] and ending.stock == 0
    while not ending.over:
        assert ending.phase is Phase.PLAY
        ending = ending.apply(ending.view(ending.turn).actions()[-1])
    assert [line.reason.rule for line in ending.lines].count(Rule.LAST_TRICK) == 1
