"""Trick play with every hand open: an ending, a lesson's few cards, or a deal whose cards are all known."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from engine.board import Totals, added, card_points, for_side, put
from engine.cards import Card, Cards, MalformedError, Suit, without
from engine.position import Position
from engine.reasons import IllegalError
from engine.rules import Rules
from engine.tricks import Trick, played_by, side_of
from words.message import Message


@dataclass(frozen=True)
class OpenPlay:
    """Nobody bids, calls, melds or draws. Unless `stock` is set, the last of these cards end the deal.

    >>> from engine.cards import cards
    >>> from engine.rules import rules_for
    >>> start = OpenPlay(rules_for("bezique"), Suit.HEARTS, (cards("AS 7C"), cards("TS 8C")))
    >>> end = start.play_all(cards("AS TS 7C 8C"))
    >>> end.over, end.card_points, end.points
    (True, (20, 0), (20, 10))
    """

    rules: Rules
    trump: Suit
    hands: tuple[Cards, ...]
    """By seat: the cards still held."""
    trick: Trick = Trick()
    tricks: tuple[Trick, ...] = ()
    """The finished tricks."""
    leader: int = 0
    """The seat that leads, until a card has been played."""
    stock: bool = False
    """Play is as free as it is while Bezique's stock lasts."""

    @property
    def turn(self) -> int:
        if self.trick.cards:
            return (self.trick.seats[-1] + 1) % self.rules.players
        return self.tricks[-1].winner if self.tricks else self.leader

    @property
    def over(self) -> bool:
        """Whether every card has been played."""
        return not any(self.hands)

    @cached_property
    def position(self) -> Position:
        """The trick as the seat to play meets it."""
        return Position(self.rules, self.trump, self.trick.cards, self.hands[self.turn], self.stock)

    @property
    def plays(self) -> Cards:
        """Every card played so far, in order."""
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    def played_by(self, seat: int) -> Cards:
        return played_by(seat, *self.tricks, self.trick)

    @property
    def card_points(self) -> Totals:
        """The points of the cards in each side's finished tricks."""
        return card_points(self.rules, self.trump, self.tricks)

    @property
    def points(self) -> Totals:
        """`card_points`, and once the deal has ended, whatever its final trick earns."""
        if self.stock or not self.over or not self.tricks:
            return self.card_points
        return added(self.card_points, for_side(side_of(self.tricks[-1].winner), self.rules.final_trick_bonus))

    def play(self, card: Card) -> "OpenPlay":
        """After the seat to play has played this card. Raises IllegalError, with the reason, if it may not."""
        if refused := self.position.judge(card):
            raise IllegalError(refused)
        return self.play_unchecked(card)

    def play_all(self, plays: Iterable[Card]) -> "OpenPlay":
        """`play` for each card in turn."""
        state = self
        for card in plays:
            state = state.play(card)
        return state

    def play_unchecked(self, card: Card) -> "OpenPlay":
        """`play` without the check, for a card that is known to be legal."""
        seat = self.turn
        hands = put(self.hands, seat, without(self.hands[seat], card))
        trick, tricks = self.trick.plus(self.rules, self.trump, seat, card), self.tricks
        if len(trick.cards) == self.rules.players:
            trick, tricks = Trick(), (*tricks, trick)
        return OpenPlay(self.rules, self.trump, hands, trick, tricks, self.leader, self.stock)

    def play_reported(self, plays: Iterable[Card]) -> "OpenPlay":
        """`play_all` for untrusted cards, in which twins are not told apart. Raises MalformedError, naming the play."""
        state = self
        for reported in plays:
            card = next((held for held in state.position.hand if held.face == reported.face), reported)
            if refused := state.position.judge(card):
                raise MalformedError(
                    Message(
                        "Illegal play: seat {seat} may not play {code} in trick {number}. {why}",
                        seat=state.turn,
                        code=str(card.face),
                        number=len(state.tricks) + 1,
                        why=refused,
                    )
                )
            state = state.play_unchecked(card)
        return state
