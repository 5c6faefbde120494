"""The other ways to practise, which stand under the card table."""

from dataclasses import dataclass

from activities.address import Address, Route, href
from activities.ideas import puzzles_href
from activities.practice.topics import MODE_TITLES, WORKSHEET, PracticeMode, PracticeTopic, kinds_for, listed_title
from coach.adviser import ideas_for
from engine.rules import Rules
from puzzles.catalogue import themes_for
from puzzles.strategy.bank import ideas_in_bank
from puzzles.theme import LEVELS, PuzzleKind, Theme
from words.message import Message

_MODE_DESCRIPTIONS = {
    PracticeMode.MISTAKES: Message("The same cards, for another try."),
    PracticeMode.DAILY: Message("A hard one, new each day."),
    PracticeMode.STREAK: Message("How far without a slip? No clock."),
}


@dataclass(frozen=True)
class PracticeLink:
    label: Message
    href: str
    description: Message | None = None
    current: bool = False


@dataclass(frozen=True)
class MenuSubject:
    """One kind of puzzle."""

    title: Message
    mixed_href: str
    themes: tuple[PracticeLink, ...]


@dataclass(frozen=True)
class PracticeMenu:
    modes: tuple[PracticeLink, ...]
    subjects: tuple[MenuSubject, ...]
    progress_href: str
    worksheet_href: str


def practice_menu(rules: Rules) -> PracticeMenu:
    game = rules.game
    needed = PracticeLink(
        Message("What I need"),
        href(Route.PRACTICE, game=game, start=True),
        Message("Rounds of eight, chosen from your answers."),
    )
    named = (
        PracticeLink(MODE_TITLES[mode], href(Route.PRACTICE, game=game, mode=mode, start=True), description)
        for mode, description in _MODE_DESCRIPTIONS.items()
    )
    return PracticeMenu(
        (needed, *named),
        tuple(_subject(kind, rules) for kind in kinds_for(rules)),
        href(Route.PROGRESS, game=game),
        href(Route.PRACTICE, game=game, mode=WORKSHEET),
    )


def level_links(address: Address, topic: PracticeTopic) -> tuple[PracticeLink, ...]:
    """The same subject at each difficulty. There are none unless the learner has chosen a subject."""
    if topic.mode is not PracticeMode.CHOSEN:
        return ()
    subject = address.keeping("game", "theme", "kind", "rule", "idea")
    return tuple(
        PracticeLink(name, subject.changed(level=level).href, current=level == topic.level)
        for level, name in [(None, Message("My level")), *LEVELS.items()]
    )


def theme_link(theme: Theme, rules: Rules, *, start: bool = False) -> PracticeLink:
    return PracticeLink(listed_title(theme, rules), href(Route.PRACTICE, game=rules.game, theme=theme.id, start=start))


def _subject(kind: PuzzleKind, rules: Rules) -> MenuSubject:
    themes = tuple(theme_link(theme, rules) for theme in themes_for(rules, kind=kind))
    if kind is PuzzleKind.STRATEGY:
        titles = {idea: ideas_for(rules)[idea].title for idea in ideas_in_bank(rules.game)}
        themes += tuple(PracticeLink(title, puzzles_href(rules, idea)) for idea, title in titles.items())
    return MenuSubject(kind.title_for(rules), href(Route.PRACTICE, game=rules.game, kind=kind), themes)
