"""What the winner of a trick may score before drawing: one meld, and then one seven of trumps.

`scored` is the player's earlier melds in this deal, `scored_sevens` the sevens that either player has scored, and
`scored_now` what this trick has scored so far.
"""

from collections.abc import Sequence

from engine.actions import Meld, Seven
from engine.bezique.melds import SEVEN, Combination, available_melds, meld_refusal
from engine.cards import Card, Cards, Rank, Suit
from engine.reasons import Reason, Rule
from engine.rules import BeziqueRules

Claims = Sequence[Meld | Seven]


def trump_seven(trump: Suit) -> Card:
    return Card(Rank.SEVEN, trump)


def meld_claim_refusal(
    rules: BeziqueRules,
    trump: Suit,
    hand: Cards,
    claimed: Cards,
    scored: Sequence[Combination] = (),
    scored_now: Claims = (),
) -> Reason | None:
    """Why this trick cannot score these cards as a meld, or None if it can."""
    if not_held := tuple(card for card in claimed if card not in hand):
        return Reason(Rule.OWN_CARDS, cards=not_held[:1])
    if not scored_now:
        return meld_refusal(rules, trump, claimed, scored)
    if isinstance(scored_now[0], Meld):
        return Reason(Rule.ONE_MELD)
    return Reason(Rule.SEVEN, "either" if rules.seven_is_meld else "after")


def seven_refusal(
    rules: BeziqueRules, trump: Suit, hand: Cards, card: Card, scored_sevens: Cards = (), scored_now: Claims = ()
) -> Reason | None:
    """Why this trick cannot score this card as the seven of trumps, or None if it can."""
    if card not in hand:
        return Reason(Rule.OWN_CARDS, cards=(card,))
    if card.face != trump_seven(trump):
        return Reason(Rule.SEVEN, "not", (trump_seven(trump),))
    if card in scored_sevens or any(isinstance(claim, Seven) for claim in scored_now):
        return Reason(Rule.SEVEN, "once")
    return Reason(Rule.SEVEN, "either") if scored_now and rules.seven_is_meld else None


def scorable_sevens(
    rules: BeziqueRules, trump: Suit, hand: Cards, scored_sevens: Cards = (), scored_now: Claims = ()
) -> Cards:
    """The cards of the hand, any one of which this trick could score as the seven of trumps."""
    return tuple(card for card in hand if not seven_refusal(rules, trump, hand, card, scored_sevens, scored_now))


def seven_reason(seven: Card, turn_up: Card) -> Reason:
    """How a seven scores: it is swapped for the turn-up, or shown if the turn-up is its twin."""
    if turn_up.rank is Rank.SEVEN:
        return Reason(Rule.SEVEN, "shown", (seven,), numbers=(SEVEN,))
    return Reason(Rule.SEVEN, "swapped", (seven,), (turn_up,), numbers=(SEVEN,))


def most_points(
    rules: BeziqueRules, trump: Suit, hand: Cards, scored: Sequence[Combination] = (), scored_sevens: Cards = ()
) -> int:
    """The most that a hand can score with one won trick.

    >>> from engine.cards import cards
    >>> from engine.rules import rules_for
    >>> [most_points(rules_for("bezique", preset), Suit.HEARTS, cards("KS QS 7H")) for preset in ("basic", "club")]
    [30, 20]
    """
    best = available_melds(rules, trump, hand, scored)[:1]
    points = sum(meld.points for meld in best)
    if scorable_sevens(rules, trump, hand, scored_sevens, [Meld(meld.cards) for meld in best]):
        points += SEVEN
    return points
