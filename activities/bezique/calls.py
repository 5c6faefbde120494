"""What a player says on scoring a meld or the seven."""

from engine.actions import Meld
from engine.bezique.melds import SEVEN
from engine.bezique.view import BeziqueView
from engine.board import Phase
from words.message import in_context
from words.table_talk import Saying


def call(view: BeziqueView, seat: int) -> Saying | None:
    if view.phase is not Phase.MELD or seat != view.turn or not view.scored_now:
        return None
    if isinstance(view.scored_now[-1], Meld):
        meld = view.melds[seat][-1]
        return Saying(in_context("said to meld", "{meld}, {points}", meld=meld.kind, points=meld.points), None)
    return Saying(in_context("said to score the seven", "the seven, {points}", points=SEVEN), None)
