"""Bad luck in Belote and bela."""

from collections.abc import Sequence

from coach.belote.bidding import percent
from coach.belote.knowledge import knowledge
from coach.faults import trick_with
from coach.values import BIG_CARD, ActionValue
from engine.actions import Play, Take
from engine.belote.deal import BeloteDeal
from engine.belote.view import BeloteView
from engine.cards import Card
from engine.match import Deal
from engine.tricks import Trick, side_of
from words.message import Message

_GOOD_ODDS = 0.7


class BeloteCritic:
    def __init__(self, view: BeloteView) -> None:
        self.view = view

    def bad_luck(self, chosen: ActionValue, afterwards: Sequence[Deal]) -> Message | None:
        end, tricks_before = afterwards[-1], len(self.view.tricks)
        assert isinstance(end, BeloteDeal)
        match chosen.action:
            case Take() if end.score and end.score.made is False and chosen.made and chosen.made >= _GOOD_ODDS:
                return Message(
                    "Cards like yours make the contract about {percent}% of the time. This time it fell.",
                    percent=percent(chosen.made),
                )
            case Play(card) if len(end.tricks) > tricks_before:
                return self._unlikely_capture(card, end.tricks[tricks_before])
        return None

    def _is_ours(self, seat: int) -> bool:
        return side_of(seat) == side_of(self.view.seat)

    def _unlikely_capture(self, card: Card, finished: Trick) -> Message | None:
        """A big card went into a trick that our side was likely to win, and lost."""
        view, then = self.view, trick_with(self.view, card)
        if (
            view.rules.points(card, view.trump) < BIG_CARD
            or not self._is_ours(then.winner)
            or self._is_ours(finished.winner)
        ):
            return None
        known, top, taken_by = knowledge(view), then.winning_card, finished.winning_card
        if sum(known.risk(seat, then.cards[0].suit, top) for seat in known.opponents_to_play) > 1 - _GOOD_ODDS:
            return None
        if taken_by.suit is top.suit:
            story = Message("{top} was likely to win the trick, but an opponent beat it with {card}.")
        else:
            story = Message("{top} was likely to win the trick, but an opponent trumped it with {card}.")
        return story.filled(top=top, card=taken_by)
