"""Why an action is a good one, as data, and how that becomes messages."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from coach.ideas import IdeaId
from coach.stated_points import stated_points
from engine.actions import Action, Declare, Meld, Play, Seven
from engine.bezique.melds import MeldKind
from engine.board import Totals
from engine.cards import Cards, Suit
from engine.rules import Rules
from words.message import Argument, Message, all_of, any_of, sentences

MotiveId: TypeAlias = str
"""A key of a family's wording. Write each as a literal, so that it can be searched for and tested."""

Sentences: TypeAlias = Message | tuple[Message, ...]


@dataclass(frozen=True)
class Motive:
    """A rule of thumb that has been checked to hold for this action in this position, with the facts behind it."""

    id: MotiveId
    action: Action
    cards: Cards = ()
    """Other cards that the reason rests on: those kept, those gone, or the trumps of a bid."""
    against: Cards = ()
    """The card to beat, or the one that the action is compared with."""
    suit: Suit | None = None
    """The suit of a bid. For a card that is played, the card's own is used."""
    meld: MeldKind | None = None
    points: int | None = None
    later_points: int | None = None
    """What a later action will score."""
    cards_out: int | None = None
    """How many cards of the suit are in other hands."""
    percent: int | None = None
    """The chance of making the contract."""
    score: Totals | None = None
    """The match score, the seat's own side first."""

    def arguments(self) -> dict[str, Argument]:
        """The placeholders that its wording may use. A fact that it lacks is left out, so that using it is an error.

        `count`, which governs a noun, is `cards_out` if there is one, and otherwise `points`.
        """
        facts: dict[str, Argument | None] = {
            "suit": self.suit,
            "meld": self.meld,
            "points": self.points,
            "later_points": self.later_points,
            "count": self.points if self.cards_out is None else self.cards_out,
            "percent": self.percent,
        }
        if self.cards:
            facts.update(cards=all_of(self.cards), any_of_cards=any_of(self.cards))
        if self.score:
            facts.update(ours=self.score[0], theirs=self.score[1])
        if self.against:
            facts.update(against=all_of(self.against))
        match self.action:
            case Play(card) | Seven(card):
                facts.update(card=card, suit=card.suit)
            case Meld(melded):
                facts.update(melded=melded)
            case Declare(groups):
                facts.update(declared=all_of(groups))
        return {name: fact for name, fact in facts.items() if fact is not None}


def first_for(action: Action, candidates: Iterable[Motive]) -> Motive | None:
    return next((motive for motive in candidates if motive.action == action), None)


@dataclass(frozen=True)
class Rationale:
    """What the coach says about one action in one position."""

    notice: Message
    """What to look at."""
    principle: Message
    """The rule of thumb, which names no card."""
    why: Message
    """The action, with its reason."""
    told: Message
    """The reason again, about another player and after the event."""
    idea: IdeaId = ""


@dataclass(frozen=True, kw_only=True)
class MotiveWording:
    """The parts of a `Rationale`, with their placeholders open."""

    idea: IdeaId = ""
    """Empty if the action is forced, or all that it says is that the card is cheap."""
    notice: Sentences
    principle: Sentences
    why: Sentences
    told: Sentences

    def filled(self, motive: Motive, rules: Rules) -> Rationale:
        arguments = {**stated_points(rules), **motive.arguments()}

        def fill(part: Sentences) -> Message:
            if isinstance(part, Message):
                return part.filled(**arguments)
            return sentences(*map(fill, part))

        return Rationale(fill(self.notice), fill(self.principle), fill(self.why), fill(self.told), self.idea)
