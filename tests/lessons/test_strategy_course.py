"""The strategy course is put to the search, and reaches every idea that the coach can name."""

from collections import Counter
from dataclasses import replace

import pytest

from activities.ideas import idea_links
from coach.adviser import ideas_for
from coach.review.judging import figures_for
from coach.solver import warmup
from engine.rules import PRESETS, Game, parse_rules, rules_for
from lessons.catalogue import course, lesson
from lessons.prepare import tasks_of
from lessons.schema import IdeaStep
from lessons.script import among
from puzzles.strategy.bank import bank_of

LESSONS = [(game, name) for game in Game for name in course(game).strategy[1:]]


def decisions(name, rules):
    return [task for task in tasks_of(lesson(name), rules) if isinstance(task.step, IdeaStep)]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(("game", "name"), LESSONS)
@pytest.mark.slow
def test_the_search_agrees_with_every_graded_answer(game, name, preset):
    warmup.load()
    tasks, faults = decisions(name, rules_for(game, preset)), []
    for task in tasks:
        step, view = task.step, task.start.view(0)
        figures = figures_for(view, seed=11, budget=0.5)
        for action in view.actions():
            if among(action, step.answer):
                agrees = figures.is_near(action)
            elif among(action, step.tempting):
                agrees = figures.is_worse(action, margins=0) and not figures.is_near(action)
            else:
                agrees = figures.loss(action) >= 2 or figures.risks_match(action)
            if not agrees:
                faults.append((step.id, str(action), round(figures.loss(action))))
    assert len(tasks) >= 2 and not faults


@pytest.mark.parametrize("game", Game)
def test_every_idea_is_taught_and_links_to_its_step_and_its_puzzles(game):
    rules = rules_for(game)
    taught = {task.step.idea for name in course(game).strategy for task in decisions(name, rules)}
    assert taught == set(ideas_for(rules)) == {idea for name in course(game).strategy for idea in lesson(name).ideas}
    for idea in taught:
        to_learn, to_practise = idea_links(rules, idea)
        assert "&step=" in to_learn.href and to_practise.href.endswith(f"idea={idea}")


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("game", Game)
def test_every_idea_has_thirty_puzzles(game, preset):
    counts = Counter(position.idea for position in bank_of(game, preset).in_use)
    assert {idea: counts[idea] for idea in ideas_for(rules_for(game)) if counts[idea] < 30} == {}


def test_house_rules_that_could_change_an_answer_are_left_out():
    (task, *_) = decisions("which-card-to-give", parse_rules("belote overtrump=true direction=clockwise"))
    assert task.rules.clockwise and task.rules == replace(rules_for("belote"), direction="clockwise")
