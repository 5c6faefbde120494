"""The one place where advice and the card tracker choose between the two families of games."""

from collections.abc import Iterator, Mapping
from typing import Protocol

from coach.belote.adviser import BeloteAdviser
from coach.bezique.adviser import BeziqueAdviser
from coach.motives import Motive, MotiveId, MotiveWording, Rationale
from coach.order import CardSet
from engine.actions import Action
from engine.belote.view import BeloteView
from engine.cards import Suit
from engine.match import View


class Adviser(Protocol):
    """A family's rules of thumb, applied to one view."""

    @property
    def wording(self) -> Mapping[MotiveId, MotiveWording]: ...

    @property
    def knows_every_card(self) -> bool:
        """Whether the rules let the seat work out every hand, so that a search gives exact values."""

    def beginner_action(self) -> Action: ...

    def steady_action(self) -> Action: ...

    def motives(self, contract_chances: Mapping[Suit, float] | None = None) -> Iterator[Motive]:
        """The motives that hold. A search's `contract_chances` replace the bidding model's."""

    def with_asides(self, rationale: Rationale, motive: Motive) -> Rationale:
        """Add the sentences that hold for this action whatever its motive."""

    def known_voids(self) -> dict[int, tuple[Suit, ...]]:
        """For each other seat, the suits that it must lack. Only once trump is known."""

    def known_cards(self) -> dict[int, CardSet]:
        """For each other seat, the cards that it must hold. Only once trump is known."""


def adviser_for(view: View) -> Adviser:
    return BeloteAdviser(view) if isinstance(view, BeloteView) else BeziqueAdviser(view)
