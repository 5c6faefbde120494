"""How far a learner has come in a game's course."""

from collections.abc import Mapping, Set
from dataclasses import dataclass

from engine.rules import Rules
from lessons.catalogue import OPENING, course, lesson
from lessons.prepare import steps_of
from lessons.schema import Lesson

Done = Mapping[str, Set[str]]
"""The ids of the steps done, by lesson id, with the lesson last worked on coming last."""


@dataclass(frozen=True)
class CourseProgress:
    next: Lesson | None
    """The lesson to offer, or None when all are done."""
    done: int
    total: int
    started: bool


def steps_left(one: Lesson, rules: Rules, done: Done) -> list[str]:
    return [step.id for step in steps_of(one, rules) if step.id not in done.get(one.id, ())]


def standing(rules: Rules, done: Done, essential: bool = False) -> CourseProgress:
    """The whole course, or its essential lessons. The opening counts unless the learner has gone on without it."""
    plan = course(rules.game)
    latest = next((one for one in reversed([*done]) if one in plan.everything), None)
    skipped = any(one != OPENING for one in done) and bool(steps_left(lesson(OPENING), rules, done))
    ids = [*(plan.essential if essential else plan.lessons)]
    if not skipped:
        ids.insert(0, OPENING)
    open_ids = [one for one in ids if steps_left(lesson(one), rules, done)]
    onward = ids[ids.index(latest) :] if latest in ids else ids
    upcoming = next((one for one in onward + ids if one in open_ids), None)
    return CourseProgress(
        lesson(upcoming) if upcoming else None, len(ids) - len(open_ids), len(ids), latest is not None
    )
