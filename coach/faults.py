"""What can be wrong with a card beside a better one, as data, and how that becomes messages."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from coach.events import Event
from coach.ideas import IdeaId
from coach.stated_points import stated_points
from engine.bezique.melds import MeldKind
from engine.cards import Card, Cards, Suit
from engine.match import View
from engine.tricks import Trick
from words.message import Argument, Message, all_of, any_of, sentences


@dataclass(frozen=True)
class Fault:
    """What is true of one card and not of a better one, checked against the view, with the facts behind it."""

    id: str
    """A key of the family's `FAULTS`. Write each as a literal, so that it can be searched for and tested."""
    stakes: tuple[Event, ...] = ()
    """What it puts at risk. If the search has counted these, the better card must make one of them likelier."""
    weight: float = 4
    """Roughly how many points it explains without such a count. With 0 it is never given as a reason without one."""
    cards: Cards = ()
    suit: Suit | None = None
    """If None, the faulty card's."""
    count: int | None = None
    """If None, the points of the faulty card in the `fault` sentence, and of the better one in the `merit`."""
    meld: MeldKind | None = None
    cause: "Fault | None" = None
    """For a fault that says only what is at stake, the one that says how. Its stakes must be borne out too."""
    degree: float = 0
    """How far it is true, for a fault that both cards may have."""
    is_only_its_stake: bool = False
    """Its words claim no more than that its stake is less likely, which the search can show of only one card."""


def telling(found: Iterable[Fault], of_better: Iterable[Fault]) -> list[Fault]:
    """The faults that tell two cards apart. `of_better` are those that are found with the cards swapped."""
    swapped = [*of_better]
    return [
        fault
        for fault in found
        if fault.is_only_its_stake or not any(one.id == fault.id and one.degree >= fault.degree for one in swapped)
    ]


class Contrast(NamedTuple):
    """Why one card is better than another."""

    fault_id: str
    idea: IdeaId
    notice: Message | None
    fault: Message
    merit: Message
    stake: Event | None
    """The event that bore it out in the sampled deals."""
    aim: Message | None = None

    def caused_by(self, cause: "Contrast") -> "Contrast":
        """The same idea, notice, stake and aim, in the cause's words."""
        return self._replace(fault_id=cause.fault_id, fault=sentences(self.aim, cause.fault), merit=cause.merit)


@dataclass(frozen=True, kw_only=True)
class FaultWording:
    """Its placeholders are `card` (the faulty one), `top` (the one that is winning), and the facts of the `Fault`.

    `cards` reads "a and b", and `any` reads "a or b". It may also name the `stated_points`.
    """

    idea: IdeaId = ""
    """Empty if all that it says is that one card is cheaper."""
    notice: Message | None = None
    """What to look at, as the first step of a hint."""
    fault: Message
    """It does not name the better card, so that the learner can try again."""
    merit: Message
    """How the better card, which it calls "it", avoids the fault. It makes sense without the notice."""
    aim: Message | None = None
    """What the whole deal is being played for. It opens the reason, and no rule of thumb is given beside it."""
    fault_with_cards: Message | None = None
    merit_with_cards: Message | None = None
    """For a fault that only sometimes names cards, these two take the place of the others when it does."""

    def filled(self, fault: Fault, view: View, card: Card, better: Card, stake: Event | None) -> Contrast:
        against, merit = self.fault, self.merit
        facts: dict[str, Argument] = {"card": card, "suit": fault.suit or card.suit, **stated_points(view.rules)}
        if fault.cards:
            facts.update(cards=all_of(fault.cards), any=any_of(fault.cards))
            against, merit = self.fault_with_cards or against, self.merit_with_cards or merit
        if fault.meld:
            facts.update(meld=fault.meld)
        if view.trick.cards:
            facts.update(top=view.trick.winning_card)

        def fill(sentence: Message, subject: Card) -> Message:
            count = view.rules.points(subject, view.trump) if fault.count is None else fault.count
            return sentence.filled(count=count, **facts)

        notice = fill(self.notice, card) if self.notice else None
        return Contrast(fault.id, self.idea, notice, fill(against, card), fill(merit, better), stake, self.aim)


def worded(
    wording: Mapping[str, FaultWording], fault: Fault, view: View, card: Card, better: Card, stake: Event | None
) -> Contrast:
    """A fault in a family's words, told by its cause if it has one."""
    told = wording[fault.id].filled(fault, view, card, better, stake)
    return told.caused_by(worded(wording, fault.cause, view, card, better, stake)) if fault.cause else told


def trick_with(view: View, card: Card) -> Trick:
    """The trick as it would stand if the seat played this card."""
    return view.trick.plus(view.rules, view.trump, view.seat, card)
