"""A lesson teaches the learner's own rules, and is shared between games only if it teaches the same in each."""

import re

import pytest

from engine.rules import PRESETS, Game, rules_for, with_options
from lessons.catalogue import course, lesson, storage_key
from lessons.facts import written
from lessons.prepare import recap_of, tasks_of
from lessons.tasks import ActTask, ChooseTask, QuestionTask
from support.courses import opened, visitor_with
from support.rule_sets import variations_of_lesson
from words.render import speech

LESSONS = [(game, name) for game in Game for name in course(game).everything]
SHOWN_THOUGH_OPTIONAL = {"declarations": "declarations", "contest": "declarations", "trumping": "overtrump"}
"""The lessons that switch on a rule in order to teach it, and say so."""


def words_of(name, rules):
    one = lesson(name)
    texts = [recap_of(one, rules)]
    for task in tasks_of(one, rules):
        texts += [task.say, *(written(getattr(task.step, part, ()), task.rules) for part in ("after", "wrong"))]
        if isinstance(task, QuestionTask):
            texts.append(task.exercise.explanation.text)
        if isinstance(task, ChooseTask):
            texts += [part for option in task.options for part in (option.label, option.reply.text)]
    return " ".join(map(speech, texts))


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(("game", "name"), LESSONS)
def test_a_lesson_is_played_under_the_rules_that_its_heading_names(game, name, preset):
    named = opened(visitor_with(f"{game} {preset}"), game, name, step="end").named_rules
    assert named == rules_for(game, "club" if name == course(game).club else preset)
    allowed = {
        named,
        *(with_options(named, {rule: True}) for one, rule in SHOWN_THOUGH_OPTIONAL.items() if one == name),
    }
    assert {task.rules for task in tasks_of(lesson(name), rules_for(game, preset))} <= allowed


@pytest.mark.parametrize(("game", "name"), LESSONS)
def test_under_club_rules_no_lesson_speaks_of_basic_rules(game, name):
    assert "basic" not in words_of(name, rules_for(game, "club")).lower()


@pytest.mark.parametrize("preset", PRESETS)
def test_bela_is_called_with_the_card_that_the_rules_name(preset):
    rules, calls = rules_for("bela", preset), 0
    other = {"first": "second", "second": "first"}[rules.pair_call]
    for name in set(course(Game.BELA).everything) - {"bela-club"}:
        assert not re.search(rf"(?i)(bela|call)[^.]* (with|play) (the|its) {other}", words_of(name, rules)), name
        for task in tasks_of(lesson(name), rules):
            if isinstance(task, ActTask) and getattr(task.step.answer[0], "call", False):
                view, calls = task.start.view(0), calls + 1
                held = [card for card in view.hand if card.suit is view.trump and card.rank in "KQ"]
                assert len(held) == {"first": 2, "second": 1}[rules.pair_call], name
    assert calls >= 2


@pytest.mark.parametrize("name", sorted({*course(Game.BELOTE).everything} & {*course(Game.BELA).everything}))
def test_belote_and_bela_share_a_lesson_only_if_it_teaches_the_same(name):
    one, is_shared = lesson(name), storage_key(lesson(name), Game.BELA) == storage_key(lesson(name), Game.BELOTE)
    every = (rules for game in (Game.BELOTE, Game.BELA) for rules in variations_of_lesson(one, game))
    # Other points change only a lesson's sums, and to stop sharing it would lose what learners have done.
    usual = (rules for rules in every if rules.trick_total == rules_for(rules.game).trick_total)
    versions = {re.sub("(?i)belote|bela", "", words_of(name, rules)) for rules in usual}
    assert is_shared == (len(versions) == 1 and not one.has_deal)


@pytest.mark.parametrize("game", Game)
def test_until_the_real_evening_a_deal_is_never_far_off(game):
    for leg in course(game).legs[:-1]:
        *teaching, playing = map(lesson, leg.lessons)
        assert playing.has_deal
        steps = [task for one in teaching for task in tasks_of(one, rules_for(game)) if not task.step.extra]
        assert 0 < len(steps) <= 12, leg.lessons
