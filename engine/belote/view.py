"""What one seat knows of a deal of Belote or bela, and what it may do."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from engine.actions import Action, Declare, Move, Pass, Play, Take
from engine.belote.bidding import allowed_bids, bid_refusal, is_second_round, turn_up_receiver
from engine.belote.declarations import Contest, Declaration, declarations_in
from engine.belote.pair import PairWord, calls_needed, may_call, pair_cards, pair_word
from engine.belote.scoring import Score
from engine.bezique.melds import Combination
from engine.board import Board, Phase
from engine.cards import Card, Cards
from engine.position import Position
from engine.reasons import Reason, Rule
from engine.rules import BeloteRules
from engine.tricks import side_of


@dataclass(frozen=True, kw_only=True)
class BeloteBoard(Board):
    """All that is public. `turn_up` stays here after it has been picked up."""

    rules: BeloteRules
    held: int = 0
    """Points left waiting by earlier deals."""
    bids: tuple[Move, ...] = ()
    taker: int | None = None
    announced: tuple[tuple[int, ...] | None, ...] = (None,) * 4
    """By seat: the points of each declaration called, or None before that seat has spoken."""
    contest: Contest | None = None
    shown: tuple[tuple[Declaration, ...], ...] = ((),) * 4
    """By seat: the declarations that won the contest, and so were shown."""
    calls: tuple[Move, ...] = ()
    """The plays with which the pair was called."""
    score: Score | None = None
    """Set when all eight tricks have been played and scored."""

    @property
    def passes(self) -> int:
        return sum(isinstance(bid.action, Pass) for bid in self.bids)

    @property
    def second_round(self) -> bool:
        return is_second_round(self.rules, self.passes)

    @property
    def turn_up_on_offer(self) -> bool:
        """Whether a bid names the suit of the turn-up, rather than a suit of the bidder's choice."""
        return self.turn_up is not None and not self.second_round

    @property
    def turn_up_holder(self) -> int | None:
        """The seat that picked up the turn-up."""
        if self.turn_up is None or self.taker is None:
            return None
        return turn_up_receiver(self.rules, self.taker, self.dealer)

    @property
    def pair_seat(self) -> int | None:
        """The seat whose pair has been called in full, and so scores."""
        return self.calls[0].seat if len(self.calls) == calls_needed(self.rules) else None

    @property
    def sweeping_side(self) -> int | None:
        """The side that has won every trick of the deal."""
        if len(self.tricks) < self.rules.tricks_in_deal:
            return None
        side, *others = {side_of(trick.winner) for trick in self.tricks}
        return None if others else side

    @property
    def stock(self) -> int:
        return 0

    @property
    def stock_is_gone(self) -> bool:
        return False

    @property
    def melds(self) -> tuple[tuple[Combination, ...], ...]:
        return ((),) * self.rules.players

    def face_up(self, seat: int) -> Cards:
        return ()


@dataclass(frozen=True, kw_only=True)
class BeloteView(BeloteBoard):
    seat: int
    hand: Cards
    """Sorted for display."""

    def count(self, seat: int) -> int:
        """How many cards a seat holds. A talon is not counted until it is picked up."""
        if self.taker is None:
            return self.rules.first_cards
        tricks_left = self.rules.hand_size - len(self.tricks)
        return tricks_left - 1 if seat in self.trick.seats else tricks_left

    @property
    def hand_if_taking(self) -> Cards:
        """During the bidding: the hand, and after it the turn-up if taking would bring that to this seat."""
        if self.turn_up and turn_up_receiver(self.rules, self.seat, self.dealer) == self.seat:
            return (*self.hand, self.turn_up)
        return self.hand

    @cached_property
    def position(self) -> Position:
        """The trick as this seat meets it. Only once trump is known."""
        assert self.trump
        return Position(self.rules, self.trump, self.trick.cards, self.hand)

    @cached_property
    def declarations(self) -> tuple[Declaration, ...]:
        """What this seat's eight cards could declare."""
        return declarations_in(self.rules, self.hand + self.played_by(self.seat))

    @property
    def available(self) -> tuple[Combination, ...]:
        return ()

    @property
    def next_pair_word(self) -> PairWord:
        """It follows only this seat's own calls, so it tells nothing of who holds the pair."""
        own_calls = sum(call.seat == self.seat for call in self.calls)
        return pair_word(self.rules, own_calls % calls_needed(self.rules))

    def can_call(self, card: Card) -> bool:
        """Whether the pair may be called with this card of the hand."""
        if self.trump is None or card not in pair_cards(self.trump):
            return False
        return may_call(self.rules, self.trump, card, self.hand, self.played_by(self.seat), len(self.calls))

    def actions(self) -> tuple[Action, ...]:
        """All that this seat may do now. Declarations come fullest first."""
        options: list[Action] = []
        if self.phase is Phase.BID:
            options = [*allowed_bids(self.rules, self.turn_up, self.passes)]
        elif self.phase is Phase.DECLARE:
            groups = [one.cards for one in self.declarations]
            options = [Declare(some) for size in range(len(groups), -1, -1) for some in combinations(groups, size)]
        elif self.phase is Phase.PLAY:
            options = [Play(card, call) for card in self.hand for call in (True, False)]
        return tuple(action for action in options if self.refusal(action) is None)

    def refusal(self, action: Action) -> Reason | None:
        """Why this seat may not do that now, or None if it may."""
        if self.seat != self.turn and not self.over:
            return Reason(Rule.TURN)
        match self.phase, action:
            case Phase.BID, (Pass() | Take()) as bid:
                return bid_refusal(self.rules, self.turn_up, self.passes, bid)
            case Phase.DECLARE, Declare(groups):
                return self._refuse_groups(groups)
            case Phase.PLAY, Play(card, call):
                if refused := self.position.judge(card):
                    return refused
                if call and not self.can_call(card):
                    return Reason(Rule.PAIR, self.rules.pair_call, pair_cards(self.position.trump))
                return None
        return Reason(Rule.TURN, self.phase)

    def _refuse_groups(self, groups: tuple[Cards, ...]) -> Reason | None:
        unused = list(self.declarations)
        in_fours = {card for one in self.declarations if one.is_four for card in one.cards}
        for group in groups:
            if not_held := tuple(card for card in group if card not in self.hand):
                return Reason(Rule.OWN_CARDS, cards=not_held[:1])
            if same := [one for one in unused if sorted(one.cards) == sorted(group)]:
                unused.remove(same[0])
            elif whole := [one for one in unused if not one.is_four and set(group) < set(one.cards)]:
                return Reason(Rule.RUN, "split", whole[0].cards)
            elif not self.rules.shared_cards and not in_fours.isdisjoint(group):
                return Reason(Rule.FOUR, "once", group)
            else:
                return Reason(Rule.FOUR if len({card.rank for card in group}) == 1 else Rule.RUN, "not", group)
        return None
