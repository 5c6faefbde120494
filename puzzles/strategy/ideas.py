"""What a turn of a deal could teach, and how hard it would be. The builder of the bank looks for these."""

from collections.abc import Mapping
from typing import NamedTuple

from coach.advice import motives
from coach.belote.bidding import chances
from coach.review.judging import natural_action
from engine.actions import Pass
from engine.belote.view import BeloteView
from engine.bezique.view import BeziqueView
from engine.board import Phase
from engine.cards import Rank, distinct_faces, of_suit
from engine.match import View
from engine.tricks import worth

# The motives that make a lesson, by level.
_BELOTE_MOTIVES = {
    1: ("feed", "cannot-win", "second-low", "win-last", "win-master"),
    2: ("draw", "cash", "win-sure", "feed-likely", "bank"),
    3: ("draw-promoted", "partner-unsure", "cash-promoted", "force", "partner-trumps", "protect"),
}
_BEZIQUE_MOTIVES = {
    1: ("capture", "win-to-meld"),
    2: ("bank", "lead-useless"),
    3: ("lead-to-meld", "win-for-seven", "deny", "throw-useless"),
}
_FOR_A_MELD = ("win-to-meld", "lead-to-meld", "win-for-seven", "deny")
_LEAST_HAND, _LEAST_POINTS_AT_STAKE = 4, 6


class Topic(NamedTuple):
    level: int
    id: str
    """A motive's, or a kind of call."""


def idea_in(view: View) -> Topic | None:
    """For the seat to act. None if the turn has nothing to teach."""
    return _belote_idea(view) if isinstance(view, BeloteView) else _bezique_idea(view)


def _belote_idea(view: BeloteView) -> Topic | None:
    if view.phase is Phase.BID:
        return _call_idea(view)
    if not (idea := _card_idea(view, _BELOTE_MOTIVES)):
        return None
    points = [view.rules.points(card, view.trump) for card in view.position.legal]
    return None if view.trick.cards and max(points) - min(points) < _LEAST_POINTS_AT_STAKE else idea


def _bezique_idea(view: BeziqueView) -> Topic | None:
    # No card is clearly best while much is still to be drawn, and the last draws turn on the last meld.
    if not view.stock or view.stock > 24 or not (idea := _card_idea(view, _BEZIQUE_MOTIVES)):
        return None
    return idea if view.stock > 4 or idea.id in _FOR_A_MELD else None


def _card_idea(view: View, by_level: Mapping[int, tuple[str, ...]]) -> Topic | None:
    if view.phase is not Phase.PLAY or len(view.hand) < _LEAST_HAND:
        return None
    if len(distinct_faces(view.position.legal)) < 2:
        return None
    motive = next(motives(view)).id
    return next((Topic(level, motive) for level in by_level if motive in by_level[level]), None)


def _call_idea(view: BeloteView) -> Topic | None:
    if view.refusal(Pass()):
        return Topic(3, "forced")
    suit, chance = max(chances(view).items(), key=lambda item: item[1])
    if natural_action(view) != Pass():
        if chance > 0.88:
            return Topic(1, "take")
        return Topic(2 if chance > 0.8 else 3, "take")
    # A pass is a lesson only with cards that tempt: a top trump, or length, or points.
    trumps = of_suit(view.hand_if_taking, suit)
    if len(trumps) > 1 and any(card.rank in (Rank.JACK, Rank.NINE) for card in trumps):
        return Topic(3, "pass") if chance < 0.6 else None
    if len(trumps) > 2:
        return Topic(2, "pass") if chance < 0.6 else None
    return Topic(1, "pass") if worth(view.rules, None, view.hand_if_taking) >= 30 else None
