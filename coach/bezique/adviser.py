"""The coach's `Adviser` for Bezique."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from coach import wording as shared_wording
from coach.bezique import play
from coach.bezique.faults import FAULTS, faults
from coach.bezique.knowledge import knowledge, short_memory
from coach.bezique.prospects import prospects
from coach.bezique.wording import WORDS
from coach.faults import Fault
from coach.motives import Motive, Rationale
from coach.order import CardSet
from coach.sources import Source
from engine.actions import Action
from engine.bezique.view import BeziqueView
from engine.cards import Card, Suit


@dataclass(frozen=True)
class BeziqueAdviser:
    view: BeziqueView
    wording = shared_wording.WORDS | WORDS
    fault_wording = FAULTS

    @property
    def knows_every_card(self) -> bool:
        return self.view.stock_is_gone

    def beginner_action(self) -> Action:
        """A beginner forgets earlier tricks, and sees a meld only once it is complete."""
        known = short_memory(self.view)
        complete = [prospect for prospect in prospects(known) if not prospect.missing] if self.view.stock else []
        return next(play.motives(known, complete)).action

    def steady_action(self, contract_chances: Mapping[Suit, float] | None = None) -> Action:
        return next(self.motives()).action

    def motives(self, contract_chances: Mapping[Suit, float] | None = None) -> Iterator[Motive]:
        known = knowledge(self.view)
        return play.motives(known, prospects(known) if self.view.stock else [])

    def faults(self, card: Card, better: Card) -> Iterator[Fault]:
        return faults(knowledge(self.view), card, better)

    def with_asides(self, rationale: Rationale, action: Action, suit: Suit | None = None) -> Rationale:
        return rationale

    def misleads(self, action: Action) -> bool:
        return False

    def known_voids(self) -> dict[int, tuple[Suit, ...]]:
        return {self._opponent: knowledge(self.view).voids if self.view.other_count else ()}

    def known_cards(self) -> dict[int, CardSet]:
        return {self._opponent: knowledge(self.view).certain}

    def shown_cards(self) -> Mapping[Card, Source]:
        return dict.fromkeys(self.view.seen[self._opponent], Source.SHOWN)

    @property
    def _opponent(self) -> int:
        return self.view.after(self.view.seat)
