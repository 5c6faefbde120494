"""What can be wrong with a card beside a better one in Bezique."""

from collections.abc import Iterator

from coach.bezique.knowledge import knowledge
from coach.bezique.prospects import prospects
from coach.faults import Fault, trick_with
from engine.bezique.view import BeziqueView
from engine.cards import Card


def faults(view: BeziqueView, card: Card, better: Card) -> Iterator[Fault]:
    """All that is wrong with `card` beside `better`, the most telling first."""
    known = knowledge(view)
    order, led = known.order, view.trick.cards
    points, better_points = order.points[card], order.points[better]
    loses, better_wins = trick_with(view, card).winner != view.seat, trick_with(view, better).winner == view.seat
    has_twin = sum(one.face == card.face for one in view.hand) > 1
    melds = prospects(known) if view.stock else []
    spoilt = [meld for meld in melds if card in meld.held and better not in meld.held and not has_twin]
    for meld in spoilt:
        if not meld.missing:
            yield Fault("breaks-meld", cards=tuple(meld.held), meld=meld.kind)
    if loses and better_wins and any(not meld.missing for meld in melds):
        yield Fault("cannot-meld")
    if loses and points > better_points:
        yield Fault("gift-to-twin" if led[0].face == card.face else "gift")
    if loses and better_wins:
        yield Fault("could-win")
    if view.stock and card.suit is order.trump and better.suit is not order.trump:
        yield Fault("spends-trump")
    if not led and points > better_points:
        if view.stock and order.beaters[card] & known.possible:
            yield Fault("risks-brisque")
        elif order.above[card] & known.certain:
            yield Fault("loses-brisque")
    for meld in spoilt:
        if meld.missing == 1:
            yield Fault("spoils-prospect", meld=meld.kind)
    if led and better_wins and not loses:
        if points < better_points:
            yield Fault("wins-too-little")
        elif card in order.above[better]:
            yield Fault("higher-than-needed")
