"""“Ready for game night”: one path with one count, through lessons and deals to a round of drills and a rehearsal."""

from dataclasses import dataclass
from typing import Literal

from activities import settings
from activities.address import Route, href
from activities.evidence import plays_cards
from activities.lesson.course import lesson_address
from activities.match.readiness import has_passed_a_rehearsal
from activities.scene import Button
from activities.visitor import Visitor
from engine.rules import Game, Rules
from lessons.catalogue import course, lesson
from lessons.prepare import steps_of
from lessons.schema import Lesson
from lessons.standing import Done, credited_lessons, standing, steps_left
from words.message import Message, counted, in_context, sentences

StopKind = Literal["lesson", "deal", "drill", "rehearsal"]

_GOING_ON: dict[StopKind, Message] = {
    "lesson": Message("Next lesson"),
    "deal": Message("Play a deal"),
    "drill": Message("Start the drills"),
    "rehearsal": Message("Start the rehearsal"),
}


@dataclass(frozen=True)
class Stop:
    kind: StopKind
    title: Message
    summary: Message
    href: str
    is_done: bool
    note: Message | None = None
    """A word or two on how far a lesson has come."""


@dataclass(frozen=True)
class Leg:
    """A few stops that belong together."""

    title: Message
    stops: tuple[Stop, ...]

    @property
    def is_done(self) -> bool:
        return all(stop.is_done for stop in self.stops)


@dataclass(frozen=True)
class GameNight:
    game: Game
    legs: tuple[Leg, ...]
    next: Stop | None
    """None once the learner is ready."""

    @property
    def stops(self) -> tuple[Stop, ...]:
        return tuple(stop for leg in self.legs for stop in leg.stops)

    @property
    def done(self) -> int:
        return sum(stop.is_done for stop in self.stops)

    @property
    def total(self) -> int:
        return len(self.stops)

    @property
    def count(self) -> Message:
        return in_context("stops on the way to game night", "{done} of {total} done", done=self.done, total=self.total)

    @property
    def standing(self) -> Message:
        """For the end of a lesson, a drill or a rehearsal: the count and what comes next, or that all is done."""
        if self.next is None:
            return Message("**You are ready for game night.** Keep your hand in with a match.")
        so_far = Message("On the way to game night: {done} of {total} done.", done=self.done, total=self.total)
        return sentences(so_far, Message("Up next: **{title}**", title=self.next.title))

    @property
    def onward(self) -> Button:
        """The link that goes with `standing`."""
        if self.next is None:
            return Button(Message("Play a match"), href=href(Route.PLAY, game=self.game), primary=True)
        return Button(_GOING_ON[self.next.kind], href=self.next.href, primary=True)


def game_night(game: Game, visitor: Visitor) -> GameNight:
    rules, done, plan = visitor.rules(game), visitor.learner.steps_done(), course(game)
    knows_cards = plays_cards(visitor)
    credited, last_leg = credited_lessons(rules, done, plays_cards=knows_cards), _last_leg(game, visitor)
    stops = {one: lesson_stop(lesson(one), rules, done, is_credited=one in credited) for one in plan.essential}
    legs = (*(Leg(leg.title, tuple(stops[one] for one in leg.lessons)) for leg in plan.legs), last_leg)
    if upcoming := standing(rules, done, essential=True, plays_cards=knows_cards).next:
        return GameNight(game, legs, stops[upcoming.id])
    return GameNight(game, legs, next((stop for stop in last_leg.stops if not stop.is_done), None))


def lesson_stop(one: Lesson, rules: Rules, done: Done, *, is_credited: bool = False) -> Stop:
    steps, left = sum(not step.extra for step in steps_of(one, rules)), len(steps_left(one, rules, done))
    if is_credited:
        note = in_context("a lesson that need not be taken", "Known")
    elif not left:
        note = in_context("a lesson", "Done")
    elif one.has_deal:
        note = in_context("a stop on the course map", "Play")
    elif left < steps:
        note = counted("{done} of {count} step", "{done} of {count} steps", done=steps - left, count=steps)
    else:
        note = counted("{count} step", "{count} steps", count=steps)
    kind: StopKind = "deal" if one.has_deal else "lesson"
    return Stop(kind, one.title, one.summary, lesson_address(one, rules, done).href, is_credited or not left, note)


def _last_leg(game: Game, visitor: Visitor) -> Leg:
    drill = Stop(
        "drill",
        Message("A round of drills"),
        Message("A few minutes on what you need most. Get at least half right."),
        href(Route.PRACTICE, game=game, start=True),
        is_done=visitor.get(settings.drilled(game)),
    )
    rehearsal = Stop(
        "rehearsal",
        Message("A rehearsal"),
        Message("A deal with no help, then a verdict."),
        href(Route.PLAY, game=game, mode="rehearsal"),
        is_done=has_passed_a_rehearsal(game, visitor),
    )
    return Leg(Message("On your own"), (drill, rehearsal))
