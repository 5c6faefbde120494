"""What one seat knows of a deal of Bezique, and what it may do."""

from dataclasses import dataclass
from functools import cached_property

from engine.actions import Action, Draw, Meld, Play, Seven
from engine.bezique.melds import Combination, available_melds, meld_refusal
from engine.board import Board, Phase
from engine.cards import Card, Cards, Rank, Suit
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
        return 2 * (self.rules.stock_tricks - len(self.tricks) + (self.phase is Phase.MELD))

    def face_up(self, seat: int) -> Cards:
        """The melded cards that lie before a seat, meld by meld. They are picked up when the stock runs out."""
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

    @property
    def available(self) -> tuple[Combination, ...]:
        """The melds that this hand could score on winning a trick, best first."""
        return available_melds(self.rules, self.trump, self.hand, self.melds[self.seat])

    def actions(self) -> tuple[Action, ...]:
        """All that this seat may do now."""
        options: list[Action] = []
        if self.phase is Phase.PLAY:
            options = [Play(card) for card in self.hand]
        elif self.phase is Phase.MELD:
            options = [*(Meld(meld.cards) for meld in self.available), *map(Seven, self.hand), Draw()]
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
                return self._refuse_meld(some)
            case Phase.MELD, Seven(card):
                return self._refuse_seven(card)
            case Phase.MELD, Draw():
                return None
        return Reason(Rule.TURN, self.phase)

    def _refuse_meld(self, some: Cards) -> Reason | None:
        if strangers := tuple(card for card in some if card not in self.hand):
            return Reason(Rule.OWN_CARDS, cards=strangers[:1])
        if not self.scored_now:
            return meld_refusal(self.rules, self.trump, some, self.melds[self.seat])
        if isinstance(self.scored_now[0], Meld):
            return Reason(Rule.ONE_MELD)
        return Reason(Rule.SEVEN, "either" if self.rules.seven_is_meld else "after")

    def _refuse_seven(self, card: Card) -> Reason | None:
        if card not in self.hand:
            return Reason(Rule.OWN_CARDS, cards=(card,))
        if card.face != Card(Rank.SEVEN, self.trump):
            return Reason(Rule.SEVEN, "not", (Card(Rank.SEVEN, self.trump),))
        if card in self.sevens or any(isinstance(done, Seven) for done in self.scored_now):
            return Reason(Rule.SEVEN, "once")
        return Reason(Rule.SEVEN, "either") if self.scored_now and self.rules.seven_is_meld else None
