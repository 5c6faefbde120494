"""A reminder in mid-deal: the order of the cards with their points, and how near each meld is."""

from dataclasses import dataclass

from activities.scene import Block, Feedback, Scene
from activities.suit_order import suit_in_order, trump_to_show
from coach.bezique.prospects import Pattern, patterns, spent
from coach.order import order_of
from engine.bezique.melds import FOURS, VALUES, MeldKind
from engine.bezique.view import BeziqueView
from engine.cards import Card, Cards
from engine.frozen import replace
from words.message import Message, counted, in_context
from words.rows import CardRow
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


def card_order(view: BeziqueView, deck: Deck, own: tuple[CardRow, ...]) -> Scene:
    trump = trump_to_show(view)
    order = suit_in_order(view, trump, trump, Message("Every suit, from high to low, with the points"))
    scene = Scene(deck, trump=trump, above=(order,), rows=own)
    if view.stock_is_gone:
        return replace(scene, feedback=Feedback(Message("The stock is gone, so nothing more can be melded.")))
    return replace(scene, blocks=(meld_list(view),))


def meld_list(view: BeziqueView) -> MeldList:
    found = (_progress(view, pattern) for pattern in patterns(order_of(view.rules, view.trump)))
    nearest: dict[MeldKind, MeldProgress] = {}
    for meld in sorted(found, key=lambda meld: (not meld.is_possible, meld.missing, -meld.points)):
        nearest.setdefault(meld.kind, meld)
    return MeldList(tuple(nearest.values()))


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
