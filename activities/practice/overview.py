"""What /progress shows: what the learner can do, what to mend, the one thing to do next, and their past games."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from activities import settings
from activities.address import Route, href
from activities.evidence import WHOLE_DEAL
from activities.game_night import GameNight, game_night
from activities.match.readiness import has_passed_a_rehearsal
from activities.practice import plan
from activities.practice.abilities import Ability, ThingToMend, abilities, after_a_rehearsal, things_to_mend
from activities.practice.menu import PracticeLink, theme_link
from activities.practice.past_games import PastGames, past_games
from activities.practice.topics import needed_themes
from activities.settings import Rating
from activities.today import next_in_course, review_due
from activities.visitor import Visitor
from engine.rules import Game, Rules
from progress.schedule import Mastery
from progress.values import now
from puzzles.theme import PuzzleKind, Theme
from words.message import Message, counted, sentences


@dataclass(frozen=True)
class ThemeBar:
    link: PracticeLink
    percent: int
    due: bool


@dataclass(frozen=True)
class MasteryGroup:
    """The themes of one kind that have been tried."""

    title: Message
    bars: tuple[ThemeBar, ...]


@dataclass(frozen=True)
class ProgressOverview:
    rules: Rules
    abilities: tuple[Ability, ...]
    deals_note: Message | None
    rating_note: Message | None
    to_mend: tuple[ThingToMend, ...]
    next_step: PracticeLink
    """Its description says why."""
    due_note: Message | None
    """How many themes are due, or when the first will be."""
    night: GameNight
    past_games: PastGames
    mastery_note: Message
    mastery: tuple[MasteryGroup, ...]
    untried: tuple[PracticeLink, ...]


def progress_overview(visitor: Visitor, game: Game) -> ProgressOverview:
    learner, rules, time = visitor.learner, visitor.rules(game), now()
    known, night, games = plan.known_themes(learner, rules), game_night(game, visitor), past_games(visitor, game)
    themes = plan.scheduled_themes(rules, needed_themes(rules, visitor.deck(game)), known)
    can_do = abilities(themes, known, time)
    return ProgressOverview(
        rules,
        after_a_rehearsal(can_do) if has_passed_a_rehearsal(game, visitor) else can_do,
        _deals_note(learner.mastery_of(game, WHOLE_DEAL)),
        _rating_note(visitor.get(settings.strategy_rating(game))),
        things_to_mend(rules, themes, known),
        _next_step(visitor, night, themes, known) or _invitation_to_play(game, has_played=bool(games.games)),
        _due_note(known, time),
        night,
        games,
        _mastery_note(known, visitor.get(settings.best_streak(game))),
        _mastery_groups(rules, themes, known, time),
        tuple(theme_link(theme, rules) for theme in themes if theme.id not in known),
    )


def _next_step(visitor: Visitor, night: GameNight, themes: Sequence[Theme], known: plan.Known) -> PracticeLink | None:
    """Each link opens the very thing that its description names."""
    rules = visitor.rules(night.game)
    if review := review_due(rules, known):
        why = Message("Go over **{theme}** again, with new cards.", theme=review.title)
        return PracticeLink(review.label, review.href, why)
    if onward := next_in_course(visitor, night):
        return PracticeLink(onward.label, onward.href, Message("Up next: **{title}**", title=onward.title))
    if new := plan.new_themes(themes, known, course_done=True):
        why = Message("Nothing is due, so try something new: **{theme}**.", theme=new[0].title)
        return PracticeLink(Message("Start a round"), theme_link(new[0], rules, start=True).href, why)
    return None


def _invitation_to_play(game: Game, *, has_played: bool) -> PracticeLink:
    if has_played:
        why = Message("Nothing is due. See how you do with no help at all.")
        return PracticeLink(Message("Start a rehearsal"), href(Route.PLAY, game=game, mode="rehearsal"), why)
    why = Message("You have met every theme. Put them together in a game.")
    return PracticeLink(Message("Play a game"), href(Route.PLAY, game=game), why)


def _rating_note(rating: Rating) -> Message | None:
    note = counted(
        "Your strategy rating is {rating}, after {count} puzzle.",
        "Your strategy rating is {rating}, after {count} puzzles.",
    )
    return note.filled(rating=rating.points, count=rating.answers) if rating.answers else None


def _deals_note(deals: Mastery | None) -> Message | None:
    if not deals:
        return None
    return counted("You have played {count} whole deal.", "You have played {count} whole deals.", count=deals.attempts)


def _due_note(known: plan.Known, time: datetime) -> Message | None:
    if due := sum(one.due <= time for one in known.values()):
        return counted("{count} theme is due for review.", "{count} themes are due for review.", count=due)
    return _next_review(min(one.due for one in known.values()) - time) if known else None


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
        Message("Only a first answer to new cards counts, and a bar fades if you leave its theme alone."),
    )


def _mastery_groups(
    rules: Rules, themes: Sequence[Theme], known: plan.Known, time: datetime
) -> tuple[MasteryGroup, ...]:
    groups = []
    for kind in PuzzleKind:
        tried = (theme for theme in themes if theme.kind is kind and theme.id in known)
        if bars := tuple(_bar(theme, rules, known[theme.id], time) for theme in tried):
            groups.append(MasteryGroup(kind.title_for(rules), bars))
    return tuple(groups)


def _bar(theme: Theme, rules: Rules, mastery: Mastery, time: datetime) -> ThemeBar:
    return ThemeBar(theme_link(theme, rules), round(100 * plan.strength(mastery, time)), due=mastery.due <= time)
