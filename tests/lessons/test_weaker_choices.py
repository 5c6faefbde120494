"""A strategy lesson says why it turns down a legal choice, even one that its author did not foresee."""

import pytest

from coach.adviser import ideas_for
from engine.rules import Game, rules_for
from lessons.catalogue import course, lesson
from lessons.prepare import tasks_of
from lessons.schema import IdeaStep
from lessons.script import among
from support.reading import assert_reads_well
from words.render import card_text

STRONGER = "That is allowed, but you have a stronger choice."


@pytest.mark.parametrize("game", Game)
def test_every_choice_that_is_turned_down_gets_a_reason_and_most_get_one_about_the_position(game):
    rules, reasons = rules_for(game), []
    for task in (task for name in course(game).strategy for task in tasks_of(lesson(name), rules)):
        if not isinstance(step := task.step, IdeaStep):
            continue
        for action in task.start.view(0).actions():
            if not among(action, (*step.answer, *step.also, *step.tempting)):
                reply = task.act(action)[1]
                assert_reads_well(reply.text)
                reasons.append(card_text(reply.text).removeprefix(STRONGER).strip())
    maxims = {card_text(idea.maxim) for idea in ideas_for(rules).values()}
    assert all(reasons) and sum(reason not in maxims for reason in reasons) > len(reasons) / 2
