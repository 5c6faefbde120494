"""The strategy course: a path of its own beside the way to game night, with its own count."""

from dataclasses import dataclass

from activities.address import Route, href
from activities.game_night import Stop, lesson_stop
from activities.scene import Button
from engine.rules import Game, Rules
from lessons.catalogue import course, lesson
from lessons.standing import Done, next_in_strategy
from puzzles.theme import PuzzleKind
from words.message import Message, in_context, sentences


@dataclass(frozen=True)
class StrategyPath:
    game: Game
    stops: tuple[Stop, ...]
    next: Stop | None
    """None once every lesson is done."""

    @property
    def done(self) -> int:
        return sum(stop.is_done for stop in self.stops)

    @property
    def total(self) -> int:
        return len(self.stops)

    @property
    def count(self) -> Message:
        return in_context("lessons of strategy", "{done} of {total} done", done=self.done, total=self.total)

    @property
    def so_far(self) -> Message:
        return Message("The strategy course: {done} of {total} done.", done=self.done, total=self.total)

    @property
    def standing(self) -> Message:
        """For the end of one of its lessons."""
        if self.next is None:
            return Message("**You have finished the strategy course.** Puzzles will keep its ideas fresh.")
        return sentences(self.so_far, Message("Up next: **{title}**", title=self.next.title))

    @property
    def onward(self) -> Button:
        """The link that goes with `standing`."""
        if self.next is None:
            puzzles = href(Route.PRACTICE, game=self.game, kind=PuzzleKind.STRATEGY, start=True)
            return Button(Message("Strategy puzzles"), href=puzzles, primary=True)
        return Button(Message("Next lesson"), href=self.next.href, primary=True)


def strategy_path(rules: Rules, done: Done) -> StrategyPath:
    stops = {one: lesson_stop(lesson(one), rules, done) for one in course(rules.game).strategy}
    upcoming = next_in_strategy(rules, done)
    return StrategyPath(rules.game, tuple(stops.values()), stops[upcoming.id] if upcoming else None)
