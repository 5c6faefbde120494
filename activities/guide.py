"""What a guide at a learner's elbow would have them think about. It never names the card or the bid to choose.

It reads only the seat's own view, and searches nothing, since it is asked at every turn.
"""

from enum import IntEnum

from activities import settings
from activities.evidence import Experience, experience
from activities.settings import Guiding
from activities.visitor import Visitor
from engine.actions import Pass
from engine.belote.view import BeloteView
from engine.bezique.view import BeziqueView
from engine.board import Phase
from engine.cards import Cards, of_suit
from engine.match import View
from engine.rules import Game
from engine.tricks import beats, side_of, worth
from words.message import Message, counted

_LATE_STOCK = 6
"""With this many cards left to draw, three tricks remain with which to meld."""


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
    return _in_belote(view) if isinstance(view, BeloteView) else _in_bezique(view)


def _in_belote(view: BeloteView) -> Message:
    if view.phase is Phase.BID:
        return _bidding(view)
    if view.phase is Phase.DECLARE:
        return Message("Only the side with the strongest declaration scores, and it shows those cards.")
    return _following(view) if view.trick.cards else _leading(view)


def _bidding(view: BeloteView) -> Message:
    if view.refusal(Pass()):
        return Message("Which suit is your longest, and do you hold its {jack} or its nine?")
    if not (view.turn_up and view.turn_up_on_offer):
        return Message("Have you a long suit with its {jack} or its nine, and an ace beside it?")
    if view.turn_up in view.hand_if_taking:
        return Message("Count the turned-up card as yours. Would you hold the {jack} or the nine, and more trumps?")
    return Message("Would you hold the {jack} or the nine of trumps, and more trumps beside it?")


def _leading(view: BeloteView) -> Message:
    assert view.trump and view.taker is not None
    out = len(of_suit(view.rules.pack, view.trump)) - len(of_suit((*view.plays, *view.hand), view.trump))
    if not out:
        return Message("Nobody else has a trump. Which of your cards are now the highest of their suit?")
    if not of_suit(view.hand, view.trump) or side_of(view.taker) != side_of(view.seat):
        return Message("Is one of your cards the highest left in its suit, and might somebody trump it?")
    if len(of_suit(view.hand, view.trump)) == len(view.hand):
        return Message("You hold only trumps. Is a higher one than yours still out?")
    return counted(
        "{count} trump is still out. Should you draw it now, or lead another suit?",
        "{count} trumps are still out. Should you draw them now, or lead another suit?",
        count=out,
    )


def _following(view: BeloteView) -> Message:
    is_last = len(view.trick.cards) == view.rules.players - 1
    if side_of(view.trick.winner) == side_of(view.seat):
        if is_last:
            return Message("The trick is your side's, whatever you play. Which points can you spare for it?")
        return Message("Partner is winning, but an opponent has yet to play. Is the trick safe enough for points?")
    winners = _winning_cards(view)
    if not winners:
        if len(view.trick.cards) == 1:
            return Message("You cannot win this trick, though partner still may. Which card will you miss least?")
        return Message("This trick is theirs. Which card gives them least, and will you miss least?")
    if is_last:
        return Message("You play last, and can win. Which card brings points home, and which will you need later?")
    return Message("You might win, but an opponent plays after you. Could they beat your card?")


def _in_bezique(view: BeziqueView) -> Message:
    if view.phase is Phase.MELD:
        return Message("You may meld once a trick. If there is a choice, which order lets you score them all?")
    if view.stock_is_gone:
        return Message("No more melds: play for aces and tens. Which of yours can still be beaten or trumped?")
    has_score = bool(view.available or view.scorable_sevens)
    if has_score and view.stock <= _LATE_STOCK:
        return Message("The stock is nearly gone, and melding ends with it. How can you win a trick in time?")
    if not view.trick.cards:
        if has_score:
            return Message("Which card might win the trick, without breaking up what you want to score?")
        return Message("Which card is no use for a meld, and gives away no ace or ten?")
    if not _winning_cards(view):
        return Message("You cannot win this trick. Which card is least use for a meld?")
    if has_score:
        return Message("Can you win this trick with a card that you do not need for a meld?")
    if worth(view.rules, view.trump, view.trick.cards):
        return Message("There are points in this trick. Can you win it with a card that no meld needs?")
    return Message("You have nothing to meld yet. Can an ace or a ten win this, or is it better to throw a spare card?")


def _winning_cards(view: View) -> Cards:
    """The legal cards that beat all that lies in the trick so far."""
    best = view.trick.winning_card
    return tuple(card for card in view.position.legal if beats(view.rules, view.trump, card, best))
