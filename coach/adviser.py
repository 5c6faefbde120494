"""The one place where advice and the card tracker choose between the two families of games."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Protocol

from coach.belote.adviser import BeloteAdviser
from coach.belote.ideas import IDEAS as BELOTE_IDEAS
from coach.bezique.adviser import BeziqueAdviser
from coach.bezique.ideas import IDEAS as BEZIQUE_IDEAS
from coach.faults import Fault, FaultWording
from coach.ideas import Ideas
from coach.motives import Motive, MotiveId, MotiveWording, Rationale
from coach.order import CardSet
from coach.signals import USUAL_SIGNALS, Signals
from coach.sources import Source
from coach.stated_points import stated_points
from engine.actions import Action
from engine.belote.view import BeloteView
from engine.cards import Card, Suit
from engine.match import View
from engine.rules import BeloteRules, Rules


class Adviser(Protocol):
    """A family's rules of thumb, applied to one view."""

    @property
    def wording(self) -> Mapping[MotiveId, MotiveWording]: ...

    @property
    def fault_wording(self) -> Mapping[str, FaultWording]: ...

    @property
    def knows_every_card(self) -> bool:
        """Whether the rules let the seat work out every hand, so that a search gives exact values."""

    def beginner_action(self) -> Action: ...

    def steady_action(self, contract_chances: Mapping[Suit, float] | None = None) -> Action:
        """The action by rule of thumb, which is what the course teaches."""

    def motives(self, contract_chances: Mapping[Suit, float] | None = None) -> Iterator[Motive]:
        """The motives that hold. A search's `contract_chances` replace the bidding model's."""

    def faults(self, card: Card, better: Card) -> Iterator[Fault]:
        """All that is wrong with one legal card beside another, the most telling first."""

    def with_asides(self, rationale: Rationale, action: Action, suit: Suit | None = None) -> Rationale:
        """Add the sentences that hold for this action whatever its reason. `suit` is the one that a call turns on."""

    def misleads(self, action: Action) -> bool:
        """Whether a partner would read it as a signal that is false."""

    def known_voids(self) -> dict[int, tuple[Suit, ...]]:
        """For each other seat, the suits that it must lack. Only once trump is known."""

    def known_cards(self) -> dict[int, CardSet]:
        """For each other seat, the cards that it must hold. Only once trump is known."""

    def shown_cards(self) -> Mapping[Card, Source]:
        """The cards whose holder is known without counting. Only once trump is known."""


def adviser_for(view: View, signals: Signals = USUAL_SIGNALS) -> Adviser:
    return BeloteAdviser(view, signals) if isinstance(view, BeloteView) else BeziqueAdviser(view)


@lru_cache(maxsize=32)
def ideas_for(rules: Rules) -> Ideas:
    """The ideas of a game, by their ids, with the points of these rules in their maxims."""
    ideas = BELOTE_IDEAS if isinstance(rules, BeloteRules) else BEZIQUE_IDEAS
    return {name: idea._replace(maxim=idea.maxim.filled(**stated_points(rules))) for name, idea in ideas.items()}
