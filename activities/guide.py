"""What a guide at a learner's elbow would have them think about. It never names the card or the bid to choose.

It reads only the seat's own view, and searches nothing, since it is asked at every turn.
"""

from enum import IntEnum

from activities import settings
from activities.evidence import Experience, experience
from activities.families import commentator_for
from activities.settings import Guiding
from activities.visitor import Visitor
from engine.board import Phase
from engine.match import View
from engine.rules import Game
from words.message import Message


class Guidance(IntEnum):
    """How much the guide does without being asked. Above NONE, it also warns of a clear blunder."""

    NONE = 0
    KEY_TURNS = 1
    """It speaks in the bidding, and when the learner has the lead."""
    EVERY_TURN = 2

    def thought(self, view: View) -> Message | None:
        is_key_turn = view.phase is Phase.BID or (view.phase is Phase.PLAY and not view.trick.cards)
        needed = Guidance.KEY_TURNS if is_key_turn else Guidance.EVERY_TURN
        return what_to_think_about(view) if self >= needed else None


_FADING = {
    Experience.NEWCOMER: Guidance.EVERY_TURN,
    Experience.LEARNING: Guidance.KEY_TURNS,
    Experience.PRACTISED: Guidance.NONE,
}


def guidance_for(visitor: Visitor, game: Game) -> Guidance:
    """It may cost a query, so ask once for each deal."""
    chosen = visitor.get(settings.GUIDE)
    if chosen is Guiding.FADING:
        return _FADING[experience(visitor, game)]
    return Guidance.EVERY_TURN if chosen is Guiding.ALWAYS else Guidance.NONE


def what_to_think_about(view: View) -> Message:
    """A sentence or two for the seat that is to act, true under any rules."""
    if view.phase is Phase.PLAY and len({card.face for card in view.position.legal}) == 1:
        if len({card.face for card in view.hand}) > 1:
            return Message("The rules leave you only one card.")
        return Message("There is nothing left to choose.")
    return commentator_for(view).thought()
