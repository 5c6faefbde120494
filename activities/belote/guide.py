"""What the guide would have a player of Belote or bela think about."""

from engine.actions import Pass
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.cards import of_suit
from engine.tricks import side_of
from words.message import Message, counted


def thought(view: BeloteView) -> Message:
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
    if len(of_suit(view.hand, view.trump)) < 2 or side_of(view.taker) != side_of(view.seat):
        return Message("Is one of your cards the highest left in its suit, and might somebody trump it?")
    if len(of_suit(view.hand, view.trump)) == len(view.hand):
        return Message("You hold only trumps. Is a higher one than yours still out?")
    return counted(
        "The others still hold {count} trump. Should you lead trumps to draw it out, or another suit?",
        "The others still hold {count} trumps. Should you lead trumps to draw them out, or another suit?",
        count=out,
    )


def _following(view: BeloteView) -> Message:
    is_last = len(view.trick.cards) == view.rules.players - 1
    if side_of(view.trick.winner) == side_of(view.seat):
        if is_last:
            return Message("The trick is your side's, whatever you play. Which points can you spare for it?")
        return Message("Partner is winning, but an opponent has yet to play. Is the trick safe enough for points?")
    winners = view.position.winners
    if not winners:
        if len(view.trick.cards) == 1:
            return Message("You cannot win this trick, though partner still may. Which card will you miss least?")
        return Message("This trick is theirs. Which card gives them least, and will you miss least?")
    if is_last:
        return Message("You play last, and can win. Which card brings points home, and which will you need later?")
    return Message("You might win, but an opponent plays after you. Could they beat your card?")
