"""Lessons and the reference follow the points of the rules, and what no text can follow holds under every option."""

import pytest

from coach.values import BIG_CARD
from engine.cards import Rank
from engine.reasons import Rule
from engine.rules import Game, parse_rules, rules_for
from lessons.catalogue import course, lesson
from lessons.facts import fill_codes
from lessons.prepare import steps_of
from lessons.reference.book import book
from lessons.schema import QuestionStep
from puzzles.exercises.deal_score import DealScore
from puzzles.exercises.match_end import MatchEnd
from puzzles.exercises.sheet_line import SheetLine
from puzzles.text import parse_exercise
from support.rule_sets import neighbours, variations, with_bonus
from words.render import speech

WITH_MELDS = {"bezique-match"}
"""Lessons whose close finish counts more than the tricks, so that it need not add up to their points."""


def verdicts(sheet):
    return [(line.reason.rule, line.reason.case) for line in sheet if line.reason.rule is not Rule.ROUNDING]


def moral(exercise):
    """What an exercise is there to show, whatever the tricks hold."""
    total = exercise.rules.trick_total
    match exercise:
        case DealScore():
            return verdicts(exercise.score.lines)
        case SheetLine():
            return moral(exercise.deal), [sum(row) - total for row in exercise.earlier]
        case MatchEnd():
            return exercise.key, sum(exercise.early + exercise.late) - total
    return None


def morals(rules):
    found = {}
    for name in set(course(rules.game).everything) - WITH_MELDS:
        for step in steps_of(lesson(name), rules):
            if isinstance(step, QuestionStep) and step.exercise.startswith(("score", "sheet", "match")):
                found[f"{name}.toml, step {step.id}"] = moral(parse_exercise(rules, fill_codes(step.exercise, rules)))
    for entry in book(rules).entries:
        if entry.exercise:
            found[f"the exercise of {entry.id}"] = moral(parse_exercise(entry.example_rules, entry.exercise))
        if entry.diagram:
            found[f"the figure of {entry.id}"] = verdicts(entry.diagram.sheet)
    return found


@pytest.mark.parametrize("text", ["bezique", "belote", "belote club rounding=tens", "bela", "bela club deals=4"])
def test_every_scored_example_shows_the_same_when_the_tricks_hold_other_points(text):
    rules = parse_rules(text)
    offered = [other for _, other in neighbours(rules) if other.trick_total != rules.trick_total]
    for other in (with_bonus(rules, 0), with_bonus(rules, 20), *offered):
        assert morals(other) == morals(rules), f"with {other.trick_total} in the tricks"


def test_the_reference_names_the_points_of_the_rules():
    rulebook = book(with_bonus(rules_for("bela"), 20))
    assert "adds 20 to its cards" in speech(rulebook.entry("last-trick").text)
    assert "87 of the 172" in speech(rulebook.entry("contract").text)
    assert rulebook.entry("tie").exercise == "score S/we/86"


@pytest.mark.parametrize("game", [Game.BELOTE, Game.BELA])
def test_belotes_words_hold_under_every_option(game):
    for rules in variations(game):
        trumps, plain = rules.trump_ranks, rules.plain_ranks
        assert rules.trick_total % 2 == 0, "the examples of a tie give each side {half}"
        assert rules.sweep > rules.trick_total, "the texts call a sweep a bonus"
        worthless = {rank for rank in plain if not plain[rank]}
        assert worthless == {Rank.NINE, Rank.EIGHT, Rank.SEVEN}, "cards.toml and 8-questions.toml say “worth nothing”"
        big = [{rank for rank in ranks if ranks[rank] >= BIG_CARD} for ranks in (plain, trumps)]
        assert big == [{Rank.ACE, Rank.TEN}, {Rank.JACK, Rank.NINE, Rank.ACE, Rank.TEN}], "the coach names these as big"


def test_beziques_words_hold_under_every_option():
    for rules in variations(Game.BEZIQUE):
        brisque = rules.plain_ranks[Rank.ACE]
        for ranks in (rules.plain_ranks, rules.trump_ranks):
            scoring = {rank: points for rank, points in ranks.items() if points}
            assert scoring == {Rank.ACE: brisque, Rank.TEN: brisque}, "the pad and the texts count brisques, not points"
        assert brisque >= BIG_CARD, "the coach looks after no smaller card"
        assert brisque % 10 == rules.last_trick_bonus % 10 == 0, "the marker and the puzzles count in tens"
