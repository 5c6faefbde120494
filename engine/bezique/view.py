"""What one seat knows of a deal of Bezique, and what it may do."""

from dataclasses import dataclass
from functools import cached_property

from engine.actions import Action, Draw, Meld, Play, Seven
from engine.belote.declarations import Declaration
from engine.bezique.claims import meld_claim_refusal, scorable_sevens, seven_refusal
from engine.bezique.melds import Combination, available_melds
from engine.board import Board, Phase
from engine.cards import Card, Cards, Suit
from engine.position import Position
from engine.reasons import Reason, Rule
from engine.rules import BeziqueRules
from engine.sheet import Line


@dataclass(frozen=True, kw_only=True)
class BeziqueBoard(Board):
    """All that is public. `turn_up` is the card now under the stock, and None once it has been drawn."""

    rules: BeziqueRules
    trump: Suit
    melds: tuple[tuple[Combination, ...], ...] = ((), ())
    """By seat: the melds scored in this deal."""
    seen: tuple[Cards, ...] = ((), ())
    """By seat: the cards still held that the other player has seen: melded, shown, or taken face up."""
    sevens: Cards = ()
    """The trump sevens that have scored."""
    scored_now: tuple[Meld | Seven, ...] = ()
    """What the winner of the last trick has scored with it so far."""
    lines: tuple[Line, ...] = ()
    """The points of this deal, in the order in which they were marked."""

    @property
    def stock(self) -> int:
        """How many cards are left to draw, the turn-up included."""
        if self.turn_up is None:
            return 0
        draw_is_owed = bool(self.tricks) and self.phase is not Phase.PLAY
        draws_made = len(self.tricks) - 1 if draw_is_owed else len(self.tricks)
        return self.rules.players * (self.rules.stock_tricks - draws_made)

    @property
    def stock_is_gone(self) -> bool:
        return self.turn_up is None

    @property
    def taker(self) -> None:
        return None

    @property
    def turn_up_on_offer(self) -> bool:
        return False

    @property
    def second_round(self) -> bool:
        return False

    @property
    def contest(self) -> None:
        return None

    @property
    def shown(self) -> tuple[tuple[Declaration, ...], ...]:
        return ((),) * self.rules.players

    @property
    def pair_seat(self) -> None:
        return None

    @property
    def sweeping_side(self) -> None:
        return None

    @property
    def score(self) -> None:
        return None

    def face_up(self, seat: int) -> Cards:
        """The melded cards that lie before a seat, meld by meld. They are picked up when the stock runs out."""
        if not self.melds[seat]:
            return ()
        melded = dict.fromkeys(card for meld in self.melds[seat] for card in meld.cards)
        return tuple(card for card in melded if card in self.seen[seat] and self.turn_up)


@dataclass(frozen=True, kw_only=True)
class BeziqueView(BeziqueBoard):
    seat: int
    hand: Cards
    """Sorted for display, face-up cards included."""
    other_count: int

    def count(self, seat: int) -> int:
        """How many cards a seat holds, face-up cards included."""
        return len(self.hand) if seat == self.seat else self.other_count

    @cached_property
    def position(self) -> Position:
        return Position(self.rules, self.trump, self.trick.cards, self.hand, stock=self.turn_up is not None)

    @cached_property
    def available(self) -> tuple[Combination, ...]:
        """The melds that this hand could score on winning a trick, best first."""
        return available_melds(self.rules, self.trump, self.hand, self.melds[self.seat])

    @property
    def scorable_sevens(self) -> Cards:
        """The sevens of trumps in this hand that could score with the trick just won, or else with the next."""
        return scorable_sevens(self.rules, self.trump, self.hand, self.sevens, self.scored_now)

    @property
    def declarations(self) -> tuple[Declaration, ...]:
        return ()

    @property
    def next_pair_word(self) -> None:
        return None

    def can_call(self, card: Card) -> bool:
        return False

    def actions(self) -> tuple[Action, ...]:
        """All that this seat may do now."""
        options: list[Action] = []
        if self.phase is Phase.PLAY:
            options = [Play(card) for card in self.hand]
        elif self.phase is Phase.MELD:
            options = [*(Meld(meld.cards) for meld in self.available), *map(Seven, self.scorable_sevens), Draw()]
        return tuple(action for action in options if self.refusal(action) is None)

    def refusal(self, action: Action) -> Reason | None:
        """Why this seat may not do that now, or None if it may."""
        if self.seat != self.turn and not self.over:
            return Reason(Rule.TURN)
        match self.phase, action:
            case Phase.PLAY, Play(card, False):
                return self.position.judge(card)
            case Phase.PLAY, Play():
                return Reason(Rule.MARRIAGE, "call")
            case Phase.PLAY, Meld() | Seven():
                return Reason(Rule.ONE_MELD, "win" if self.turn_up else "late")
            case Phase.MELD, Meld(some):
                return meld_claim_refusal(
                    self.rules, self.trump, self.hand, some, self.melds[self.seat], self.scored_now
                )
            case Phase.MELD, Seven(card):
                return seven_refusal(self.rules, self.trump, self.hand, card, self.sevens, self.scored_now)
            case Phase.MELD, Draw():
                return None
        return Reason(Rule.TURN, self.phase)
