"""The melds that a hand might still make, and what each card is worth to them."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from math import comb
from typing import NamedTuple

from coach.bezique.knowledge import BeziqueKnowledge
from coach.order import CardSet, Order
from engine.bezique.melds import FOURS, VALUES, Combination, MeldKind, combinations_in, reuse_refusal
from engine.cards import Card, Cards, Suit
from engine.rules import BeziqueRules

_WAITING_DISCOUNT = 0.55
"""Applied for each missing card, since waiting also takes room in the hand and a trick won in time."""


class Need(NamedTuple):
    """Part of a meld: any `number` of these cards."""

    cards: CardSet
    number: int


@dataclass(frozen=True)
class Pattern:
    """One way to make a meld, such as the marriage in spades. It is complete when every need is met."""

    kind: MeldKind
    needs: tuple[Need, ...]

    @property
    def identity(self) -> tuple[MeldKind, Suit | None]:
        return Combination(self.kind, tuple(self.needs[0].cards)).identity


class Prospect(NamedTuple):
    """A meld of which the hand holds some cards or all."""

    kind: MeldKind
    held: Cards
    missing: int
    """How many more cards it needs."""
    value: float
    """Its points, scaled down by how unlikely the missing cards are to arrive."""

    @property
    def identity(self) -> tuple[MeldKind, Suit | None]:
        return Combination(self.kind, self.held).identity


@lru_cache(maxsize=16)
def patterns(order: Order) -> tuple[Pattern, ...]:
    """Every meld of these rules, whichever twins make it."""
    assert isinstance(order.rules, BeziqueRules)
    melds = combinations_in(order.rules, order.trump, order.rules.pack)
    shapes = dict.fromkeys((meld.kind, tuple(card.face for card in meld.cards)) for meld in melds)
    found = [
        Pattern(kind, tuple(Need(frozenset({face, face._replace(twin=True)}), n) for face, n in Counter(faces).items()))
        for kind, faces in shapes
        if kind not in FOURS.values()
    ]
    for rank, kind in FOURS.items():
        found.append(Pattern(kind, (Need(frozenset(card for card in order.pack if card.rank is rank), 4),)))
    return tuple(found)


@lru_cache(maxsize=256)
def spent(rules: BeziqueRules, scored: tuple[Combination, ...]) -> dict[MeldKind, CardSet]:
    """For each kind of meld, the cards that earlier melds have used up for it."""
    melded = {card for meld in scored for card in meld.cards}

    def is_used_up(card: Card, kind: MeldKind) -> bool:
        refusal = reuse_refusal(rules, Combination(kind, (card,)), scored)
        # "singles" forbids only a combination of cards, each of which may still join another.
        return refusal is not None and refusal.case != "singles"

    return {kind: frozenset(card for card in melded if is_used_up(card, kind)) for kind in MeldKind}


@lru_cache(maxsize=4096)
def arrival(hidden: int, draws: int, outs: int, wanted: int) -> float:
    """The chance that `draws` of `hidden` cards bring at least `wanted` of `outs` useful ones, less for the wait."""
    draws = min(draws, hidden)
    ways = sum(comb(outs, n) * comb(hidden - outs, draws - n) for n in range(wanted, min(outs, draws) + 1))
    return ways / comb(hidden, draws) * _WAITING_DISCOUNT**wanted


def prospects(known: BeziqueKnowledge, without: Card | None = None) -> list[Prospect]:
    """The melds of which the hand, less any card named, holds a part and can still score, most valuable first."""
    view, hidden = known.view, known.hidden
    scored, hand = view.melds[view.seat], frozenset(view.hand) - {without}
    used_up, draws = spent(view.rules, scored), max(view.stock // 2 - 1, 0)
    found = []
    for pattern in patterns(known.order):
        usable, held, missing, chance = hand - used_up[pattern.kind], list[Card](), 0, 1.0
        for cards, number in pattern.needs:
            have = sorted(cards & usable)[:number]
            held += have
            if wanted := number - len(have):
                missing += wanted
                chance *= arrival(len(hidden), draws, len(cards & hidden), wanted)
        if not held or not chance:
            continue
        if missing or not reuse_refusal(view.rules, Combination(pattern.kind, tuple(held)), scored):
            found.append(Prospect(pattern.kind, tuple(held), missing, VALUES[pattern.kind].points * chance))
    return sorted(found, key=lambda prospect: -prospect.value)
