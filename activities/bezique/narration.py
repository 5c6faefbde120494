"""What has just happened in a deal of Bezique, and what to do next."""

from activities.deeds import YOUR_LEAD, YOUR_TURN, Deed, last_trick, trick_winner
from engine.actions import Move, Seven
from engine.bezique.melds import SEVEN
from engine.bezique.view import BeziqueView
from engine.board import Phase
from words.message import Message, bold, sentences
from words.reasons import say

_MELDS = Deed(Message("You meld {meld:a}, for {points}."), Message("{who} melds {meld:a}, for {points}."))
_USES_SEVEN = Deed(Message("You use the seven."), Message("{who} uses the seven."))


def announcement(view: BeziqueView, move: Move) -> Message:
    """The meld or the seven that was just scored."""
    if isinstance(move.action, Seven):
        return sentences(_USES_SEVEN.by(move.seat, view), say(view.lines[-1].reason))
    meld = view.melds[move.seat][-1]
    return _MELDS.by(move.seat, view, meld=meld.kind, points=meld.points)


def turned_up_seven(view: BeziqueView) -> Message | None:
    return say(view.lines[0].reason) if view.lines and not view.tricks else None


def guidance(view: BeziqueView, thought: Message | None) -> Message:
    if view.phase is not Phase.MELD:
        return sentences(_card_guidance(view, bool(thought)), _prospect(view), thought)
    if view.scored_now:
        seven = Message("You may also use the seven of trumps before you draw.")
        return sentences(announcement(view, Move(view.seat, view.scored_now[-1])), seven)
    has_choice = len({meld.identity for meld in view.available}) > 1
    return sentences(trick_winner(view), (has_choice and thought) or Message("You may score before you draw."))


def _card_guidance(view: BeziqueView, briefly: bool) -> Message:
    if view.trick.cards:
        is_free = len(view.position.legal) == len(view.hand)
        duty = None if briefly and is_free else say(view.position.duty)
        return sentences(turned_up_seven(view), YOUR_TURN, duty)
    if not view.tricks:
        purpose = None if briefly and _prospect(view) else Message("Whoever wins a trick may score a meld.")
        return sentences(turned_up_seven(view), bold(YOUR_LEAD), purpose)
    if len(view.tricks) == view.rules.stock_tricks:
        gone = Message("The stock is gone: no more melds, and from now on you must follow suit.")
        return sentences(bold(YOUR_LEAD), gone)
    return sentences(last_trick(view), YOUR_LEAD) if view.stock_is_gone and not briefly else bold(YOUR_LEAD)


def _prospect(view: BeziqueView) -> Message | None:
    """What the next won trick could score."""
    if view.stock_is_gone:
        return None
    if view.available:
        best = view.available[0]
        return Message("Win a trick and you can meld {cards} for {points}.", cards=best.cards, points=best.points)
    if view.scorable_sevens:
        return Message("Win a trick and your seven of trumps scores {points}.", points=SEVEN)
    return None
