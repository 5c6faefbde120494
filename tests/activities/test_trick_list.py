"""The one list of tricks, in a match and in an exercise."""

from activities.activity import Tap
from activities.exercise.ending import SolvingEnding
from activities.match.so_far import trick_list
from engine.rules import rules_for
from puzzles.strategy.endings import Ending
from puzzles.trial import Trial
from support.play import NOBODY_DECLARES, match_after
from words.render import card_text
from words.voice import Deck


def rows(listed):
    return [(line.number, card_text(line.who_led), card_text(line.winner), line.points) for line in listed.lines]


def test_each_trick_says_who_led_it_and_who_won_it_as_the_viewer_sees_them():
    deal = match_after(NOBODY_DECLARES + "KH AH 7H JS 7D JD QD AD").deal
    assert rows(*trick_list(deal.view(0))) == [(1, "You led", "Right", 17), (2, "Right led", "**You**", 16)]
    assert rows(*trick_list(deal.view(1), latest=1)) == [(2, "You led", "Left", 16)]


def test_an_endings_tricks_are_the_last_of_a_deal_and_the_final_one_has_its_bonus():
    ending = Ending.from_text(rules_for("belote"), "C/9C QD KH/JS QC 7S/TD TS 9S/QH 8C TH")
    solving = SolvingEnding(ending, Trial(ending))
    for card in ending.key.cards:
        solving = solving.tapped(Tap(str(card)))
    listed = rows(solving.scene(Deck.STANDARD).blocks[-1])
    assert [number for number, *_ in listed] == [6, 7, 8]
    assert sum(points for _, _, winner, points in listed if winner.startswith("**")) == ending.goal
    assert sum(points for *_, points in listed) == 59 + 10
