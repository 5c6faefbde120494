"""Bezique's melds, and when a card may be used again."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations, product

from engine.cards import Card, Cards, Rank, Suit, cards
from engine.reasons import Reason, Rule
from engine.rules import BeziqueRules

SEVEN = 10
BEZIQUE_CARDS = cards("QS JD")
SEQUENCE_RANKS = (Rank.ACE, Rank.TEN, Rank.KING, Rank.QUEEN, Rank.JACK)


class MeldKind(StrEnum):
    """The values are ids that score pads have stored, so they never change. `words` has the names."""

    MARRIAGE = "marriage"
    ROYAL_MARRIAGE = "royal marriage"
    PLAIN_SEQUENCE = "plain sequence"
    SEQUENCE = "sequence"
    BEZIQUE = "bezique"
    DOUBLE_BEZIQUE = "double bezique"
    FOUR_ACES = "four aces"
    FOUR_KINGS = "four kings"
    FOUR_QUEENS = "four queens"
    FOUR_JACKS = "four jacks"


@dataclass(frozen=True)
class MeldValue:
    rule: Rule
    points: int
    meld_class: str
    """A card may be reused freely in another class, but within one only at a higher `step`."""
    step: int = 0


VALUES = {
    MeldKind.MARRIAGE: MeldValue(Rule.MARRIAGE, 20, "A"),
    MeldKind.ROYAL_MARRIAGE: MeldValue(Rule.MARRIAGE, 40, "A"),
    MeldKind.PLAIN_SEQUENCE: MeldValue(Rule.SEQUENCE, 150, "A", 1),
    MeldKind.SEQUENCE: MeldValue(Rule.SEQUENCE, 250, "A", 1),
    MeldKind.BEZIQUE: MeldValue(Rule.BEZIQUE, 40, "B"),
    MeldKind.DOUBLE_BEZIQUE: MeldValue(Rule.DOUBLE_BEZIQUE, 500, "B", 1),
    MeldKind.FOUR_ACES: MeldValue(Rule.FOUR_ALIKE, 100, "C"),
    MeldKind.FOUR_KINGS: MeldValue(Rule.FOUR_ALIKE, 80, "C"),
    MeldKind.FOUR_QUEENS: MeldValue(Rule.FOUR_ALIKE, 60, "C"),
    MeldKind.FOUR_JACKS: MeldValue(Rule.FOUR_ALIKE, 40, "C"),
}
FOURS = {
    Rank.ACE: MeldKind.FOUR_ACES,
    Rank.KING: MeldKind.FOUR_KINGS,
    Rank.QUEEN: MeldKind.FOUR_QUEENS,
    Rank.JACK: MeldKind.FOUR_JACKS,
}


@dataclass(frozen=True)
class Combination:
    """Some physical cards that make a meld."""

    kind: MeldKind
    cards: Cards

    @property
    def points(self) -> int:
        return VALUES[self.kind].points

    @property
    def faces(self) -> Cards:
        """The meld as it looks, whichever twins it uses."""
        return tuple(card.face for card in self.cards)

    @property
    def identity(self) -> tuple[MeldKind, Suit | None]:
        """Any four kings are the same meld, whichever cards make it, but marriages in two suits are two melds."""
        in_a_plain_suit = self.kind in (MeldKind.MARRIAGE, MeldKind.PLAIN_SEQUENCE)
        return self.kind, self.cards[0].suit if in_a_plain_suit else None

    @property
    def reason(self) -> Reason:
        return Reason(VALUES[self.kind].rule, self.kind, self.cards, numbers=(self.points,))


def combinations_in(rules: BeziqueRules, trump: Suit, hand: Cards) -> list[Combination]:
    """Every meld that these cards make, whatever has been scored before."""
    copies: dict[Card, list[Card]] = {}
    for card in sorted(hand):
        copies.setdefault(card.face, []).append(card)
    patterns = [(MeldKind.BEZIQUE, BEZIQUE_CARDS)]
    for suit in Suit:
        couple = (Card(Rank.KING, suit), Card(Rank.QUEEN, suit))
        if couple[0] in copies and couple[1] in copies:
            patterns.append((MeldKind.ROYAL_MARRIAGE if suit is trump else MeldKind.MARRIAGE, couple))
            if suit is trump or rules.plain_sequence:
                faces = tuple(Card(rank, suit) for rank in SEQUENCE_RANKS)
                patterns.append((MeldKind.SEQUENCE if suit is trump else MeldKind.PLAIN_SEQUENCE, faces))
    found = [
        Combination(kind, chosen)
        for kind, faces in patterns
        for chosen in product(*(copies.get(face, ()) for face in faces))
    ]
    if len(double := tuple(card for face in BEZIQUE_CARDS for card in copies.get(face, ()))) == 4:
        found.append(Combination(MeldKind.DOUBLE_BEZIQUE, double))
    for rank, kind in FOURS.items():
        alike = sorted(card for card in hand if card.rank is rank)
        found += [Combination(kind, four) for four in combinations(alike, 4)]
    return found


def combination_of(rules: BeziqueRules, trump: Suit, some: Cards) -> Combination | None:
    """The meld that exactly these cards make."""
    if len(some) > len(SEQUENCE_RANKS) or len(set(some)) < len(some):
        return None
    return next((meld for meld in combinations_in(rules, trump, some) if len(meld.cards) == len(some)), None)


def reuse_refusal(rules: BeziqueRules, meld: Combination, scored: Sequence[Combination]) -> Reason | None:
    """Why a player's earlier melds bar this one, or None if they do not."""
    value = VALUES[meld.kind]
    related = [earlier for earlier in scored if VALUES[earlier.kind].meld_class == value.meld_class]
    for earlier in related:
        reused = tuple(card for card in meld.cards if card in earlier.cards)
        if reused and VALUES[earlier.kind].step >= value.step:
            case = "down" if VALUES[earlier.kind].step > value.step else "again"
            return Reason(Rule.MELD_REUSE, case, reused, earlier.cards)
    used = {card for earlier in related for card in earlier.cards}
    if used.issuperset(meld.cards) and not rules.double_from_singles:
        return Reason(Rule.MELD_REUSE, "singles", meld.cards)
    return None


def available_melds(
    rules: BeziqueRules, trump: Suit, hand: Cards, scored: Sequence[Combination] = ()
) -> tuple[Combination, ...]:
    """Each meld that could score now, best first. Twins give a meld each, since they differ in what they leave."""
    allowed = (meld for meld in combinations_in(rules, trump, hand) if not reuse_refusal(rules, meld, scored))
    return tuple(sorted(allowed, key=lambda meld: -meld.points))


def meld_refusal(rules: BeziqueRules, trump: Suit, some: Cards, scored: Sequence[Combination]) -> Reason | None:
    """Why exactly these cards cannot be melded, or None if they can."""
    if meld := combination_of(rules, trump, some):
        return reuse_refusal(rules, meld, scored)
    if len(some) == 4 and len({card.rank for card in some}) == 1:
        return Reason(Rule.FOUR_ALIKE, "not", some)
    if sorted(card.rank for card in some) == sorted(SEQUENCE_RANKS) and len({card.suit for card in some}) == 1:
        return Reason(Rule.SEQUENCE, "not", some)
    return Reason(Rule.ONE_MELD, "not", some)
