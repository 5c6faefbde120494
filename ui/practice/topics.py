"""What an address asks to practise."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from engine.cards import MalformedError, quoted
from engine.reasons import Rule
from engine.rules import Rules
from puzzles.catalogue import THEMES, themes_for
from puzzles.puzzle import Puzzle
from puzzles.theme import LEVELS, PuzzleKind, Theme
from ui.links import href
from words.voice import Deck


class Mode(StrEnum):
    NEED = "need"
    CHOSEN = "chosen"
    MISTAKES = "mistakes"
    DAILY = "daily"
    STREAK = "streak"
    LINK = "link"


_NAMED = {Mode.MISTAKES: "Past mistakes", Mode.DAILY: "Daily puzzle", Mode.STREAK: "Streak"}


@dataclass(frozen=True)
class Topic:
    mode: Mode
    title: str
    """Card text."""
    rules: Rules
    themes: tuple[Theme, ...] = ()
    name: str = ""
    """Tells the saved rounds of one mode apart."""
    level: int | None = None
    """None follows the learner's mastery."""
    puzzle: Puzzle | None = None

    @property
    def slot(self) -> str:
        return ".".join(filter(None, ["practice", self.rules.game, self.mode, self.name, str(self.level or "")]))

    @property
    def single(self) -> bool:
        return self.mode in (Mode.DAILY, Mode.LINK)


def needed(rules: Rules, deck: Deck) -> tuple[Theme, ...]:
    """The themes that a learner with these rules and these cards should know."""
    return tuple(
        theme
        for theme in themes_for(rules)
        if theme.essential(rules) or (theme.kind is PuzzleKind.CARDS and deck is Deck.HUNGARIAN)
    )


def topic_of(query: Mapping[str, str], rules: Rules, deck: Deck) -> Topic:
    """Raises MalformedError for an address that names nothing."""
    if query.get("level", "1") not in map(str, LEVELS):
        raise MalformedError(f"Unknown level {quoted(query['level'])}. The levels are 1, 2 and 3.")
    level = int(query.get("level", 0)) or None
    if "theme" in query:
        if not (theme := THEMES.get(query["theme"])):
            raise MalformedError(f"Unknown theme {quoted(query['theme'])}.")
        if not theme.applies(rules):
            raise MalformedError(f"The theme {quoted(theme.id)} does not arise in {rules.game.label} under your rules.")
        return Topic(Mode.CHOSEN, theme.title, rules, (theme,), f"theme-{theme.id}", level)
    if "kind" in query:
        kinds = {kind.value: kind for kind in PuzzleKind if themes_for(rules, kind=kind)}
        if not (kind := kinds.get(query["kind"])):
            raise MalformedError(f"Unknown kind {quoted(query['kind'])}. In {rules.game.label}: {', '.join(kinds)}.")
        return Topic(Mode.CHOSEN, kind.title_for(rules), rules, themes_for(rules, kind=kind), f"kind-{kind}", level)
    if "rule" in query:
        if query["rule"] not in tuple(Rule):
            raise MalformedError(f"Unknown rule {quoted(query['rule'])}.")
        if themes := themes_for(rules, Rule(query["rule"])):
            title = themes[0].title if len(themes) == 1 else themes[0].kind.title_for(rules)
            return Topic(Mode.CHOSEN, title, rules, themes, f"rule-{query['rule']}", level)
    if "mode" not in query:
        return Topic(Mode.NEED, "Practise what I need", rules, needed(rules, deck))
    if query["mode"] not in _NAMED:
        raise MalformedError(f"Unknown mode {quoted(query['mode'])}. The modes are {', '.join(_NAMED)} and worksheet.")
    mode = Mode(query["mode"])
    return Topic(mode, _NAMED[mode], rules, needed(rules, deck))


def linked(puzzle: Puzzle) -> Topic:
    return Topic(Mode.LINK, "A puzzle for you", puzzle.exercise.rules, puzzle=puzzle)


def puzzle_href(puzzle: Puzzle) -> str:
    return href("practice", game=puzzle.exercise.rules.game, puzzle=puzzle.code)
