"""The referee's questions that need judgement. The solver is loaded only once a sound question needs it."""

from typing import Literal

from atout.questions import Answer, RefereeQuestion, Seat
from coach.advice import Level, own_reasons
from coach.belote.knowledge import knowledge
from coach.solver import warmup
from engine.actions import Play
from engine.belote.view import BeloteView
from engine.board import put
from engine.cards import MalformedError
from engine.open_play import OpenPlay
from engine.position import check_hand, physical
from engine.replay import view_in_play
from words.message import Message
from words.render import speech


class SolveQuestion(RefereeQuestion):
    ask: Literal["solve"]
    hands: list[str]
    plays: str = ""

    def answer(self) -> Answer:
        rules, trump, hands, plays = self.rules, self.suit, self.whole_hands(self.hands), self.cards(self.plays)
        if OpenPlay(rules, trump, hands).play_reported(plays).over:
            raise MalformedError(Message("Every card has been played, so there is nothing to solve."))

        from coach.solver.exact import solve

        return {"values": {str(card.face): value for card, value in solve(rules, trump, hands, plays).items()}}


class AdviseQuestion(RefereeQuestion):
    ask: Literal["advise"]
    seat: Seat
    hand: str
    taker: Seat
    plays: str = ""
    level: Level = Level.EXPERT
    seed: int = 0

    def answer(self) -> Answer:
        view = self._view()
        if self.level is Level.EXPERT and len(view.position.legal) > 1 and not warmup.ready():
            warmup.load()
        advice = own_reasons(view, self.level, self.seed)
        assert isinstance(advice.action, Play)
        return {"card": str(advice.action.card), "why": speech(advice.why)}

    def _view(self) -> BeloteView:
        rules, hand, plays = self.partnership_rules(), self.cards(self.hand), self.cards(self.plays)
        check_hand(rules, hand)
        physical(rules, plays + hand)
        view = view_in_play(rules, self.suit, self.taker, self.seat, hand, plays)
        if view.turn != self.seat:
            raise MalformedError(
                Message(
                    "After these plays it is seat {turn}'s turn, not seat {seat}'s.", turn=view.turn, seat=self.seat
                )
            )
        if len(hand) != view.count(self.seat):
            raise MalformedError(
                Message(
                    "After these plays the hand must have {size} cards, and it has {given}.",
                    size=view.count(self.seat),
                    given=len(hand),
                )
            )
        # Each play is judged by the cards that its player is later seen to hold.
        played = tuple(map(view.played_by, range(rules.players)))
        seen = put(played, self.seat, played[self.seat] + hand)
        OpenPlay(rules, self.suit, seen).play_reported(plays)
        if not knowledge(view).consistent:
            raise MalformedError(
                Message("No deal fits these cards: somebody must have made a play that the rules forbid.")
            )
        return view
