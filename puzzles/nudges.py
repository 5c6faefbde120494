"""Refusals that, unlike the engine's, do not name the cards to play."""

from engine.cards import Card
from engine.reasons import Reason, Rule
from words.message import Message

_MUST_BEAT = Message("{card} does not beat {best}. You can beat it, so you must.")
_MUST_TRUMP = Message("{card} is not allowed: you cannot follow suit, but you do hold a trump.")
_NUDGES = {
    Rule.FOLLOW_SUIT: Message("{card} is not allowed: {led} were led, and you can follow suit."),
    Rule.BEAT_PLAIN: _MUST_BEAT,
    Rule.MUST_WIN: _MUST_BEAT,
    Rule.OVERTRUMP: Message("{card} does not beat {best}. You have a trump that does, so you must play it."),
    Rule.MUST_TRUMP: _MUST_TRUMP,
    Rule.UNDERTRUMP: _MUST_TRUMP,
}


def nudge(reason: Reason, card: Card) -> Message | None:
    """None unless the card breaks a duty of play."""
    if not reason.suit or reason.rule not in _NUDGES:
        return None
    return _NUDGES[reason.rule].filled(card=card, best=reason.against, led=reason.suit)
