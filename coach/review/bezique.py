"""Faults and bad luck in Bezique."""

from collections.abc import Iterator, Sequence

from coach.bezique.knowledge import knowledge
from coach.bezique.prospects import prospects
from coach.review.faults import Fault, trick_with
from coach.values import ActionValue
from engine.actions import Play
from engine.bezique.melds import available_melds
from engine.bezique.view import BeziqueView
from engine.board import Phase
from engine.cards import Card
from engine.match import Deal
from words.message import Message

_MELD_WORTH_REGRET = 40


class BeziqueCritic:
    def __init__(self, view: BeziqueView) -> None:
        self.view = view

    def faults(self, card: Card, better: Card) -> Iterator[Fault]:
        view, known = self.view, knowledge(self.view)
        order, led = known.order, view.trick.cards
        points, better_points = order.points[card], order.points[better]
        loses, better_wins = trick_with(view, card).winner != view.seat, trick_with(view, better).winner == view.seat
        has_twin = sum(one.face == card.face for one in view.hand) > 1
        melds = prospects(known) if view.stock else []
        spoilt = [meld for meld in melds if card in meld.held and better not in meld.held and not has_twin]
        for meld in spoilt:
            if not meld.missing:
                yield Fault("breaks-meld", tuple(meld.held), meld.kind)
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

    def bad_luck(self, chosen: ActionValue, afterwards: Sequence[Deal]) -> Message | None:
        """The card that was let go would have made a good meld with the very next one drawn."""
        view = self.view
        later_tricks = (deal for deal in afterwards if deal.phase is Phase.PLAY and len(deal.tricks) > len(view.tricks))
        after = next((deal.view(view.seat) for deal in later_tricks), None)
        if after is None or not after.stock or view.available or not isinstance(chosen.action, Play):
            return None
        played, already = chosen.action.card, {meld.kind for meld in after.available}
        for meld in available_melds(view.rules, view.trump, (*after.hand, played), view.melds[view.seat]):
            drawn = tuple(card for card in meld.cards if card not in view.hand and card.face != played.face)
            if drawn and meld.kind not in already and meld.points >= _MELD_WORTH_REGRET:
                return Message(
                    "You let {card} go, and then picked up {drawn}, which would have made {meld:a} with it.",
                    card=played,
                    drawn=drawn,
                    meld=meld.kind,
                )
        return None
