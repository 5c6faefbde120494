"""What the table and the pages say when the match is a fixed number of deals."""

from dataclasses import replace
from random import Random

import pytest

from activities.activity import Tap
from activities.cheat_sheet import cheat_sheet
from activities.house_rules import differences
from activities.practice.worksheet import worksheet_of
from activities.story import outcome
from engine.belote.scoring import Tally, score_deal
from engine.match import Match
from engine.rules import parse_rules
from lessons.catalogue import lesson
from lessons.compare.columns import side_by_side
from lessons.prepare import recap_of, tasks_of
from lessons.reference.book import book
from lessons.reference.summary import quick_facts
from puzzles.catalogue import THEMES, generate
from puzzles.puzzle import parse_puzzle
from puzzles.theme import PuzzleKind
from support.play import finish_deal, fixed_match, guided, match_after, played_out
from words.render import speech


def test_the_table_counts_the_deals_and_says_who_won_and_why():
    first = finish_deal(guided(fixed_match("bela deals=2 target=1 match_end=at_once")))
    assert speech(first.scene().status).startswith("Deal 1 of 2 We ")
    assert speech(first.tapped(Tap("next")).scene().side[0].rows[-1].label) == "Match of 2 deals"
    second = first.tapped(Tap("next"))
    assert all(speech(one.status).startswith("Deal 2 of 2") for one in (second.scene(), *second.scene().lead_in))
    ending = finish_deal(second).scene()
    assert speech(ending.prompt).endswith("The match is won by the higher total after 2 deals.")
    assert not ending.offers("next")


def test_a_level_match_and_points_left_held_are_explained():
    last = played_out(Match((match_after(rules="belote club deals=1").deal,)))
    assert speech(outcome(replace(last, winner=None), 0)).endswith("The match is level, so one more deal is played.")
    held = replace(last, score=score_deal(last.rules, Tally(0, (81, 81))))
    assert speech(outcome(held, 0)).endswith("The 81 held points go to nobody.")


@pytest.mark.parametrize("text", ["belote", "bela match_end=at_once"])
def test_nothing_states_the_target(text):
    rules = parse_rules(f"{text} target=777 deals=12")
    sheet, tasks, entry = cheat_sheet(rules), tasks_of(lesson("match"), rules), book(rules).entry("match-end")
    places = [
        [fact.text for fact in quick_facts(rules)],
        [line for block in sheet.blocks for line in block.lines],
        [box.label for point in sheet.to_agree for box in point.answers],
        [entry.text, entry.diagram.caption],
        [*(task.say for task in tasks), recap_of(lesson("match"), rules), tasks[-1].exercise.prompt],
        [cell.text for part in side_by_side([rules]) for row in part.rows for cell in row.cells if cell.text],
        differences(rules, parse_rules(rules.game)),
        [worksheet_of([], rules, PuzzleKind.COUNT, 1).about],
    ]
    for messages in places:
        said = " ".join(map(speech, messages))
        assert "12" in said and not any(words in said for words in ("777", "the moment", "there and then")), said


def test_the_puzzles_ask_about_the_last_deal_and_the_one_before():
    puzzles = [generate(THEMES["match-end"], parse_rules("belote deals=14"), 3, Random(seed)) for seed in range(40)]
    assert [parse_puzzle(str(puzzle)) for puzzle in puzzles] == puzzles
    answers = {(puzzle.exercise.deals_left, puzzle.exercise.key.choice) for puzzle in puzzles}
    assert answers == {(0, "we"), (0, "they"), (0, "nobody"), (1, "nobody")}
