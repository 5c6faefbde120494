"""Tricks from a bare list of cards, for callers that have no whole deal: the referee and the solver."""

from dataclasses import dataclass

from engine.belote.view import BeloteView
from engine.board import Phase, put
from engine.cards import Cards, MalformedError, Suit, without
from engine.names import plain
from engine.position import Position
from engine.rules import BeloteRules, Rules
from engine.tricks import Trick, played_by, sorted_hand
from engine.wording import say


@dataclass(frozen=True)
class Replay:
    """Where some plays lead. Seat 0 led the first of them."""

    tricks: tuple[Trick, ...] = ()
    trick: Trick = Trick()
    turn: int = 0

    def played_by(self, seat: int) -> Cards:
        return played_by(seat, *self.tricks, self.trick)


def replay(rules: Rules, trump: Suit, plays: Cards) -> Replay:
    """Who played each card, with no check that they were allowed to."""
    tricks, trick, turn = list[Trick](), Trick(), 0
    for card in plays:
        trick, turn = trick.plus(rules, trump, turn, card), (turn + 1) % rules.players
        if len(trick.cards) == rules.players:
            tricks.append(trick)
            trick, turn = Trick(), trick.winner
    return Replay(tuple(tricks), trick, turn)


def hands_after(rules: Rules, trump: Suit, hands: tuple[Cards, ...], plays: Cards) -> tuple[Cards, ...]:
    """What is left of the hands, with no stock. Raises MalformedError at a play that the rules forbid."""
    played = replay(rules, trump, plays)
    for number, trick in enumerate((*played.tricks, played.trick), 1):
        for index, (seat, face) in enumerate(zip(trick.seats, trick.cards, strict=True)):
            card = next((held for held in hands[seat] if held.face == face.face), face)
            if refused := Position(rules, trump, trick.cards[:index], hands[seat]).judge(card):
                raise MalformedError(
                    f"Illegal play: seat {seat} may not play {face.face} in trick {number}. {plain(say(refused))}"
                )
            hands = put(hands, seat, without(hands[seat], card))
    return hands


def view_in_play(rules: BeloteRules, trump: Suit, taker: int, seat: int, hand: Cards, plays: Cards) -> BeloteView:
    """The view of a seat that knows the plays, and nothing of the bidding or the declarations."""
    played = replay(rules, trump, plays)
    return BeloteView(
        rules=rules,
        dealer=3,
        phase=Phase.PLAY,
        turn=played.turn,
        trump=trump,
        taker=taker,
        tricks=played.tricks,
        trick=played.trick,
        seat=seat,
        hand=sorted_hand(rules, trump, hand),
    )
