"""The chance of winning a match of Bezique from a score, between players of equal strength."""

from statistics import NormalDist

from coach.faults import trick_with
from engine.actions import Action, Meld, Play, Seven
from engine.bezique.melds import SEVEN
from engine.bezique.view import BeziqueView
from engine.board import match_winner
from engine.cards import Card
from engine.tricks import Trick, worth_with_bonus

_WITHIN_REACH = 300
"""The end is near when a player lacks at most so many points, which is about what one deal brings."""
_SPREAD = 9
"""The standard deviation of the lead at the end of a race, for each root of the points that the two players lack."""


def lacking(view: BeziqueView) -> tuple[int, int]:
    """The points that the seat needs to reach the target, and then those that the other player needs."""
    return view.rules.target - view.totals[view.seat], view.rules.target - view.totals[1 - view.seat]


def is_near_the_end(view: BeziqueView) -> bool:
    """Whether the score may call for another choice than the one that gains most in this deal."""
    return min(lacking(view)) <= _WITHIN_REACH


def takes_the_match(view: BeziqueView, action: Action) -> bool:
    """Whether a legal action scores, there and then, the points that win the match."""
    return view.rules.ends_at_once and _scored_at_once(view, action) >= lacking(view)[0]


def gives_the_match(view: BeziqueView, card: Card) -> bool:
    """Whether this reply loses a trick whose points win the match for the other player."""
    trick = trick_with(view, card)
    return view.rules.ends_at_once and trick.winner != view.seat and _pot(view, trick) >= lacking(view)[1]


def _scored_at_once(view: BeziqueView, action: Action) -> int:
    match action:
        case Meld(cards):
            return next(meld.points for meld in view.available if meld.cards == cards)
        case Seven():
            return SEVEN
        case Play(card) if view.trick.cards and trick_with(view, card).winner == view.seat:
            return _pot(view, trick_with(view, card))
    return 0


def _pot(view: BeziqueView, trick: Trick) -> int:
    return worth_with_bonus(view.rules, view.trump, trick, len(view.tricks) + 1)


def chance_after(view: BeziqueView, ours: int, theirs: int) -> float:
    """The seat's chance, if the rest of the deal brings these points and is played to its end."""
    totals = view.totals[view.seat] + ours, view.totals[1 - view.seat] + theirs
    if (winner := match_winner(view.rules, totals)) is not None:
        return float(winner == 0)
    still_lacking = max(2 * view.rules.target - sum(totals), 1)
    return NormalDist(0, _SPREAD * still_lacking**0.5).cdf(totals[0] - totals[1])
