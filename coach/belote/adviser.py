"""The coach's `Adviser` for Belote and bela."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from coach import wording as shared_wording
from coach.belote import bidding, play
from coach.belote.faults import FAULTS, faults
from coach.belote.ideas import IDEAS
from coach.belote.knowledge import BeloteKnowledge, knowledge, short_memory
from coach.belote.wording import WORDS
from coach.faults import Fault
from coach.motives import Motive, Rationale
from coach.order import CardSet
from coach.signals import Signals
from engine.actions import Action, Declare, Pass, Play
from engine.belote.bidding import open_suits
from engine.belote.pair import PAIR, pair_word
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.cards import Card, Suit
from words.message import Message, all_of, sentences
from words.reasons import PAIR_WORDS


@dataclass(frozen=True)
class BeloteAdviser:
    view: BeloteView
    signals: Signals
    wording = shared_wording.WORDS | WORDS
    fault_wording = FAULTS
    ideas = IDEAS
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
            notice = sentences(
                self._turn_up_aside(), self._best_suit_aside(action, suit), rationale.notice, self._aces_aside(action)
            )
            return replace(rationale, notice=notice)
        if isinstance(action, Play) and action.call:
            told = sentences(rationale.told, Message("They called the pair with it."))
            return replace(rationale, why=sentences(rationale.why, self._call_aside()), told=told)
        return rationale

    def known_voids(self) -> dict[int, tuple[Suit, ...]]:
        """A suit that all three lack is left out, and so is every suit of an empty hand."""
        suits_out = {card.suit for card in self._known.unseen}
        return {
            seat: tuple(suit for suit in self._known.voids(seat) if suit in suits_out and self.view.count(seat))
            for seat in self._known.others
        }

    def known_cards(self) -> dict[int, CardSet]:
        return {seat: self._known.certain[seat] for seat in self._known.others}

    @cached_property
    def _known(self) -> BeloteKnowledge:
        return knowledge(self.view, self.signals)

    def _turn_up_aside(self) -> Message | None:
        turn_up = self.view.turn_up
        if turn_up and turn_up in self.view.hand_if_taking:
            return Message("Count {card} with your cards: you would pick it up.", card=turn_up)
        return None

    def _best_suit_aside(self, action: Action, suit: Suit | None) -> Message | None:
        """Why advice to pass speaks of one suit, where there were several to choose from."""
        suits = open_suits(self.view.rules, self.view.turn_up, self.view.passes)
        if suit and action == Pass() and len(suits) > 1:
            return Message("Of the suits that you may choose, {suit} give you the best chance.", suit=suit)
        return None

    def _aces_aside(self, action: Action) -> Message | None:
        if aces := bidding.side_aces(self.view, action):
            return Message("Outside trumps you would have {aces}.", aces=all_of(aces))
        return None

    def _call_aside(self) -> Message:
        return Message(
            "Call the pair as you play it, by saying “{word}”: the king and {queen} of trumps score {points}.",
            word=PAIR_WORDS[pair_word(self.view.rules, len(self.view.calls))],
            points=PAIR,
        )
