"""What an address asks to practise."""

from dataclasses import dataclass, replace
from enum import StrEnum

from activities import slots
from activities.address import Address, Route, href
from activities.slots import SlotKey, fingerprint
from coach.adviser import ideas_for
from coach.ideas import IdeaId
from engine.cards import MalformedError, quoted
from engine.rules import OPTIONS, Rules
from puzzles.catalogue import themes_for
from puzzles.puzzle import Puzzle
from puzzles.strategy.bank import ideas_in_bank
from puzzles.theme import PuzzleKind, Theme, with_declarations
from puzzles.themes.crossing import HUNGARIAN_NAMES
from words.message import Message, all_of, in_context, list_of
from words.voice import Deck

WORKSHEET = "worksheet"
"""The one `mode` of /practice that opens no round."""


class PracticeMode(StrEnum):
    NEED = "need"
    CHOSEN = "chosen"
    DUE = "due"
    MISTAKES = "mistakes"
    DAILY = "daily"
    STREAK = "streak"
    LINK = "link"


MODE_TITLES = {
    PracticeMode.DUE: Message("Due for review"),
    PracticeMode.MISTAKES: Message("Past mistakes"),
    PracticeMode.DAILY: Message("Daily puzzle"),
    PracticeMode.STREAK: in_context("way to practise", "Streak"),
}
"""The modes that an address names by `mode`."""
WHAT_I_NEED = Message("Practise what I need")


@dataclass(frozen=True)
class PracticeTopic:
    mode: PracticeMode
    title: Message
    rules: Rules
    themes: tuple[Theme, ...] = ()
    subject: str = ""
    """Tells the saved rounds of one mode apart."""
    level: int | None = None
    """None follows the learner's mastery."""
    puzzle: Puzzle | None = None
    idea: IdeaId = ""

    @property
    def slot(self) -> SlotKey:
        return slots.practice_round(self.rules.game, self.mode, self.subject, self.level)

    @property
    def is_one_puzzle(self) -> bool:
        return self.mode in (PracticeMode.DAILY, PracticeMode.LINK)


def needed_themes(rules: Rules, deck: Deck) -> tuple[Theme, ...]:
    """The themes that a learner with these rules and these cards should know."""
    return tuple(
        theme
        for theme in themes_for(rules)
        if theme.essential(rules) or (theme is HUNGARIAN_NAMES and deck.is_hungarian)
    )


def kinds_for(rules: Rules) -> tuple[PuzzleKind, ...]:
    return tuple(kind for kind in PuzzleKind if themes_for(rules, kind=kind))


def wants_worksheet(address: Address) -> bool:
    """A puzzle's link opens its puzzle, whatever else it says."""
    return address.text("mode") == WORKSHEET and address.text("puzzle") is None


def topic_at(address: Address, rules: Rules, deck: Deck) -> PracticeTopic:
    """Raises MalformedError for an address that names nothing."""
    if chosen := _chosen_topic(address, rules):
        return chosen
    if (word := address.text("mode")) is None:
        return PracticeTopic(PracticeMode.NEED, WHAT_I_NEED, rules, needed_themes(rules, deck))
    if word not in MODE_TITLES:
        modes = all_of([*map(str, MODE_TITLES), WORKSHEET])
        raise MalformedError(Message("Unknown mode {text}. The modes are {modes}.", text=quoted(word), modes=modes))
    mode = PracticeMode(word)
    return PracticeTopic(mode, MODE_TITLES[mode], rules, needed_themes(rules, deck))


def linked_topic(puzzle: Puzzle) -> PracticeTopic:
    title, subject = Message("A puzzle for you"), fingerprint(str(puzzle))
    return PracticeTopic(PracticeMode.LINK, title, puzzle.exercise.rules, subject=subject, puzzle=puzzle)


def puzzle_href(puzzle: Puzzle) -> str:
    return href(Route.PRACTICE, game=puzzle.exercise.rules.game, puzzle=puzzle.code)


def listed_title(theme: Theme, rules: Rules) -> Message:
    """A theme's title in a list of themes."""
    if theme.essential is with_declarations and "declarations" in OPTIONS[rules.game]:
        return Message("{title} (optional rule)", title=theme.title)
    return theme.title


def _chosen_topic(address: Address, rules: Rules) -> PracticeTopic | None:
    """None if the address names no subject, or only a rule that has no theme under these rules."""
    level = address.level

    def chosen(title: Message, themes: tuple[Theme, ...], subject: str) -> PracticeTopic:
        return PracticeTopic(PracticeMode.CHOSEN, title, rules, themes, subject, level)

    if idea := address.idea:
        if idea not in ideas_in_bank(rules.game):
            unknown = Message("Unknown idea {text}. In {game}: {ideas}.", text=quoted(idea), game=rules.game)
            raise MalformedError(unknown.filled(ideas=list_of(ideas_in_bank(rules.game))))
        strategy = themes_for(rules, kind=PuzzleKind.STRATEGY)
        return replace(chosen(ideas_for(rules)[idea].title, strategy, f"idea-{idea}"), idea=idea)
    if theme := address.theme:
        if not theme.applies(rules):
            absent = Message("The theme {text} does not arise in {game} under your rules.")
            raise MalformedError(absent.filled(text=quoted(theme.id), game=rules.game))
        return chosen(theme.title, (theme,), f"theme-{theme.id}")
    if (word := address.text("kind")) is not None:
        if word not in kinds_for(rules):
            unknown = Message("Unknown kind {text}. In {game}: {kinds}.", text=quoted(word), game=rules.game)
            raise MalformedError(unknown.filled(kinds=list_of(map(str, kinds_for(rules)))))
        kind = PuzzleKind(word)
        return chosen(kind.title_for(rules), themes_for(rules, kind=kind), f"kind-{kind}")
    if (rule := address.rule) and (themes := themes_for(rules, rule)):
        title = themes[0].title if len(themes) == 1 else themes[0].kind.title_for(rules)
        return chosen(title, themes, f"rule-{rule}")
    return None
