"""How far a learner has come in a game's course."""

from collections.abc import Mapping, Set
from dataclasses import dataclass

from engine.rules import Game, Rules
from lessons.catalogue import OPENING, course, lesson, storage_key
from lessons.prepare import steps_of
from lessons.schema import Lesson

Done = Mapping[str, Set[str]]
"""The ids of the steps done, by `storage_key`, with the lesson last worked on coming last."""


@dataclass(frozen=True)
class CourseProgress:
    next: Lesson | None
    """The lesson to offer, or None when all are done."""
    started: bool


def steps_done(one: Lesson, game: Game, done: Done) -> Set[str]:
    """The first release kept one record for all the games, under the lesson's id. It still counts for each."""
    return {*done.get(one.id, ()), *done.get(storage_key(one, game), ())}


def steps_left(one: Lesson, rules: Rules, done: Done) -> list[str]:
    """Those that must still be done to finish the lesson."""
    finished = steps_done(one, rules.game, done)
    return [step.id for step in steps_of(one, rules) if not step.extra and step.id not in finished]


def finished_lessons(rules: Rules, done: Done) -> set[str]:
    begun = (one for one in map(lesson, course(rules.game).everything) if steps_done(one, rules.game, done))
    return {one.id for one in begun if not steps_left(one, rules, done)}


def credited_lessons(rules: Rules, done: Done, *, plays_cards: bool = False) -> set[str]:
    """Those that the learner need not take, having shown that they know them.

    They are the opening, for whoever plays cards or has gone on without it; all that the bridge stands in for; and any
    coached deal before one that has been played.
    """
    plan, finished = course(rules.game), finished_lessons(rules, done)
    credited = {OPENING} if plays_cards or done.keys() - {OPENING} else set()
    if plan.bridge in finished:
        credited |= {OPENING, *plan.known_over_the_bridge}
    deals = [one for one in plan.essential if lesson(one).has_deal]
    latest_deal = max((place for place, one in enumerate(deals) if one in finished), default=0)
    return credited.union(deals[:latest_deal]) - finished


def standing(rules: Rules, done: Done, essential: bool = False, *, plays_cards: bool = False) -> CourseProgress:
    """The whole course, or the way to game night. It goes on from the lesson last worked on, and then fills any gap."""
    plan = course(rules.game)
    behind = finished_lessons(rules, done) | credited_lessons(rules, done, plays_cards=plays_cards)
    ids, latest = plan.essential if essential else plan.lessons, _last_worked_on(rules.game, done)
    # A learner who has crossed the bridge may have been sent far ahead, to the club lesson.
    order = ids if plan.bridge in behind and latest == plan.club else _onward_from(latest, ids)
    upcoming = next((one for one in order if one not in behind), None)
    return CourseProgress(lesson(upcoming) if upcoming else None, latest is not None)


def next_in_strategy(rules: Rules, done: Done) -> Lesson | None:
    """The strategy course goes on in the same way. None once it is finished."""
    order = _onward_from(_last_worked_on(rules.game, done), course(rules.game).strategy)
    return next((one for one in map(lesson, order) if steps_left(one, rules, done)), None)


def _onward_from(latest: str | None, ids: tuple[str, ...]) -> tuple[str, ...]:
    return ids[ids.index(latest) :] + ids if latest in ids else ids


def _last_worked_on(game: Game, done: Done) -> str | None:
    by_key = {key: one for one in course(game).everything for key in (one, storage_key(lesson(one), game))}
    return next((by_key[key] for key in reversed([*done]) if key in by_key), None)
