"""The review's labels and sentences that name an action. Each kind of action has its own, written out whole."""

from coach.review import KeyMoment, MomentKind
from engine.actions import Action, Declare, Draw, Meld, Pass, Play, Seven, Take, cards_of
from engine.match import View
from words.choices import PASS
from words.message import Message, all_of, alone, in_context

_MOMENT_TITLES = {
    MomentKind.MISTAKE: Message("Mistake: {choice}"),
    MomentKind.FIND: Message("Strong card: {choice}"),
    MomentKind.UNLUCKY: Message("Right, but unlucky: {choice}"),
}


def action_label(action: Action) -> Message:
    """As short as can be, for a list or a table."""
    match action:
        case Take(suit):
            return Message("{suit:sign} {Suit}", suit=suit)
        case Pass():
            return PASS
        case Draw():
            return in_context("a move in a list", "Draw")
        case Declare(groups) if not groups:
            return in_context("a move in a list", "Nothing")
    return alone(cards_of(action))


def moment_title(moment: KeyMoment, trick: int) -> Message:
    return _MOMENT_TITLES[moment.kind].filled(
        choice=_choice_label(moment.turn.view, moment.turn.action).filled(trick=trick)
    )


def what_you_chose(action: Action) -> Message:
    match action:
        case Meld() | Seven():
            return Message("In the game you scored {cards}.", cards=cards_of(action))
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
    match action:
        case Meld() | Seven():
            return Message("Nothing was clearly better than scoring {cards}.", cards=cards_of(action))
        case Draw():
            return Message("Nothing was clearly better than just drawing.")
        case Play(card):
            return Message("Nothing was clearly better than your {card:bare}.", card=card)
        case Take(suit) if view.turn_up_on_offer:
            return Message("Nothing was clearly better than taking {suit}.", suit=suit)
        case Take(suit):
            return Message("Nothing was clearly better than choosing {suit}.", suit=suit)
    return Message("Nothing was clearly better than passing.")


def _choice_label(view: View, action: Action) -> Message:
    """A heading's name for the action of a moment. It leaves `{trick}` open."""
    match action:
        case Meld() | Seven():
            return in_context("a choice, after a colon", "scoring {cards} in trick {trick}", cards=cards_of(action))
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
