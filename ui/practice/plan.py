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
_PLAINEST = 3
"""How many of a kind's first themes can wait until last, once the course has taught them."""


def known_themes(learner: Learner, rules: Rules) -> Known:
    mastery = learner.mastery()
    return {theme.id: mastery[rules.game, theme.id] for theme in themes_for(rules) if (rules.game, theme.id) in mastery}


def strength(mastery: Mastery, now: datetime) -> float:
    """From 0 to 1: the share of the last five puzzles that were right, fading as the theme is left alone."""
    return sum(mastery.recent[-WINDOW:]) / WINDOW * mastery.recall(now)


def is_schooled(learner: Learner, rules: Rules) -> bool:
    """Whether the course's essential lessons are done, so that practice need not start from nothing."""
    return standing(rules, learner.steps_done(), essential=True).next is None


def level_for(mastery: Mastery | None, schooled: bool = False) -> int:
    lead = schooled + (sum(1 if right else -1 for right in mastery.recent[-WINDOW:]) if mastery else 0)
    return 1 if lead < 1 else 2 if lead < 3 else 3


def due_themes(themes: Sequence[Theme], known: Known, now: datetime) -> list[Theme]:
    """Misunderstandings first, then the longest overdue."""
    due = (theme for theme in themes if theme.id in known and known[theme.id].due <= now)
    return sorted(due, key=lambda theme: (not known[theme.id].misconception, known[theme.id].due))


def new_themes(themes: Sequence[Theme], known: Known, schooled: bool = False) -> list[Theme]:
    """Each kind in its own order. For a beginner later kinds start later; for the schooled all take turns."""

    def place(theme: Theme) -> float:
        kin = [one for one in themes if one.kind is theme.kind]
        if schooled:
            return (kin.index(theme) - _PLAINEST) % len(kin)
        return kin.index(theme) + 1.4 * [*PuzzleKind].index(theme.kind)

    return sorted((theme for theme in themes if theme.id not in known), key=place)


def next_theme(
    themes: Sequence[Theme], known: Known, served: Sequence[str], now: datetime, schooled: bool = False
) -> Theme:
    """The theme to follow those `served` in this round.

    One that was just got wrong comes back after one other puzzle. Every third puzzle is new while anything is.
    """
    rested = [theme for theme in themes if theme.id not in served[-1:]] or [*themes]
    again = [
        theme
        for theme in rested
        if theme.id in known and 0 < served.count(theme.id) < 3 and not known[theme.id].recent[-1]
    ]
    due = [theme for theme in due_themes(rested, known, now) if theme.id not in served]
    new = [theme for theme in new_themes(themes, known, schooled) if theme in rested]
    if queue := again + (new + due if len(served) % 3 == 2 else due + new):
        return queue[0]
    return min(rested, key=lambda theme: (served.count(theme.id), strength(known[theme.id], now), known[theme.id].due))
