"""Which theme to serve next, and how hard, from the review schedule."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from engine.rules import Rules
from lessons.standing import standing
from progress.learner import Learner
from progress.schedule import Mastery
from puzzles.catalogue import themes_for
from puzzles.theme import PuzzleKind, Theme

Known = Mapping[str, Mastery]
"""By theme id, for the themes that have been tried."""

WINDOW = 5
"""How many of a theme's latest answers count towards its strength and its level."""
_PLAINEST = 3
"""How many of a kind's first themes can wait until last, once the course has taught them."""
_KIND_DELAY = 1.4
"""For a beginner, each kind starts this many themes later than the kind before it."""
_MOST_SERVINGS = 3
"""How often in one round a theme is served because it was missed."""


def known_themes(learner: Learner, rules: Rules) -> Known:
    mastery = learner.mastery()
    return {theme.id: mastery[rules.game, theme.id] for theme in themes_for(rules) if (rules.game, theme.id) in mastery}


def scheduled_themes(rules: Rules, needed: Sequence[Theme], known: Known) -> list[Theme]:
    """Those that are needed, and any other that has been tried."""
    return [theme for theme in themes_for(rules) if theme in needed or theme.id in known]


def strength(mastery: Mastery, now: datetime) -> float:
    """From 0 to 1: the share of the last five puzzles that were right, fading as the theme is left alone."""
    return sum(mastery.recent[-WINDOW:]) / WINDOW * mastery.recall(now)


def has_done_course(learner: Learner, rules: Rules) -> bool:
    """Whether the course's essential lessons are done, so that practice need not start from nothing."""
    return standing(rules, learner.steps_done(), essential=True).next is None


def level_for(mastery: Mastery | None, course_done: bool = False) -> int:
    """Medium once the right answers lead by one, and hard by three. The course is worth a lead of one."""
    recent = mastery.recent[-WINDOW:] if mastery else ()
    lead = recent.count(True) - recent.count(False) + (1 if course_done else 0)
    if lead >= 3:
        return 3
    return 2 if lead >= 1 else 1


def due_themes(themes: Sequence[Theme], known: Known, now: datetime) -> list[Theme]:
    return [theme for theme in by_urgency(themes, known) if known[theme.id].due <= now]


def by_urgency(themes: Sequence[Theme], known: Known) -> list[Theme]:
    """Those that have been tried: misunderstandings, then misses in a lesson or in play, then the earliest due."""

    def place(theme: Theme) -> tuple[bool, bool, datetime]:
        mastery = known[theme.id]
        return not mastery.misconception, mastery.missed_in in (None, "drill"), mastery.due

    return sorted((theme for theme in themes if theme.id in known), key=place)


def new_themes(themes: Sequence[Theme], known: Known, course_done: bool = False) -> list[Theme]:
    """Each kind in its own order. For a beginner later kinds start later; after the course all take turns."""

    def place(theme: Theme) -> float:
        of_its_kind = [one for one in themes if one.kind is theme.kind]
        if course_done:
            return (of_its_kind.index(theme) - _PLAINEST) % len(of_its_kind)
        return of_its_kind.index(theme) + _KIND_DELAY * [*PuzzleKind].index(theme.kind)

    return sorted((theme for theme in themes if theme.id not in known), key=place)


def next_theme(
    themes: Sequence[Theme], known: Known, served: Sequence[str], now: datetime, course_done: bool = False
) -> Theme:
    """The theme to follow those `served` in this round.

    One that was just got wrong comes back after one other puzzle. The kinds that are due take turns, and every third
    puzzle is new while anything is.
    """

    def was_just_missed(theme: Theme) -> bool:
        return theme.id in served and theme.id in known and not known[theme.id].recent[-1]

    rested = [theme for theme in themes if theme.id not in served[-1:]] or [*themes]
    missed = [theme for theme in rested if was_just_missed(theme) and served.count(theme.id) < _MOST_SERVINGS]
    kinds_served = [theme.kind for theme in themes if theme.id in served]
    waiting = (theme for theme in due_themes(rested, known, now) if theme.id not in served)
    due = sorted(waiting, key=lambda theme: kinds_served.count(theme.kind))
    new = [theme for theme in new_themes(themes, known, course_done) if theme in rested]
    is_third = len(served) % 3 == 2
    if queue := missed + (new + due if is_third else due + new):
        return queue[0]
    return min(rested, key=lambda theme: (served.count(theme.id), strength(known[theme.id], now), known[theme.id].due))
