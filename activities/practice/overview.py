"""What /progress shows: the one thing to do next, what is due, and mastery by theme."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from activities import settings
from activities.address import Route, href
from activities.lesson.course import lesson_address
from activities.practice import plan
from activities.practice.menu import PracticeLink, theme_link
from activities.practice.topics import needed_themes
from activities.visitor import Visitor
from engine.rules import Game, Rules
from lessons.standing import CourseProgress, standing
from progress.schedule import Mastery
from progress.values import FinishedGame, now
from puzzles.theme import PuzzleKind, Theme
from words.message import Message, counted, sentences

_DUE_SHOWN = 5
_GAMES_SHOWN = 5


@dataclass(frozen=True)
class ThemeBar:
    link: PracticeLink
    percent: int | None
    """None for a theme that has not been tried."""
    due: bool


@dataclass(frozen=True)
class MasteryGroup:
    """The themes of one kind."""

    title: Message
    bars: tuple[ThemeBar, ...]


@dataclass(frozen=True)
class RecentGame:
    link: PracticeLink
    day: date


@dataclass(frozen=True)
class ProgressOverview:
    rules: Rules
    next_step: PracticeLink
    """Its description says why."""
    due: tuple[PracticeLink, ...]
    """The most pressing of the themes that are due."""
    due_note: Message | None
    """How many more are due, or when the first will be."""
    mastery_note: Message
    mastery: tuple[MasteryGroup, ...]
    course: CourseProgress
    games: tuple[RecentGame, ...]


def progress_overview(visitor: Visitor, game: Game) -> ProgressOverview:
    learner, rules, time = visitor.learner, visitor.rules(game), now()
    known, games = plan.known_themes(learner, rules), learner.finished_games(game, limit=_GAMES_SHOWN)
    themes = plan.scheduled_themes(rules, needed_themes(rules, visitor.deck(game)), known)
    due, steps_done = plan.due_themes(themes, known, time), learner.steps_done()
    course = standing(rules, steps_done)

    start_round = href(Route.PRACTICE, game=game, start=True)
    if due:
        why = Message("Go over **{theme}** again, with new cards.", theme=due[0].title)
        next_step = PracticeLink(Message("Review now"), start_round, why)
    elif course.next and (course.started or not known):
        why = Message("Your next lesson: **{lesson}**", lesson=course.next.title)
        next_step = PracticeLink(Message("Open the lesson"), lesson_address(course.next, rules, steps_done).href, why)
    elif new := plan.new_themes(themes, known, plan.has_done_course(learner, rules)):
        why = Message("Nothing is due, so try something new: **{theme}**.", theme=new[0].title)
        next_step = PracticeLink(Message("Start a round"), start_round, why)
    else:
        next_step = _invitation_to_play(game, has_played=bool(games))

    return ProgressOverview(
        rules,
        next_step,
        tuple(theme_link(theme, rules) for theme in due[:_DUE_SHOWN]),
        _due_note(len(due), known, time),
        _mastery_note(known, visitor.get(settings.best_streak(game))),
        _mastery_groups(rules, themes, known, time),
        course,
        tuple(_recent_game(game, one) for one in games),
    )


def _invitation_to_play(game: Game, *, has_played: bool) -> PracticeLink:
    if has_played:
        why = Message("Nothing is due. See how you do with no help at all.")
        return PracticeLink(Message("Start a rehearsal"), href(Route.PLAY, game=game, mode="rehearsal"), why)
    why = Message("You have met every theme. Put them together in a game.")
    return PracticeLink(Message("Play a game"), href(Route.PLAY, game=game), why)


def _due_note(due: int, known: plan.Known, time: datetime) -> Message | None:
    if not known:
        return Message("Nothing yet. Each theme that you practise comes back just as you might forget it.")
    if not due:
        return sentences(Message("Nothing now."), _next_review(min(one.due for one in known.values()) - time))
    if due > _DUE_SHOWN:
        return counted("And {count} more, marked below.", "And {count} more, marked below.", count=due - _DUE_SHOWN)
    return None


def _next_review(wait: timedelta) -> Message:
    hours = wait / timedelta(hours=1)
    if hours < 1:
        return Message("The next review is within the hour.")
    if hours < 20:
        return Message("The next review is in a few hours.")
    if hours < 36:
        return Message("The next review is in a day.")
    return counted("The next review is in {count} day.", "The next review is in {count} days.", count=round(hours / 24))


def _mastery_note(known: plan.Known, best_streak: int) -> Message:
    right, tries = sum(one.correct for one in known.values()), sum(one.attempts for one in known.values())
    return sentences(
        Message("Right first time: {right:grouped} of {tries:grouped}.", right=right, tries=tries) if tries else None,
        Message("Best streak: {streak}.", streak=best_streak) if best_streak else None,
        counted("A full bar is {count} right in a row.", "A full bar is {count} right in a row.", count=plan.WINDOW),
        Message("It fades if you leave the theme alone."),
    )


def _mastery_groups(
    rules: Rules, themes: Sequence[Theme], known: plan.Known, time: datetime
) -> tuple[MasteryGroup, ...]:
    groups = []
    for kind in PuzzleKind:
        if bars := tuple(_bar(theme, rules, known.get(theme.id), time) for theme in themes if theme.kind is kind):
            groups.append(MasteryGroup(kind.title_for(rules), bars))
    return tuple(groups)


def _bar(theme: Theme, rules: Rules, mastery: Mastery | None, time: datetime) -> ThemeBar:
    if mastery is None:
        return ThemeBar(theme_link(theme, rules), None, due=False)
    return ThemeBar(theme_link(theme, rules), round(100 * plan.strength(mastery, time)), due=mastery.due <= time)


def _recent_game(game: Game, finished: FinishedGame) -> RecentGame:
    label = Message("Rehearsal") if finished.mode == "rehearsal" else Message("Match")
    return RecentGame(PracticeLink(label, href(Route.PLAY, game=game, record=finished.id)), finished.at.date())
