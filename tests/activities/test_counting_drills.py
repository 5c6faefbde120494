"""The drills whose cards go by: a pile card by card, a running total, and the trumps that are still out."""

from random import Random

import pytest

from activities.activity import Tap
from activities.exercise.solving import read_work, start_solving, work_text
from activities.scene import TIME_UP
from engine.cards import MalformedError, cards
from engine.open_play import OpenPlay
from engine.rules import Game, parse_rules, rules_for
from engine.tricks import played_by
from puzzles.catalogue import THEMES, generate, puzzle_set
from puzzles.exercise import Answer
from puzzles.exercises.pile import pile_rows
from puzzles.text import parse_exercise
from puzzles.theme import PuzzleKind
from support.activities import new_visitor, offered, same_person
from support.drills import drill_at, taps_to_the_question
from words.message import Message
from words.render import card_text
from words.voice import Deck

BELA = rules_for("bela")
PILE = parse_exercise(BELA, "count H/JH 9H KH 7H AS KS 7S QS QH AD TD 8D/last/pair")
TRICKS = "H/AS 7S 8S KS 7C AC 8C TC 7D 7H 8D KD JH 8H QH 9H"


def after(solving, *taps):
    for tap in taps:
        solving = solving.tapped(Tap(tap) if isinstance(tap, str) else tap)
    return solving


def scene_of(solving):
    return solving.scene(Deck.STANDARD)


def on_show(solving):
    scene = scene_of(solving)
    return {card for row in scene.rows for card in row.cards} | {seat.card.card for seat in scene.seats if seat.card}


@pytest.mark.parametrize(
    ("count", "diagnosis"),
    [
        (110, None),
        (100, "last-trick-forgotten"),
        (90, "pair-forgotten"),
        (96, "trump-nine-as-nothing"),
        (92, "trump-jack-as-plain"),
        (78, "trumps-count-as-plain"),
        (86, "trick-left-out"),
        (72, "other-sides-total"),
        (109, None),
    ],
)
def test_each_usual_slip_in_a_pile_is_diagnosed(count, diagnosis):
    grade = PILE.grade(Answer(numbers=(count,)))
    assert (grade.right, grade.misconception and grade.misconception.id) == (count == 110, diagnosis)


def test_a_pile_shows_one_card_at_a_time_and_none_with_its_question():
    solving, seen = start_solving(PILE), []
    for tap in taps_to_the_question(PILE):
        assert solving.tapped(Tap("check", numbers=(110,))) is solving
        seen.append(on_show(solving))
        solving = solving.tapped(tap)
    assert seen == [set(), *({card} for card in PILE.cards)] and not on_show(solving)
    missed = after(solving, Tap("check", numbers=(100,)))
    assert on_show(after(missed, "from-the-top", "onward")) == {PILE.cards[0]}
    assert on_show(after(missed, Tap("check", numbers=(110,)))) == set(PILE.cards)


@pytest.mark.parametrize(("late", "told"), [((), "You beat the clock."), ((TIME_UP,), "The clock ran out first.")])
def test_the_clock_is_optional_survives_a_reload_and_fails_nobody(late, told):
    assert scene_of(after(start_solving(PILE), "onward")).clock is None
    timed = read_work(PILE, work_text(after(start_solving(PILE), "timed")))
    assert scene_of(timed).clock == PILE.seconds
    done = after(timed, *late, *taps_to_the_question(PILE), Tap("check", numbers=(110,)))
    assert done.trial.clean and scene_of(done).clock is None
    assert card_text(scene_of(read_work(PILE, work_text(done))).feedback.text).endswith(told)


def test_a_running_total_is_our_sides_and_the_tricks_come_back_only_with_the_answer():
    running = parse_exercise(BELA, f"running {TRICKS}")
    assert [trick.winner for trick in running.tricks] == [0, 1, 2, 2] and running.key.numbers == (15 + 4 + 37,)
    diagnoses = [running.grade(Answer(numbers=(total,))).misconception.id for total in (15, 21)]
    assert diagnoses == ["partners-tricks-left-out", "other-sides-total"]
    asked = after(start_solving(running), *taps_to_the_question(running))
    assert not on_show(asked) and not scene_of(asked).blocks
    assert len(scene_of(after(asked, Tap("check", numbers=(56,)))).blocks[0].lines) == 4


def test_the_trumps_out_are_neither_played_nor_held():
    out = parse_exercise(BELA, f"trumps-out {TRICKS}/AH QS JS 9D")
    assert set(out.key.cards) == set(cards("TH KH"))
    assert out.grade(Answer(cards("TH KH 7H"))).misconception.id == "trumping-overlooked"


def test_either_twin_will_do_for_a_trump_that_is_still_out():
    out = parse_exercise(rules_for("bezique"), "trumps-out H/AH 7S TH TH/KS")
    assert [card for card in out.asked if out.accepts(Answer((card,)))] == list(out.asked[:2])
    assert not out.accepts(Answer(out.asked[:2]))


@pytest.mark.parametrize("rules", ["belote", "belote club", "bela", "bela beat_plain=false"])
def test_the_tricks_that_go_by_are_legal_under_the_rules_in_force(rules):
    whole = generate(THEMES["running-total"], parse_rules(rules), 3, Random(rules)).exercise
    hands = tuple(played_by(seat, *whole.tricks) for seat in range(4))
    end = OpenPlay(whole.rules, whole.trump, hands, leader=whole.leader).play_all(whole.plays)
    assert whole.key.numbers == (end.points[0],)


def test_a_drill_is_resumed_at_the_same_card():
    visitor = new_visitor()
    drill = after(drill_at(visitor, theme="pile-by-card"), "timed", "onward", "onward")
    assert drill_at(same_person(visitor), theme="pile-by-card").scene() == drill.scene()
    assert "onward" in offered(drill.scene()) and drill.scene().rows[0].cards == (drill.round.puzzle.exercise.cards[2],)


@pytest.mark.parametrize("game", Game)
def test_a_worksheet_has_the_pile_and_not_the_tests_of_memory(game):
    themes = {puzzle.theme for puzzle in puzzle_set(rules_for(game), PuzzleKind.COUNT, 20, seed=1)}
    assert themes & {"pile-by-card", "running-total", "trumps-out"} == {"pile-by-card"}


@pytest.mark.parametrize("text", ["count H/AS KS 7S 8S 9S", "running H/AS KS 7S 8S 9S"])
def test_part_of_a_trick_is_refused(text):
    with pytest.raises(MalformedError, match="whole tricks"):
        parse_exercise(BELA, text)


@pytest.mark.parametrize(
    ("numbers", "words"),
    [((30, 0, 0, 0), "not how many points"), ((2, 0, 0, 0), "only 1 worth 500."), ((0, 0, 0, 5), "a bigger counter.")],
)
def test_too_many_counters_are_told_their_cause(numbers, words):
    said = card_text(parse_exercise(rules_for("bezique"), "marker 10/20").consequence(Answer(numbers=numbers)))
    assert words in said and ("bigger" in said) == ("bigger" in words)


@pytest.mark.parametrize("size", [8, 12, 20, 28, 32, 34, 44, 64])
def test_any_pile_fits_four_even_rows(size):
    pile = rules_for("bezique").pack[:size]
    rows = pile_rows(Message("Cards won"), pile)
    assert len(rows) <= 4 and sum((row.cards for row in rows), ()) == pile
    assert len(rows[0].cards) - min(len(row.cards) for row in rows) <= 1
