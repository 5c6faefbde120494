"""What is worth a learner's next few minutes: the themes that are due, the next lesson, and the daily puzzle."""

from dataclasses import dataclass
from typing import Literal

from activities.address import Route, href
from activities.chosen_path import needs_only_strategy
from activities.game_night import GameNight
from activities.lesson.course import lesson_address
from activities.practice import plan
from activities.practice.dealing import is_past_the_rules
from activities.practice.rounds import has_tried_daily
from activities.practice.topics import MODE_TITLES, PracticeMode
from activities.visitor import Visitor
from engine.rules import Game, Rules
from lessons.standing import next_in_strategy, standing
from progress.values import now
from puzzles.catalogue import themes_for
from puzzles.theme import PuzzleKind
from words.message import Message, counted


@dataclass(frozen=True)
class Suggestion:
    kind: Literal["review", "course", "daily", "deal"]
    heading: Message
    title: Message
    note: Message
    label: Message
    """Of the link."""
    href: str
    is_done: bool = False


def review_due(rules: Rules, known: plan.Known) -> Suggestion | None:
    """Its link opens on the theme that it names."""
    if not (due := plan.due_themes(themes_for(rules), known, now())):
        return None
    if others := len(due) - 1:
        note = counted(
            "And {count} more theme, with new cards.", "And {count} more themes, with new cards.", count=others
        )
    else:
        note = Message("Once more, with new cards.")
    review = href(Route.PRACTICE, game=rules.game, mode=PracticeMode.DUE, start=True)
    return Suggestion("review", MODE_TITLES[PracticeMode.DUE], due[0].title, note, Message("Review now"), review)


def next_in_course(visitor: Visitor, night: GameNight) -> Suggestion | None:
    """The next stop towards game night, and after that the rest of the course. A regular player needs only strategy."""
    rules, done, heading = visitor.rules(night.game), visitor.learner.steps_done(), Message("Up next")
    if needs_only_strategy(visitor, night.game):
        lesson = next_in_strategy(rules, done)
    elif stop := night.next:
        return Suggestion("course", heading, stop.title, stop.summary, night.onward.label, stop.href)
    else:
        lesson = standing(rules, done).next
    if not lesson:
        return None
    opening = lesson_address(lesson, rules, done).href
    return Suggestion("course", heading, lesson.title, lesson.summary, Message("Open the lesson"), opening)


def strategy_puzzles(game: Game) -> Suggestion:
    """For someone with no lesson left."""
    return Suggestion(
        "course",
        Message("Up next"),
        Message("Strategy puzzles"),
        Message("Find the strongest move in a real position."),
        Message("Start a round"),
        href(Route.PRACTICE, game=game, kind=PuzzleKind.STRATEGY, start=True),
    )


def daily_suggestion(visitor: Visitor, rules: Rules) -> Suggestion:
    heading, link = MODE_TITLES[PracticeMode.DAILY], href(Route.PRACTICE, game=rules.game, mode=PracticeMode.DAILY)
    if has_tried_daily(visitor, rules):
        title, note = Message("Done for today"), Message("There is a new one each day.")
        return Suggestion("daily", heading, title, note, Message("See it again"), link, is_done=True)
    title = Message("Find the best card") if is_past_the_rules(visitor, rules) else Message("One hard puzzle")
    return Suggestion("daily", heading, title, Message("There is a new one each day."), Message("Try it"), link)
