"""Activities, driven as the card table or a panel would drive them, with no Streamlit."""

import dataclasses
import json
from functools import cache
from random import Random

from activities.activity import Tap
from activities.visitor import Visitor
from coach.searcher import Searcher
from engine.cards import Card
from progress.learner import Learner
from words.message import Message
from words.render import card_text

_MOST_FOLLOW_UPS = 200


def new_visitor(seed=0, learner=None, searcher=None):
    return Visitor(learner or Learner(), searcher or Searcher(), Random(seed))


def same_person(visitor):
    """The visitor in a new tab: the same storage, and nothing of the session."""
    return new_visitor(1, visitor.learner, visitor.searcher)


def slots_of(visitor):
    """The text of every slot that the visitor has, by its name."""
    return json.loads(visitor.learner.export())["slots"]


def offered(scene):
    """Every action that a card or a button of the scene sends."""
    faces = [face for row in (*scene.above, *scene.rows) for face in row.faces]
    faces += [seat.card for seat in scene.seats if seat.card]
    buttons = [button for button in (*scene.buttons, *scene.tools) if not button.disabled]
    return [control.action for control in (*faces, *scene.seats, *buttons) if control.action]


def tap(activity, action, selected=(), numbers=()):
    """The activity after a tap on the card table, and after those that the browser then sends by itself."""
    activity = activity.tapped(Tap(action, tuple(selected), tuple(numbers)))
    for _ in range(_MOST_FOLLOW_UPS):
        if not (then := activity.scene().then):
            return activity
        activity = activity.tapped(Tap(then))
    raise AssertionError("The table never stops sending taps of its own.")


def said(activity):
    """The feedback as card text, or ""."""
    feedback = activity.scene().feedback
    return card_text(feedback.text) if feedback else ""


def within(value):
    """A value and all that it holds: every block, message, argument, card and string of a scene."""
    waiting = [value]
    while waiting:
        yield (value := waiting.pop())
        if parts_of := _way_into(type(value)):
            waiting += [*parts_of(value)][::-1]


@cache
def _way_into(kind):
    """The function that gives the parts of such a value, if it has any."""
    if dataclasses.is_dataclass(kind):
        names = [field.name for field in dataclasses.fields(kind)]
        return lambda value: [getattr(value, name) for name in names]
    if issubclass(kind, dict):
        return kind.items
    return iter if issubclass(kind, tuple | list | set | frozenset) and kind is not Card else None


def messages_in(value):
    return [one for one in within(value) if isinstance(one, Message)]
