"""Bad luck in Bezique."""

from collections.abc import Sequence

from coach.values import ActionValue
from engine.actions import Play
from engine.bezique.melds import available_melds
from engine.bezique.view import BeziqueView
from engine.board import Phase
from engine.match import Deal
from words.message import Message

_MELD_WORTH_REGRET = 40


class BeziqueCritic:
    def __init__(self, view: BeziqueView) -> None:
        self.view = view

    def bad_luck(self, chosen: ActionValue, afterwards: Sequence[Deal]) -> Message | None:
        """The card that was let go would have made a good meld with the very next one drawn."""
        view = self.view
        later_tricks = (deal for deal in afterwards if deal.phase is Phase.PLAY and len(deal.tricks) > len(view.tricks))
        after = next((deal.view(view.seat) for deal in later_tricks), None)
        if after is None or not after.stock or view.available or not isinstance(chosen.action, Play):
            return None
        played, already = chosen.action.card, {meld.kind for meld in after.available}
        for meld in available_melds(view.rules, view.trump, (*after.hand, played), view.melds[view.seat]):
            drawn = tuple(card for card in meld.cards if card not in view.hand and card.face != played.face)
            if drawn and meld.kind not in already and meld.points >= _MELD_WORTH_REGRET:
                return Message(
                    "You let {card} go, and then picked up {drawn}, which would have made {meld:a} with it.",
                    card=played,
                    drawn=drawn,
                    meld=meld.kind,
                )
        return None
