"""What a seat has said in the bidding, in declaring or for the pair, that still stands beside it."""

from engine.actions import Pass, Play
from engine.belote.pair import pair_word
from engine.belote.view import BeloteView
from engine.tricks import Trick
from words.table_talk import Occasion, Saying, declaration_named, saying, suit_named, values_declared
from words.voice import Deck


def call(view: BeloteView, seat: int, trick: Trick, deck: Deck) -> Saying | None:
    game = view.rules.game
    if view.taker is None:
        passes = [earlier for earlier, bid in enumerate(view.bids) if bid.seat == seat and bid.action == Pass()]
        is_asked_again = seat == view.turn and not view.over
        return _pass_call(view, passes[-1]) if passes and not is_asked_again else None
    for earlier, called in enumerate(view.calls):
        if called.seat == seat and isinstance(called.action, Play) and called.action.card in trick.cards:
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


def _pass_call(view: BeloteView, earlier_passes: int) -> Saying:
    is_second = earlier_passes >= view.rules.players
    return saying(view.rules.game, Occasion.PASS_AGAIN if is_second else Occasion.PASS)
