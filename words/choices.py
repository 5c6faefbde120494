"""What a seat's decisions other than a card are called, on a button or on paper."""

from engine.actions import Action, Declare, Draw, Meld, Pass, Seven, Take
from engine.bezique.claims import seven_reason
from engine.bezique.melds import SEVEN, Combination
from engine.cards import Card, Cards
from engine.match import View
from words.message import Message, all_of, counted, in_context, sum_of

PASS = in_context("a bid", "Pass")
SAY_NOTHING = Message("Say nothing")


def choice_label(view: View, action: Action) -> Message:
    """For one of the view's bids, declarations, melds, its seven or its draw."""
    match action:
        case Take(suit):
            return (Message("Take {suit}") if view.turn_up_on_offer else Message("{Suit}")).filled(suit=suit)
        case Pass():
            return PASS
        case Declare(groups) if groups:
            return _declaration_label(view, groups)
        case Meld(cards):
            return _meld_label(view, next(meld for meld in view.available if meld.cards == cards))
        case Seven(card):
            assert view.turn_up
            return _seven_label(card, view.turn_up)
        case Draw():
            return Message("Just draw")
    return SAY_NOTHING


def _declaration_label(view: View, groups: tuple[Cards, ...]) -> Message:
    points = {one.cards: one.points for one in view.declarations}
    if len(groups) == len(points):
        return Message("Declare {points}", points=sum_of(points[group] for group in groups))
    return Message("Only {cards}", cards=all_of(groups))


def _meld_label(view: View, meld: Combination) -> Message:
    """Where the same faces can be melded from the table or from the hand, it says which."""
    face_up = view.face_up(view.seat)

    def on_the_table(one: Combination) -> Cards:
        return tuple(card for card in one.cards if card in face_up)

    lookalikes = (one for one in view.available if one.faces == meld.faces and Meld(one.cards) in view.actions())
    if len({tuple(sorted(card.face for card in on_the_table(one))) for one in lookalikes}) == 1:
        label = Message("Meld {cards} for {points}")
    elif lying := on_the_table(meld):
        label = Message("Meld {cards} for {points}, using {lying} from the table", lying=lying)
    else:
        label = Message("Meld {cards} for {points}, all from your hand")
    return label.filled(cards=meld.cards, points=meld.points)


def _seven_label(seven: Card, turn_up: Card) -> Message:
    if seven_reason(seven, turn_up).case == "shown":
        label = counted("Show {seven}: {count} point", "Show {seven}: {count} points")
    else:
        label = counted("Swap {seven} for {card}: {count} point", "Swap {seven} for {card}: {count} points")
    return label.filled(seven=seven, card=turn_up, count=SEVEN)
