"""Counting to the contract: what the points that are already won have settled."""

from engine.belote.scoring import Tally, score_deal
from engine.belote.view import BeloteView
from engine.board import for_side
from engine.tricks import side_of


def settles_contract(view: BeloteView, side: int, more: int) -> bool:
    """Whether so many more points make the contract for the takers, or defeat it for the defenders.

    It supposes that the other side wins all the rest, and that nothing is called beyond what has been.
    """
    assert view.taker is not None
    rules, takers, ours = view.rules, side_of(view.taker), view.trick_points[side] + more
    tally = Tally(
        takers,
        for_side(side, ours, rules.trick_total - ours),
        view.contest.points if view.contest else (0, 0),
        side_of(view.calls[0].seat) if view.calls else None,
    )
    return score_deal(rules, tally).made is (side == takers)
