"""What the guide would have a player of Bezique think about."""

from engine.bezique.view import BeziqueView
from engine.board import Phase
from engine.tricks import worth
from words.message import Message

_LATE_STOCK = 6
"""With this many cards left to draw, three tricks remain with which to meld."""


def thought(view: BeziqueView) -> Message:
    if view.phase is Phase.MELD:
        return Message("You may meld once a trick. If there is a choice, which order lets you score them all?")
    if view.stock_is_gone:
        return _in_the_last_tricks(view)
    has_score = bool(view.available or view.scorable_sevens)
    if has_score and view.stock <= _LATE_STOCK:
        return Message("The stock is nearly gone, and melding ends with it. How can you win a trick in time?")
    if not view.trick.cards:
        if has_score:
            return Message("Which card might win the trick, without breaking up what you want to score?")
        return Message("Which card is no use for a meld, and gives away no ace or ten?")
    if not view.position.winners:
        return Message("You cannot win this trick. Which card is least use for a meld?")
    if has_score:
        return Message("Can you win this trick with a card that you do not need for a meld?")
    if worth(view.rules, view.trump, view.trick.cards):
        return Message("There are points in this trick. Can you win it with a card that no meld needs?")
    return Message("You have nothing to meld yet. Can an ace or a ten win this, or is it better to throw a spare card?")


def _in_the_last_tricks(view: BeziqueView) -> Message:
    if not view.trick.cards:
        return Message("No more melds: play for aces and tens. Which of your cards can still be beaten or trumped?")
    if view.position.winners:
        return Message("You play last, and can win. Which card brings points home, and which will you need later?")
    return Message("This trick is theirs. Which card gives them least, and will you miss least?")
