"""A reminder in mid-deal: the order of the cards with their points, and in Bezique how near each meld is."""

from dataclasses import dataclass

from activities.deal_scene import deal_scene
from activities.scene import Block, Feedback, Scene
from coach.bezique.prospects import Pattern, patterns, spent
from coach.order import order_of
from engine.bezique.melds import FOURS, VALUES, MeldKind
from engine.bezique.view import BeziqueView
from engine.cards import Card, Cards, Suit
from engine.frozen import replace
from engine.match import View
from words.message import Message, alone, counted, in_context
from words.rows import CardRow, Face
from words.voice import Deck


@dataclass(frozen=True)
class MeldProgress:
    kind: MeldKind
    points: int
    held: Cards
    missing: int
    """How many more cards it needs."""
    is_possible: bool
    state: Message


@dataclass(frozen=True)
class MeldList(Block):
    melds: tuple[MeldProgress, ...]
    """One for each kind: the nearest first, and of those the best."""


def card_order_scene(view: View, deck: Deck) -> Scene:
    """Above the seat's own cards, and without buttons. Before trumps are chosen, one suit stands for them."""
    trump = view.trump or (view.turn_up.suit if view.turn_up else Suit.HEARTS)
    table = deal_scene(view, deck)
    own = tuple(row.as_pictures() for row in table.rows)
    if isinstance(view, BeziqueView):
        order = _suit_in_order(view, trump, trump, Message("Every suit, from high to low, with the points"))
        scene = Scene(deck, trump=trump, above=(order,), rows=own)
        if view.stock_is_gone:
            return replace(scene, feedback=Feedback(Message("The stock is gone, so nothing more can be melded.")))
        return replace(scene, blocks=(meld_list(view),))
    plain = next(suit for suit in (Suit.SPADES, Suit.HEARTS) if suit is not trump)
    trumps = Message("Trumps, from high to low") if view.trump else Message("If {suit} are trumps", suit=trump)
    order_rows = (
        _suit_in_order(view, trump, trump, trumps),
        _suit_in_order(view, plain, trump, Message("Every other suit")),
    )
    told = Message(
        "The points stand under the cards. The last trick earns {bonus} more, so a deal holds {total}.",
        bonus=view.rules.last_trick_bonus,
        total=view.rules.trick_total,
    )
    hand = replace(own[-1], label=Message("Your cards"))
    return Scene(deck, trump=view.trump, above=order_rows, rows=(hand,), feedback=Feedback(told))


def meld_list(view: BeziqueView) -> MeldList:
    found = (_progress(view, pattern) for pattern in patterns(order_of(view.rules, view.trump)))
    nearest: dict[MeldKind, MeldProgress] = {}
    for meld in sorted(found, key=lambda meld: (not meld.is_possible, meld.missing, -meld.points)):
        nearest.setdefault(meld.kind, meld)
    return MeldList(tuple(nearest.values()))


def _suit_in_order(view: View, suit: Suit, trump: Suit, label: Message) -> CardRow:
    ranks = view.rules.ranks(trumps=suit is trump)
    return CardRow(tuple(Face(Card(rank, suit), caption=alone(points)) for rank, points in ranks.items()), label, True)


def _progress(view: BeziqueView, pattern: Pattern) -> MeldProgress:
    """A card that the opponent is known to hold will not come, and any other that is unplayed still may."""
    usable = frozenset(view.hand) - spent(view.rules, view.melds[view.seat])[pattern.kind]
    beyond_reach = {*view.hand, *view.plays, *view.seen[view.after(view.seat)]}
    held, wanted, missing, is_possible = list[Card](), list[Card](), 0, True
    for cards, number in pattern.needs:
        have, to_come = sorted(cards & usable)[:number], sorted(cards - beyond_reach)
        held += have
        if short := number - len(have):
            missing, is_possible = missing + short, is_possible and len(to_come) >= short
            wanted += to_come
    if not missing:
        is_possible = any(meld.kind is pattern.kind for meld in view.available)
    if not is_possible:
        state = in_context("how near a meld is", "Out of reach")
    elif not missing:
        state = in_context("how near a meld is", "**Ready**")
    elif missing == 1 and pattern.kind in FOURS.values():
        state = in_context("how near a meld is", "Needs {rank:a}", rank=wanted[0].rank)
    elif missing == 1:
        state = in_context("how near a meld is", "Needs {card}", card=wanted[0].face)
    else:
        state = counted("Needs {count} more card", "Needs {count} more cards", count=missing)
    return MeldProgress(pattern.kind, VALUES[pattern.kind].points, tuple(held), missing, is_possible, state)
