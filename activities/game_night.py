"""“Ready for game night”: one path with one count, through lessons and deals to a round of drills and a rehearsal."""

from dataclasses import dataclass
from typing import Literal

from activities import settings
from activities.address import Route, href
from activities.lesson.course import lesson_address
from activities.scene import Button
from activities.visitor import Visitor
from engine.rules import Game
from lessons import catalogue
from lessons.catalogue import OPENING
from lessons.standing import steps_left
from words.message import Message, in_context, sentences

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
    rules, done = visitor.rules(game), visitor.learner.steps_done()
    lessons = tuple(
        Stop("lesson", one.title, one.summary, lesson_address(one, rules, done).href, not steps_left(one, rules, done))
        for one in map(catalogue.lesson, (OPENING, *catalogue.course(game).essential))
    )
    legs = Leg(Message("The essential lessons"), lessons), _last_leg(game, visitor)
    return GameNight(game, legs, next((stop for leg in legs for stop in leg.stops if not stop.is_done), None))


def _last_leg(game: Game, visitor: Visitor) -> Leg:
    drill = Stop(
        "drill",
        Message("A round of drills"),
        Message("A few minutes on what you need most."),
        href(Route.PRACTICE, game=game, start=True),
        is_done=visitor.get(settings.drilled(game)),
    )
    rehearsal = Stop(
        "rehearsal",
        Message("A rehearsal"),
        Message("A deal with no help, then a verdict."),
        href(Route.PLAY, game=game, mode="rehearsal"),
        is_done=bool(visitor.learner.finished_games(game, "rehearsal", limit=1)),
    )
    return Leg(Message("On your own"), (drill, rehearsal))
