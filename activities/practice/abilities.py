"""What a learner can now do, and what they have still to mend, from their mastery of each theme."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from activities.practice import plan
from activities.practice.menu import PracticeLink, theme_link
from activities.practice.misunderstandings import MISUNDERSTANDINGS
from engine.rules import Rules
from progress.values import Source
from puzzles.theme import PuzzleKind, Theme
from words.message import Message

_SURE = 0.5
"""The strength from which a theme is known: three of the last five right, and not long ago."""

_CAN = {
    PuzzleKind.WINNER: Message("You can tell which card wins a trick."),
    PuzzleKind.LEGAL: Message("You know which cards you may play."),
    PuzzleKind.MELD: Message("You can spot what your hand scores."),
    PuzzleKind.COUNT: Message("You can count and score a deal."),
    PuzzleKind.COMPARE: Message("You can tell the games apart."),
    PuzzleKind.CARDS: Message("You can read Hungarian cards."),
    PuzzleKind.STRATEGY: Message("You can find the strong move."),
}
_BEGUN = {
    PuzzleKind.WINNER: Message("You are learning which card wins a trick."),
    PuzzleKind.LEGAL: Message("You are learning which cards you may play."),
    PuzzleKind.MELD: Message("You are learning what your hand scores."),
    PuzzleKind.COUNT: Message("You are learning to count and score."),
    PuzzleKind.COMPARE: Message("You are learning how the games differ."),
    PuzzleKind.CARDS: Message("You are learning the Hungarian cards."),
    PuzzleKind.STRATEGY: Message("You are learning to find the strong move."),
}
_MISSED_IN: dict[Source, Message] = {
    "drill": Message("Missed in a drill."),
    "lesson": Message("Missed in a lesson."),
    "play": Message("Missed during a deal."),
}


@dataclass(frozen=True)
class Ability:
    """One kind of puzzle, of which something has gone right."""

    claim: Message
    is_whole: bool
    """Every one of its themes is known for sure."""
    themes: tuple[Message, ...]
    """The titles of those that went right last time, the strongest first."""


@dataclass(frozen=True)
class ThingToMend:
    link: PracticeLink
    where: Message
    misunderstanding: Message | None


def abilities(themes: Sequence[Theme], known: plan.Known, time: datetime) -> tuple[Ability, ...]:
    """The whole ones first."""
    strengths = {name: plan.strength(one, time) for name, one in known.items() if not one.missed_in}
    found = []
    for kind in PuzzleKind:
        of_kind = [theme for theme in themes if theme.kind is kind]
        if right := sorted((one for one in of_kind if one.id in strengths), key=lambda one: -strengths[one.id]):
            is_whole = all(strengths.get(theme.id, 0) >= _SURE for theme in of_kind)
            found.append(Ability((_CAN if is_whole else _BEGUN)[kind], is_whole, tuple(one.title for one in right)))
    return tuple(sorted(found, key=lambda ability: not ability.is_whole))


def after_a_rehearsal(found: Sequence[Ability]) -> tuple[Ability, ...]:
    """Whoever has come through a deal with no help is past "learning", so what is only begun makes one line."""
    rehearsed = Ability(Message("You have come through a rehearsal: a whole deal with no help."), True, ())
    whole = (rehearsed, *(ability for ability in found if ability.is_whole))
    firsts = tuple(ability.themes[0] for ability in found if not ability.is_whole)
    return (*whole, Ability(Message("You are getting surer of the details."), False, firsts)) if firsts else whole


def things_to_mend(rules: Rules, themes: Sequence[Theme], known: plan.Known) -> tuple[ThingToMend, ...]:
    """In the order in which a review takes them."""
    found = []
    for theme in plan.by_urgency(themes, known):
        if source := (mastery := known[theme.id]).missed_in:
            misunderstanding = MISUNDERSTANDINGS.get(mastery.misconception or "")
            found.append(ThingToMend(theme_link(theme, rules, start=True), _MISSED_IN[source], misunderstanding))
    return tuple(found)
