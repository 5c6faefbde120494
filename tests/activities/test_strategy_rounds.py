"""Strategy in practice: rounds on one idea, the rating, and the daily puzzle of those past the rules."""

import pytest

from activities import settings
from activities.activity import Tap
from activities.blocks import Note
from activities.ideas import idea_note
from activities.practice.overview import progress_overview
from activities.settings import Background, Rating
from coach.advice import advice_from
from engine.actions import Play
from engine.cards import MalformedError
from engine.rules import Game, parse_rules
from progress.merging import combined_setting
from puzzles.exercise import Answer
from puzzles.strategy.decision_wording import reasoning
from puzzles.strategy.decisions import WhichCard
from support.activities import new_visitor
from support.drills import answered, drill_at, exercise_of, solve_many, wrong_answer
from support.searchers import NeverReady
from words.render import card_text

RATING = settings.strategy_rating(Game.BELA)


@pytest.fixture
def visitor():
    return new_visitor(searcher=NeverReady())


def test_a_round_on_an_idea_serves_only_it_and_links_to_its_lesson(visitor):
    drill = drill_at(visitor, idea="finesse")
    (note,) = [block for block in answered(drill).scene().blocks if isinstance(block, Note)]
    assert "lesson=winning-a-trick&step=finesse" in note.links[0].href
    _, served = solve_many(drill_at(new_visitor(searcher=NeverReady()), idea="finesse"), 8)
    assert {puzzle.exercise.advice.idea for puzzle in served} == {"finesse"} and len(set(map(str, served))) == 8


def test_an_idea_of_another_game_is_refused_with_those_that_there_are(visitor):
    with pytest.raises(MalformedError, match=r"Unknown idea .*meld-order.*finesse"):
        drill_at(visitor, idea="meld-order")


def test_the_rating_rises_with_right_answers_and_falls_with_a_miss(visitor):
    drill, _ = solve_many(drill_at(visitor, theme="which-card"), 3)
    risen = visitor.get(RATING)
    assert risen.points > Rating().points + 60 and risen.answers == 3
    missed = answered(drill, wrong_answer(exercise_of(drill)))
    fallen = visitor.get(RATING)
    assert fallen.points == risen.points + fallen.change < risen.points
    assert f"Rating {fallen.points} (" in card_text(missed.scene().status)
    assert str(fallen.points) in card_text(progress_overview(visitor, Game.BELA).rating_note)


def test_cards_that_have_been_seen_do_not_move_the_rating(visitor):
    drill = drill_at(visitor, theme="which-card")
    missed = answered(drill, wrong_answer(exercise_of(drill)))
    before = visitor.get(RATING)
    answered(missed).tapped(Tap("next"))
    answered(drill_at(visitor, mode="mistakes"))
    answered(drill_at(visitor, puzzle=drill.round.puzzle.code))
    assert visitor.get(RATING) == before and before.answers == 1


def test_a_rule_puzzle_does_not_move_it_and_an_import_keeps_the_better_founded_one(visitor):
    solve_many(drill_at(visitor, kind="winner"), 2)
    assert visitor.get(RATING) == Rating() == RATING.read("<b>")
    assert combined_setting(RATING.key, "1400 3 20 ab", "1100 40 -9 cd") == "1100 40 -9 cd"


def test_the_daily_puzzle_is_one_of_strategy_for_those_past_the_rules():
    beginner, *regulars = (new_visitor(seed, searcher=NeverReady()) for seed in range(3))
    for one in regulars:
        one.set(settings.background_in(Game.BELA), Background.REGULAR)
    first, second = (exercise_of(drill_at(one, mode="daily")) for one in regulars)
    assert first == second and isinstance(first, WhichCard)
    assert not isinstance(exercise_of(drill_at(beginner, mode="daily")), WhichCard)


def club_puzzle(text):
    return WhichCard.from_text(parse_rules("belote club"), f"card {text}")


def test_a_card_that_may_not_be_played_is_explained_and_is_no_miss(visitor):
    drill = drill_at(visitor, idea="which-trump")
    barred = [face.action for row in drill.scene().rows for face in row.faces if face.dim]
    before, refused = visitor.get(RATING), drill.tapped(Tap(barred[0]))
    assert refused.scene().feedback.rule_href and visitor.get(RATING) == before
    assert answered(refused).round.solving.trial.answers == (exercise_of(drill).key,)


def test_a_rounds_summary_names_each_puzzle_by_its_idea(visitor):
    drill, _ = solve_many(drill_at(visitor, idea="finesse"), 8)
    (results,) = drill.scene().blocks
    assert {card_text(line.title) for line in results.lines} == {"The finesse"}


def test_a_false_signal_is_not_called_just_as_good():
    pack = "AS 9D 9H 8H AH 7D 8D QD KC JH KS 8S 7S TC JS QS 9S KH 8C QC KD AC QH TS 7H JD 9C AD JC TH TD 7C"
    puzzle = club_puzzle(f"0/{pack}/take:D AC TC 8C 7C KC JD 9C")
    said = card_text(reasoning(puzzle.view, puzzle.figures, puzzle.advice))
    assert "also a signal" in said and "Just as good" not in said and len(puzzle.right) == 2


def test_a_suits_best_card_is_not_led_for_partner_to_trump():
    pack = "QS KH KS AD TD 8D 9S 7D 7H 9H 9C 8H 7C KC 8S 9D TC AS JD AC QC JH TH TS JC KD JS 8C QH QD AH 7S"
    puzzle = club_puzzle(f"2/{pack}/pass pass pass take:C AS JS 9S 7S TS QS 7D 8S 9D KD 8D 8H JC 8C KC! TC")
    assert card_text(puzzle.advice.why).startswith("Lead [AD]") and "able to trump" not in card_text(puzzle.advice.why)


def test_the_answer_is_set_against_the_card_that_the_learner_played(visitor):
    _, served = solve_many(drill_at(visitor, theme="which-card"), 8)
    puzzle, other = next(
        (puzzle, one)
        for puzzle in served
        for one in puzzle.exercise.view.position.legal
        if not puzzle.exercise.figures.is_near(Play(one))
        and advice_from(puzzle.exercise.view, puzzle.exercise.figures, Play(one)).idea
        not in ("", puzzle.exercise.advice.idea)
    )
    scene = answered(answered(drill_at(visitor, puzzle=puzzle.code), Answer((other,)))).scene()
    against_it = advice_from(puzzle.exercise.view, puzzle.exercise.figures, Play(other))
    assert card_text(against_it.answer) in card_text(scene.feedback.text)
    assert idea_note(puzzle.exercise.rules, against_it.idea)[0] in scene.blocks
