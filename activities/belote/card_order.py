"""A reminder in mid-deal: the order of trumps and of the other suits, with their points."""

from activities.scene import Feedback, Scene
from activities.suit_order import suit_in_order, trump_to_show
from engine.belote.view import BeloteView
from engine.cards import Suit
from engine.frozen import replace
from words.message import Message
from words.rows import CardRow
from words.voice import Deck


def card_order(view: BeloteView, deck: Deck, own: tuple[CardRow, ...]) -> Scene:
    trump = trump_to_show(view)
    plain = next(suit for suit in (Suit.SPADES, Suit.HEARTS) if suit is not trump)
    trumps = Message("Trumps, from high to low") if view.trump else Message("If {suit} are trumps", suit=trump)
    order_rows = (
        suit_in_order(view, trump, trump, trumps),
        suit_in_order(view, plain, trump, Message("Every other suit")),
    )
    told = Message(
        "The points stand under the cards. The last trick earns {bonus} more, so a deal holds {total}.",
        bonus=view.rules.last_trick_bonus,
        total=view.rules.trick_total,
    )
    hand = replace(own[-1], label=Message("Your cards"))
    return Scene(deck, trump=view.trump, above=order_rows, rows=(hand,), feedback=Feedback(told))
