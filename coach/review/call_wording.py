"""Sentences about a call and its figures."""

from coach.belote.bidding import percent, side_aces
from coach.belote.call_wording import UNEVEN
from coach.consequences import cost_of_call
from coach.values import Figures
from engine.actions import Action, Pass, Take
from engine.belote.view import BeloteView
from engine.cards import Rank, Suit, of_suit
from engine.match import View
from engine.tricks import sorted_hand
from words.message import Message, all_of, counted, sentences

_TRUMPS = {
    "none": Message("You would have no trumps."),
    "one": Message("Your only trump would be {cards}."),
    "no-tops": Message("Your trumps would be {cards}, without the {jack} or the {nine}."),
    "one-top": Message("Your trumps would be {cards}, headed by the {rank}."),
    "both-tops": Message("Your trumps would be {cards}, headed by the two highest."),
}
_TRUMPS_IN_SUIT = {
    "none": Message("In {suit} you would have no trumps."),
    "one": Message("In {suit} your only trump would be {cards}."),
    "no-tops": Message("In {suit} your trumps would be {cards}, without the {jack} or the {nine}."),
    "one-top": Message("In {suit} your trumps would be {cards}, headed by the {rank}."),
    "both-tops": Message("In {suit} your trumps would be {cards}, headed by the two highest."),
}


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


def call_recommendation(view: View, figures: Figures) -> Message:
    best, chances = figures.best.action, figures.chances
    if isinstance(best, Take):
        call = Message("Take {suit}.") if view.turn_up_on_offer else Message("Choose {suit}.")
        return sentences(call.filled(suit=best.suit), _strength(view, figures, best))
    suit = max(chances, key=chances.__getitem__)
    if len(chances) > 1:
        trumps = sentences(Message("Your best suit is {suit}.", suit=suit), _trumps(view, suit, _TRUMPS))
    else:
        trumps = _trumps(view, suit, _TRUMPS_IN_SUIT)
    return sentences(Message("Pass."), trumps, _odds(chances[suit]), UNEVEN)


def better_suit(view: View, figures: Figures) -> Message | None:
    """The suit that should have been trumps, if one should."""
    best = figures.best.action
    if not isinstance(best, Take):
        return None
    verdict = Message("Taking {suit} was best.") if view.turn_up_on_offer else Message("Choosing {suit} was best.")
    return sentences(verdict.filled(suit=best.suit), _strength(view, figures, best))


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


def _strength(view: View, figures: Figures, take: Take) -> Message:
    """The trumps, the other aces and the chance that a take would have."""
    aces = side_aces(_bidder(view), take)
    on_the_side = Message("You would have {aces} on the side.", aces=all_of(aces)) if aces else None
    return sentences(_trumps(view, take.suit, _TRUMPS), on_the_side, _odds(figures.chances[take.suit]))


def _trumps(view: View, suit: Suit, wording: dict[str, Message]) -> Message:
    trumps = sorted_hand(view.rules, suit, of_suit(_bidder(view).hand_if_taking, suit))
    tops = [card.rank for card in trumps if card.rank in (Rank.JACK, Rank.NINE)]
    if len(trumps) < 2:
        sentence = wording["one" if trumps else "none"]
    elif len(tops) == 1:
        sentence = wording["one-top"].filled(rank=tops[0])
    else:
        sentence = wording["both-tops" if tops else "no-tops"]
    return sentence.filled(suit=suit, cards=trumps)


def _odds(chance: float) -> Message:
    return Message("Cards like these make the contract about {percent}% of the time.", percent=percent(chance))


def _bidder(view: View) -> BeloteView:
    assert isinstance(view, BeloteView), "Only a game with bidding has calls."
    return view
