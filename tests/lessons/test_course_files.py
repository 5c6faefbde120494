"""Placeholders, conditions, the messages for a faulty lesson file, and a learner's standing."""

import re
from pathlib import Path

import pytest

from engine.cards import card
from engine.rules import parse_rules, rules_for
from lessons.catalogue import OPENING, LessonError, course, lesson, read_lesson
from lessons.facts import FACTS, fill_codes, with_facts
from lessons.prepare import tasks_of
from lessons.standing import credited_lessons, finished_lessons, standing
from lessons.when import holds
from words.message import Message
from words.render import card_text
from words.template import CONSTANTS

BELA = rules_for("bela")
MANUAL = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text("utf-8")
HEAD = 'title = "T"\nsummary = "S"\nrecap = "R"\n[[steps]]\nid = "one"\n'
PLAY = 'kind = "play"\nsay = "Go."\ntrump = "H"\ntrick = "8S 9S KS"\n'
ACT = 'kind = "act"\nsay = "Go."\nanswer = ["pass"]\n'


@pytest.mark.parametrize(
    ("rules", "text", "filled"),
    [
        ("belote", "{sweep} in {game}", "250 in Belote"),
        ("belote club target=701", "{sweep} {target}", "252 701"),
        ("bela", "{order trump S}", "[JS] [9S] [AS] [TS] [KS] [QS] [8S] [7S]"),
        ("bela", "{run 3} {run 6} {four 9} {undealt}", "20 100 150 7"),
        ("bezique", "{meld royal marriage + meld sequence} {jack}", "290 jack"),
        ("bezique", "{packets}", "3, 2 and 3"),
    ],
)
def test_placeholders_follow_the_rules(rules, text, filled):
    assert card_text(with_facts(Message(text), parse_rules(rules))) == filled


def test_an_exercise_gets_digits_and_codes():
    assert fill_codes("{short 1}/{order plain S}", BELA) == "1000/AS TS KS QS JS 9S 8S 7S"


def test_no_fact_hides_a_rank_or_a_suit():
    assert not FACTS.keys() & CONSTANTS.keys()


@pytest.mark.parametrize("text", ["{nonsense}", "{trump X}", "{run}", "{packets}", "{}", "{game + total}"])
def test_a_bad_placeholder_is_named(text):
    with pytest.raises(ValueError, match=re.escape(text)):
        fill_codes(text, BELA)


def test_conditions():
    assert holds("", BELA) and holds("game=bela overtrump !pair_safe tie!=held tie=made|fails", BELA)
    assert not any(holds(one, BELA) for one in ("overtrump pair_safe", "tie!=fails", "must_win", "!must_win"))


def test_conditions_may_name_properties_and_ask_whether_a_game_has_a_rule():
    condition = "partnerships !has_stock !clockwise own_trump_order !has_twins has:tie !has:must_win"
    assert holds(condition, BELA)
    assert [word for word in condition.split() if holds(word, rules_for("bezique"))] == ["!clockwise"]


@pytest.mark.parametrize(
    ("step", "problem"),
    [
        (PLAY + 'hand = "TS 1S"', "hand: Unknown card “1S”"),
        (PLAY + 'hand = "TS"\ngaol = "win"', "gaol: Extra inputs"),
        (PLAY + 'hand = "TS"\nwhen = "overtrumps"', "Unknown option “overtrumps”"),
        (PLAY + 'hand = "TS"\nwhen = "tie=hold"', "tie can only be"),
        (PLAY + 'hand = "KS"', "KS appears too often"),
        (PLAY + 'hand = "7S"\ngoal = "win"', "No way of playing meets the goal"),
        (PLAY + 'hand = "TS"\nafter = "{totl}"', "{totl}"),
        (PLAY + 'hand = "TS"\nothers = ["7S"]', "`others` needs"),
        ('kind = "quiz"\nsay = "Go."', "'quiz'"),
        ('kind = "question"\nsay = "Go."\nexercise = "victor H/7S 8S"', "Unknown exercise"),
        (ACT, "It needs a deal"),
        (ACT + "deal = { hands = [] }", "It needs `wrong`"),
        (ACT + 'deal = { hands = [] }\nbefore = "pass"', "not the learner's turn"),
        (ACT + 'deal = { dealer = 0, hands = [] }\nbefore = "pass pass pass"\nwrong = "No."', "the dealer must name"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_step(step, problem):
    with pytest.raises(LessonError, match=f"^draft.toml, step “one”: .*{re.escape(problem)}"):
        tasks_of(read_lesson("draft", HEAD + step), BELA)


def test_mistakes_outside_a_step_name_the_file():
    step = PLAY + 'hand = "TS"\n'
    with pytest.raises(LessonError, match=r"^draft.toml: .*line 6"):
        read_lesson("draft", HEAD + "say = ?\n")
    with pytest.raises(LessonError, match=r"^draft.toml: the step id “one” is already taken"):
        read_lesson("draft", f'{HEAD}{step}[[steps]]\nid = "one"\n{step}')


def test_the_manual_is_true():
    example = read_lesson("example", re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1])
    assert [len(tasks_of(example, rules_for(game))) for game in ("belote", "bela")] == [2, 3]
    assert [name for name in FACTS if f"{{{name}" not in MANUAL] == []


def test_an_ending_shows_what_went_wrong():
    task = tasks_of(lesson("strategy"), BELA)[0]
    assert task.play(task.start, card("JH"))[1] is None
    assert card_text(task.play(task.start, card("AS"))[1].text) == "[7H] trumps your [AS], and the trick is theirs."


def finished(*names):
    return {name: {step.id for step in lesson(name).steps} for name in names}


def test_the_course_goes_on_from_the_lesson_last_worked_on_and_then_fills_gaps():
    def summary(done, **options):
        now = standing(BELA, done, **options)
        return now.next and now.next.id, now.started

    assert summary({}) == (OPENING, False)
    assert summary(finished(OPENING)) == ("play-tricks", True)
    assert summary({"cards": {"ten"}}) == ("cards", True)
    assert summary(finished("scoring")) == ("play-whole", True)
    assert summary(finished("bela-club")) == ("play-tricks", True)
    assert summary(finished("bezique-cards") | {"withdrawn": {"step"}}) == ("play-tricks", False)
    assert summary(finished(*course(BELA.game).essential), essential=True) == (None, True)


def test_a_deal_that_has_been_played_stands_in_for_the_easier_ones_before_it():
    assert credited_lessons(BELA, finished("play-duties")) == {OPENING, "play-tricks", "play-points"}


def test_a_house_rule_can_add_a_step_to_a_finished_lesson():
    done = {"bezique-ending": {task.step.id for task in tasks_of(lesson("bezique-ending"), rules_for("bezique"))}}
    assert [len(finished_lessons(rules_for("bezique", preset), done)) for preset in ("basic", "club")] == [1, 0]


def test_extra_steps_come_last():
    step = PLAY + 'hand = "TS"\n'
    with pytest.raises(LessonError, match="the extra steps should follow all the others"):
        read_lesson("draft", f'{HEAD}extra = true\n{step}[[steps]]\nid = "two"\n{step}')
