"""What has just happened in a deal, told to the seat whose view it is."""

from activities.deeds import Deed
from activities.families import commentator_for
from engine.actions import Draw, Move, Pass, Play
from engine.cards import Cards
from engine.match import View
from words.message import Message, all_of, sentences

_PASSES = Deed(Message("You pass."), Message("{who} passes."))
_SHOWS = Deed(Message("You show {cards}."), Message("{who} shows {cards}."))
_LEADS = Deed(Message("You lead {card}."), Message("{who} leads {card}."))
_PLAYS = Deed(Message("You play {card}."), Message("{who} plays {card}."))


def happening(before: View, move: Move, after: View) -> Message:
    """One move, told from one seat's views on either side of it."""
    seat, action = move
    match action:
        case Pass():
            return _PASSES.by(seat, after)
        case Play(card, call):
            played = (_PLAYS if before.trick.cards else _LEADS).by(seat, after, card=card)
            return sentences(played, commentator_for(after).announcement(move)) if call else played
        case Draw():
            return Message("You draw {card}.", card=drawn(before, after))
    return commentator_for(after).announcement(move)


def drawn(before: View, after: View) -> Cards:
    """The cards that have come into the hand."""
    return tuple(card for card in after.hand if card not in before.hand)


def declarations_recalled(view: View) -> Message | None:
    """How the contest came out, with its cards, for where they are not on the table."""
    if not (told := commentator_for(view).declarations()):
        return None
    shown = ((seat, all_of(one.cards for one in some)) for seat, some in enumerate(view.shown) if some)
    return sentences(told, *(_SHOWS.by(seat, view, cards=cards) for seat, cards in shown))
