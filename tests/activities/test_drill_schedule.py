"""Which puzzles a drill serves, and what their answers do to mastery."""

import io
from dataclasses import replace
from datetime import timedelta

import pytest

from activities.practice import rounds
from activities.practice.dealing import ROUND_LENGTH
from activities.practice.topics import needed_themes
from engine.rules import rules_for
from lessons.catalogue import course, lesson
from progress.values import Attempt, now
from puzzles.catalogue import THEMES
from support.activities import new_visitor, said, tap
from support.drill_rounds import BELA, links, reloaded, status
from support.drills import (
    answered,
    drill_at,
    exercise_of,
    slip,
    solve_many,
    solved,
    wrong_answer,
)
from words.voice import Deck


@pytest.fixture
def visitor():
    return new_visitor()


def test_after_the_course_a_first_round_is_harder_and_wider(visitor):
    for one in map(lesson, course(BELA.game).essential):
        for step in one.steps:
            visitor.learner.finish_step(one.id, step.id)
    _, served = solve_many(drill_at(visitor), ROUND_LENGTH)
    assert {puzzle.level for puzzle in served} == {2}
    assert {THEMES[puzzle.theme].kind for puzzle in served[:4]} == {"winner", "legal", "meld", "count"}


def test_a_diagnosed_theme_comes_back_after_one_other_puzzle_with_new_cards(visitor):
    drill = solved(drill_at(visitor))
    missed = drill.round.puzzle
    drill, (between,) = solve_many(solved(drill, slip(drill)), 1)
    assert drill.round.puzzle.theme == missed.theme != between.theme
    assert drill.round.puzzle != missed


def test_a_learner_who_is_always_right_meets_every_needed_theme_and_harder_puzzles(visitor):
    drill, met = drill_at(visitor, "bezique"), []
    for _ in range(5):
        drill, served = solve_many(drill, ROUND_LENGTH)
        drill, met = tap(drill, "again"), met + served
    assert {puzzle.theme for puzzle in met} == {theme.id for theme in drill.topic.themes}
    assert (met[0].level, met[-1].level) == (1, 2)


def test_due_themes_come_before_new_ones(visitor):
    long_ago = now() - timedelta(days=30)
    visitor.learner.record_attempt(Attempt("1", "bela", "count", "sweep", "gone", "0 252", True, at=long_ago))
    assert drill_at(visitor).round.puzzle.theme == "sweep"


def test_the_kinds_that_are_due_take_turns(visitor):
    for number, theme in enumerate(needed_themes(BELA, Deck.STANDARD)):
        at = now() - timedelta(days=90 - number)
        visitor.learner.record_attempt(Attempt(theme.id, "bela", theme.kind, theme.id, "gone", "", True, at=at))
    _, served = solve_many(drill_at(visitor), 4)
    assert {THEMES[puzzle.theme].kind for puzzle in served} == {"winner", "legal", "meld", "count"}


def test_hungarian_cards_and_declarations_are_scheduled_only_for_tables_that_use_them():
    def ids(rules, deck):
        return {theme.id for theme in needed_themes(rules, deck)}

    assert ids(BELA, Deck.HUNGARIAN) - ids(BELA, Deck.STANDARD) == {"hungarian-names"}
    with_runs = rules_for("belote", "basic", {"declarations": True})
    assert "runs" in ids(with_runs, Deck.STANDARD) - ids(rules_for("belote"), Deck.STANDARD)


def test_a_mistake_is_retried_with_the_same_cards_until_it_is_right(visitor):
    nothing = drill_at(visitor, mode="mistakes")
    assert "No mistakes" in said(nothing) and reloaded(nothing).position == nothing.position
    drill = drill_at(visitor, theme="trump-nine")
    solved(drill, slip(drill))
    retry = drill_at(visitor, mode="mistakes")
    assert (status(retry), retry.round.puzzle) == ("1 of 1", drill.round.puzzle)
    summary = solved(retry)
    assert (summary.round.puzzle, visitor.learner.mistakes("bela")) == (None, [])
    assert links(summary)["Practise what I need"] == "./practice?game=bela&start=1"


def mastery_of(visitor, theme):
    return visitor.learner.mastery_of("bela", theme)


def test_neither_a_retry_nor_a_link_to_cards_already_answered_raises_mastery(visitor):
    drill = drill_at(visitor, theme="trump-nine")
    puzzle = drill.round.puzzle
    tap(answered(drill, slip(drill)), "show")
    before = mastery_of(visitor, "trump-nine")
    solved(drill_at(visitor, mode="mistakes"))
    for same_cards in puzzle, replace(puzzle, level=3):
        answered(tap(answered(drill_at(visitor, puzzle=same_cards.code)), "again"))
    assert (mastery_of(visitor, "trump-nine"), before.recent) == (before, (False,))
    assert not visitor.learner.mistakes("bela")
    elsewhere = new_visitor()
    elsewhere.learner.import_stream(io.BytesIO(visitor.learner.export()))
    assert (mastery_of(elsewhere, "trump-nine"), elsewhere.learner.mistakes("bela")) == (before, [])


@pytest.mark.parametrize("link_first", [False, True])
def test_a_puzzle_and_its_own_link_count_once(visitor, link_first):
    drill = drill_at(visitor, theme="trump-nine")
    tabs = [drill, drill_at(visitor, puzzle=drill.round.puzzle.code)]
    for tab in reversed(tabs) if link_first else tabs:
        answered(tab)
    assert mastery_of(visitor, "trump-nine").attempts == 1


def test_a_missed_daily_puzzle_leaves_past_mistakes_when_it_is_solved_again(visitor):
    drill = drill_at(visitor, mode="daily")
    assert not rounds.has_tried_daily(visitor, BELA)
    drill = tap(tap(answered(drill, wrong_answer(exercise_of(drill))), "show"), "again")
    assert visitor.learner.mistakes("bela") and rounds.has_tried_daily(visitor, BELA)
    answered(drill)
    assert not visitor.learner.mistakes("bela")
    assert mastery_of(visitor, drill.round.puzzle.theme).recent == (False,)


def fall_due(visitor, theme, misconception=None):
    missed = Attempt(theme, "bela", "any", theme, theme, "", False, misconception, source="lesson")
    visitor.learner.record_attempt(missed)


def test_a_review_goes_once_through_what_is_due_and_an_invitation_opens_on_the_most_pressing(visitor):
    assert "Nothing is due" in said(drill_at(visitor, mode="due", start=True))
    for theme in "sweep", "fall", "pair":
        fall_due(visitor, theme)
    drill = drill_at(visitor, mode="due", start=True)
    assert (drill.round.puzzle.theme, status(drill), reloaded(drill).position) == ("sweep", "1 of 3", drill.position)
    drill = solved(drill)
    assert (drill.round.puzzle.theme, status(drill), reloaded(drill).position) == ("fall", "2 of 3", drill.position)
    fall_due(visitor, "overtrump", "any-trump-will-do")
    summary, served = solve_many(drill_at(visitor, mode="due", start=True), 3)
    assert [puzzle.theme for puzzle in served] == ["overtrump", "fall", "pair"]
    assert "3 of 3" in said(summary) and "Practise what I need" in links(summary)
