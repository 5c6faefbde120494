"""Play rebuilt from a bare list of cards, for callers that have no whole deal. Seat 0 led the first card."""

from engine.belote.view import BeloteView
from engine.board import Phase
from engine.cards import Cards, Suit
from engine.open_play import OpenPlay
from engine.rules import BeloteRules, Rules
from engine.tricks import sorted_hand


def replay(rules: Rules, trump: Suit, plays: Cards) -> OpenPlay:
    """Who played each card, with no check that they were allowed to. The hands are unknown, and left empty."""
    state = OpenPlay(rules, trump, tuple(() for _ in range(rules.players)))
    for card in plays:
        state = state.play_unchecked(card)
    return state


def view_in_play(rules: BeloteRules, trump: Suit, taker: int, seat: int, hand: Cards, plays: Cards) -> BeloteView:
    """The view of a seat that knows the plays, and nothing of the bidding or the declarations."""
    played = replay(rules, trump, plays)
    return BeloteView(
        rules=rules,
        dealer=3,
        phase=Phase.PLAY,
        turn=played.turn,
        trump=trump,
        taker=taker,
        tricks=played.tricks,
        trick=played.trick,
        seat=seat,
        hand=sorted_hand(rules, trump, hand),
    )
