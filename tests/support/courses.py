"""A learner on their way through a course."""

from activities import settings
from activities.address import Address, Route, address
from activities.lesson.taking import open_lesson
from engine.rules import parse_rules
from lessons.catalogue import lesson, storage_key
from support.activities import new_visitor, same_person
from support.lesson_answers import finished


def visitor_with(rules, seed=0):
    visitor, rules = new_visitor(seed), parse_rules(rules)
    visitor.set(settings.rules_of(rules.game), rules)
    return visitor


def opened(visitor, game, name, **query):
    return open_lesson(address(Route.LEARN, game=game, lesson=name, **query), visitor)


def followed(button, visitor):
    return open_lesson(Address.read(button.href), visitor)


def reloaded(activity):
    return open_lesson(Address.read(activity.address.href), same_person(activity.visitor))


def taken(visitor, game, name):
    return finished(opened(visitor, game, name))


def mark_as_done(visitor, game, *names):
    """Without taking the lessons."""
    for one in map(lesson, names):
        for step in one.steps:
            visitor.learner.finish_step(storage_key(one, game), step.id)
