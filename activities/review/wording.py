"""The review's labels and sentences that name an action. Each kind of action has its own, written out whole."""

from coach.review import Moment
from engine.actions import Action, Declare, Draw, Meld, Pass, Play, Seven, Take
from engine.match import View
from words.message import Message, all_of, in_context
from words.seats import seat_names


def moment_title(moment: Moment, trick: int) -> Message:
    title = Message("Mistake: {choice}") if moment.mistake else Message("Right, but unlucky: {choice}")
    return title.filled(choice=_choice_label(moment.turn.view, moment.turn.action).filled(trick=trick))


def what_you_chose(action: Action) -> Message:
    """For the action of a moment: a card, a bid, or a turn in which nothing was claimed."""
    match action:
        case Play(card):
            return Message("In the game you chose {card}.", card=card)
        case Take(suit):
            return Message("In the game you chose {suit}.", suit=suit)
        case Pass():
            return Message("In the game you chose to pass.")
        case Declare():
            return Message("In the game you chose to say nothing.")
    return Message("In the game you chose just to draw.")


def about_as_good(view: View, action: Action) -> Message:
    match action:
        case Play(card):
            return Message("{card} is about as good as the coach's own choice.", card=card)
        case Take(suit) if view.turn_up_on_offer:
            return Message("Taking {suit} is about as good as the coach's own choice.", suit=suit)
        case Take(suit):
            return Message("Choosing {suit} is about as good as the coach's own choice.", suit=suit)
        case Pass():
            return Message("Passing is about as good as the coach's own choice.")
        case Meld(cards):
            return Message("Melding {cards} is about as good as the coach's own choice.", cards=cards)
        case Seven(card):
            return Message("Scoring {card} is about as good as the coach's own choice.", card=card)
        case Declare(groups) if groups:
            return Message("Declaring {cards} is about as good as the coach's own choice.", cards=all_of(groups))
        case Declare():
            return Message("Declaring nothing is about as good as the coach's own choice.")
        case Draw():
            return Message("Drawing without a meld is about as good as the coach's own choice.")


def nothing_better(view: View, action: Action) -> Message:
    """For a card or a bid."""
    match action:
        case Play(card):
            return Message("Nothing was clearly better than your {card:bare}.", card=card)
        case Take(suit) if view.turn_up_on_offer:
            return Message("Nothing was clearly better than taking {suit}.", suit=suit)
        case Take(suit):
            return Message("Nothing was clearly better than choosing {suit}.", suit=suit)
    return Message("Nothing was clearly better than passing.")


def you_chose(action: Action) -> Message:
    """For a card or a bid."""
    match action:
        case Play(card):
            return Message("You chose {card}.", card=card)
        case Take(suit):
            return Message("You chose {suit}.", suit=suit)
    return Message("You chose to pass.")


def coach_would_choose(action: Action) -> Message:
    """For a card or a bid."""
    match action:
        case Play(card):
            return Message("The coach would have chosen {card}.", card=card)
        case Take(suit):
            return Message("The coach would have chosen {suit}.", suit=suit)
    return Message("The coach would have chosen to pass.")


def question(view: View, action: Action, asker: int) -> Message:
    """The label with which the seat `asker` asks why the seat of `view` did that."""
    who = seat_names(view.rules, asker)[view.seat]
    match action:
        case Play(card):
            return Message("Why {card}?", card=card)
        case Take(suit):
            return Message("{who}: why {suit}?", who=who, suit=suit)
        case Pass() if view.second_round:
            return Message("{who}: why pass again?", who=who)
        case Pass():
            return Message("{who}: why pass?", who=who)
        case Meld():
            return Message("Why that meld?")
        case Seven():
            return Message("Why the seven?")
    return Message("Why draw?")


def _choice_label(view: View, action: Action) -> Message:
    """A heading's name for the action of a moment. It leaves `{trick}` open."""
    match action:
        case Play(card):
            return in_context("a choice, after a colon", "{card} in trick {trick}", card=card)
        case Take(suit) if view.turn_up_on_offer:
            return in_context("a choice, after a colon", "taking {suit}", suit=suit)
        case Take(suit):
            return in_context("a choice, after a colon", "choosing {suit}", suit=suit)
        case Pass():
            return in_context("a choice, after a colon", "passing")
        case Declare():
            return in_context("a choice, after a colon", "declaring nothing in trick {trick}")
    return in_context("a choice, after a colon", "drawing without a meld in trick {trick}")
