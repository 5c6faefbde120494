"""What each seat has said that still stands beside it, in the table's own words."""

from functools import lru_cache

from engine.actions import Meld, Pass, Play
from engine.belote.pair import pair_word
from engine.belote.view import BeloteView
from engine.bezique.melds import SEVEN
from engine.bezique.view import BeziqueView
from engine.board import Phase
from engine.match import View
from engine.tricks import Trick
from words.message import Message, in_context
from words.table_talk import Occasion, Saying, declaration_named, saying, suit_named, values_declared
from words.voice import Deck


def call_of(view: View, seat: int, trick: Trick, deck: Deck) -> Saying | None:
    """For the seat's bubble while `trick` is on show. It holds only what the viewer has heard."""
    said = _in_belote(view, seat, trick, deck) if isinstance(view, BeloteView) else _in_bezique(view, seat)
    return said and _with_capital(said)


def pass_call(view: BeloteView, earlier_passes: int) -> Saying:
    is_second = earlier_passes >= view.rules.players
    return saying(view.rules.game, Occasion.PASS_AGAIN if is_second else Occasion.PASS)


def _in_belote(view: BeloteView, seat: int, trick: Trick, deck: Deck) -> Saying | None:
    game = view.rules.game
    if view.taker is None:
        passes = [earlier for earlier, bid in enumerate(view.bids) if bid.seat == seat and bid.action == Pass()]
        is_asked_again = seat == view.turn and not view.over
        return pass_call(view, passes[-1]) if passes and not is_asked_again else None
    for earlier, call in enumerate(view.calls):
        if call.seat == seat and isinstance(call.action, Play) and call.action.card in trick.cards:
            return saying(game, Occasion(pair_word(view.rules, earlier)))
    if view.tricks or seat in trick.seats:
        return None
    if points := view.announced[seat]:
        known = view.shown[seat] or (view.declarations if seat == view.seat else ())
        is_known = len(points) == len(known) == 1
        return declaration_named(game, known[0]) if is_known else values_declared(game, points)
    if seat != view.taker:
        return None
    assert view.trump
    return saying(game, Occasion.TAKE) if view.turn_up_on_offer else suit_named(game, view.trump, deck)


def _in_bezique(view: BeziqueView, seat: int) -> Saying | None:
    if view.phase is not Phase.MELD or seat != view.turn or not view.scored_now:
        return None
    if isinstance(view.scored_now[-1], Meld):
        meld = view.melds[seat][-1]
        return Saying(in_context("said to meld", "{meld}, {points}", meld=meld.kind, points=meld.points), None)
    return Saying(in_context("said to score the seven", "the seven, {points}", points=SEVEN), None)


@lru_cache(maxsize=256)
def _with_capital(said: Saying) -> Saying:
    return Saying(Message("{Words}", words=said.words), said.gloss)
