"""The coach's `Adviser` for Belote and bela."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from coach import wording as shared_wording
from coach.belote import asides, bidding, call_wording, play
from coach.belote import wording as card_wording
from coach.belote.discards import signal_value
from coach.belote.faults import FAULTS, faults
from coach.belote.knowledge import BeloteKnowledge, knowledge, short_memory
from coach.faults import Fault
from coach.motives import Motive, Rationale
from coach.order import CardSet
from coach.signals import Signals
from coach.sources import Source
from engine.actions import Action, Declare, Play
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.cards import Card, Suit


@dataclass(frozen=True)
class BeloteAdviser:
    view: BeloteView
    signals: Signals
    wording = shared_wording.WORDS | call_wording.WORDS | card_wording.WORDS
    fault_wording = FAULTS
    knows_every_card = False

    def beginner_action(self) -> Action:
        if self.view.phase is Phase.BID:
            return bidding.beginner_bid(self.view)
        if self.view.phase is Phase.PLAY:
            return next(play.motives(short_memory(self.view))).action
        return self.steady_action()

    def steady_action(self, contract_chances: Mapping[Suit, float] | None = None) -> Action:
        if self.view.phase is Phase.BID:
            return bidding.steady_bid(self.view, contract_chances or bidding.chances(self.view))
        if self.view.phase is Phase.PLAY:
            card, *others = self.view.position.legal
            if not others and not self.view.can_call(card):
                return Play(card)  # Finding its motive would take far longer.
        return next(self.motives()).action

    def motives(self, contract_chances: Mapping[Suit, float] | None = None) -> Iterator[Motive]:
        if self.view.phase is Phase.BID:
            yield from bidding.motives(self.view, contract_chances or bidding.chances(self.view))
        elif self.view.phase is Phase.PLAY:
            yield from play.motives(self._known)
        elif held := self.view.declarations:
            yield Motive("declare", Declare(tuple(one.cards for one in held)), points=sum(one.points for one in held))
        else:
            yield Motive("declare-nothing", Declare())

    def faults(self, card: Card, better: Card) -> Iterator[Fault]:
        return faults(self._known, card, better)

    def with_asides(self, rationale: Rationale, action: Action, suit: Suit | None = None) -> Rationale:
        if self.view.phase is Phase.BID:
            return asides.for_call(self.view, rationale, action, suit)
        return asides.for_card(self._known, rationale, action) if isinstance(action, Play) else rationale

    def misleads(self, action: Action) -> bool:
        return isinstance(action, Play) and signal_value(self._known, action.card) < 0

    def known_voids(self) -> dict[int, tuple[Suit, ...]]:
        """A suit that all three lack is left out, and so is every suit of an empty hand."""
        suits_out = {card.suit for card in self._known.unseen}
        return {
            seat: tuple(suit for suit in self._known.voids(seat) if suit in suits_out and self.view.count(seat))
            for seat in self._known.others
        }

    def known_cards(self) -> dict[int, CardSet]:
        return {seat: self._known.certain[seat] for seat in self._known.others}

    def shown_cards(self) -> Mapping[Card, Source]:
        return self._known.shown_to_all

    @cached_property
    def _known(self) -> BeloteKnowledge:
        return knowledge(self.view, self.signals)
