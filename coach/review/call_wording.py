"""Sentences about a call and its figures."""

from coach.belote.bidding import percent
from coach.belote.call_wording import UNEVEN
from coach.consequences import cost_of_call
from coach.values import Figures
from engine.actions import Action, Pass, Take
from engine.belote.view import BeloteView
from engine.cards import of_suit
from engine.match import View
from engine.tricks import sorted_hand
from words.message import Message, all_of, counted, sentences


def call_criticism(view: View, figures: Figures, action: Action) -> Message:
    """What is wrong with a call, and what it costs. It does not name the best."""
    best, loss = figures.best.action, round(figures.loss(action))
    if figures.risks_match(action) and loss < figures.margin:
        return Message("Look at the match score before you call.")
    if not isinstance(action, Take):
        return sentences(Message("These cards are too good to pass with."), cost_of_call(figures, action))
    chance = Message(
        "In {suit}, your side makes the contract about {percent}% of the time.",
        suit=action.suit,
        percent=percent(figures.chances[action.suit]),
    )
    stakes = UNEVEN if best == Pass() else None
    return sentences(chance, stakes, _cost_of_suit(view, best).filled(suit=action.suit, count=loss))


def better_suit(view: View, figures: Figures) -> Message | None:
    """The suit that should have been trumps, if one should."""
    best = figures.best.action
    if not isinstance(best, Take):
        return None
    verdict = Message("Taking {suit} was best.") if view.turn_up_on_offer else Message("Choosing {suit} was best.")
    odds = Message("Cards like these make the contract about {percent}% of the time.")
    trumps = sorted_hand(view.rules, best.suit, of_suit(_bidder(view).hand_if_taking, best.suit))
    return sentences(
        verdict.filled(suit=best.suit),
        Message("In {suit} you would have {cards}.", suit=best.suit, cards=all_of(trumps)) if trumps else None,
        odds.filled(percent=percent(figures.chances[best.suit])),
    )


def _cost_of_suit(view: View, best: Action) -> Message:
    if view.turn_up_on_offer:
        return counted(
            "On average, taking {suit} costs you about {count} point.",
            "On average, taking {suit} costs you about {count} points.",
        )
    if isinstance(best, Take):
        return counted(
            "On average, choosing {suit} costs about {count} point against the best suit.",
            "On average, choosing {suit} costs about {count} points against the best suit.",
        )
    return counted(
        "On average, choosing {suit} costs you about {count} point.",
        "On average, choosing {suit} costs you about {count} points.",
    )


def _bidder(view: View) -> BeloteView:
    assert isinstance(view, BeloteView), "Only a game with bidding has calls."
    return view
