"""Choosing trumps: the chance that a hand makes its contract, and whether that is enough."""

from collections.abc import Iterator
from math import exp

from coach.grounds import Motive
from engine.actions import Action, Pass, Take
from engine.belote.declarations import declarations_in, pair_cards
from engine.belote.view import BeloteView
from engine.cards import Card, Cards, Rank, Suit, of_suit
from engine.match import View
from engine.tricks import side_of, sorted_hand

# Log-odds of making the contract, with a turn-up and with a talon. `python -m benchmarks.bidding` fits them.
WEIGHTS = {
    "base": (-1.48, -1.33),
    "jack": (0.99, 0.87),
    "nine": (0.54, 0.35),
    "trumps": (0.67, 0.55),
    "trump points": (0.14, 0.10),
    "pair": (0.63, 0.41),
    "aces": (0.34, 0.34),
    "tens": (0.03, 0.23),
    "declared": (0.00, 1.51),
    "first lead": (-0.18, -0.32),
    "partner passed": (-0.12, 0.05),
    "opponents passed": (0.05, -0.10),
    "second round": (-0.15, 0.00),
    "turn-up given": (0.14, 0.00),
}
ENOUGH = 0.7


def cards_if_taking(view: BeloteView) -> Cards:
    """The hand, with the turn-up if taking would bring it."""
    mine = view.rules.turn_up_to == "taker" or view.seat == view.dealer
    return (*view.hand, view.turn_up) if view.turn_up and mine else view.hand


def features(view: BeloteView, suit: Suit) -> dict[str, float]:
    hand, rules = cards_if_taking(view), view.rules
    trumps = [card.rank for card in hand if card.suit is suit]
    plain = [card.rank for card in hand if card.suit is not suit]
    given = 0.0
    if view.turn_up and view.turn_up not in hand and view.turn_up.suit is suit:
        given = (1 + rules.points(view.turn_up, suit) / 10) * (1 if side_of(view.dealer) == side_of(view.seat) else -1)
    spoken = len(view.bids) % 4
    return {
        "base": 1,
        "jack": Rank.JACK in trumps,
        "nine": Rank.NINE in trumps,
        "trumps": len(trumps),
        "trump points": (Rank.ACE in trumps) + (Rank.TEN in trumps),
        "pair": all(card in hand for card in pair_cards(suit)),
        "aces": plain.count(Rank.ACE),
        "tens": plain.count(Rank.TEN),
        "declared": sum(one.points for one in declarations_in(rules, hand)) / 50,
        "first lead": spoken == 0,
        "partner passed": spoken >= 2,
        "opponents passed": (spoken + 1) // 2,
        "second round": view.second_round,
        "turn-up given": given,
    }


def chance(view: BeloteView, suit: Suit) -> float:
    """How often hands like this one make the contract in that suit, when steady players hold all four hands."""
    odds = sum(WEIGHTS[name][view.rules.talon] * value for name, value in features(view, suit).items())
    return 1 / (1 + exp(-odds))


def chances(view: BeloteView) -> dict[Suit, float]:
    """The chance in each suit that the seat may name."""
    return {suit: chance(view, suit) for suit in Suit if view.refusal(Take(suit)) is None}


def steady_bid(view: BeloteView) -> Take | Pass:
    """Take the best suit if its chance is good, and it has the jack, the nine or real length."""
    odds, hand = chances(view), cards_if_taking(view)
    ranked = sorted(odds, key=lambda suit: -odds[suit])
    if view.refusal(Pass()):
        return Take(ranked[0])
    for suit in ranked:
        if odds[suit] >= ENOUGH and not _is_short(hand, suit):
            return Take(suit)
    return Pass()


def beginner_bid(view: BeloteView) -> Take | Pass:
    """Look at the trumps alone: take with the jack and two more, or with both the jack and the nine."""
    hand = cards_if_taking(view)
    allowed = [suit for suit in Suit if view.refusal(Take(suit)) is None]
    suit = max(allowed, key=lambda suit: sum(8 + view.rules.points(card, suit) for card in of_suit(hand, suit)))
    tops = _tops(hand, suit)
    strong = len(tops) == 2 or (Card(Rank.JACK, suit) in tops and len(of_suit(hand, suit)) >= 3)
    return Take(suit) if strong or view.refusal(Pass()) else Pass()


def side_aces(view: BeloteView, action: Action) -> Cards:
    """The aces outside trumps that a take would count on."""
    aces = (card for card in cards_if_taking(view) if card.rank is Rank.ACE)
    return tuple(card for card in aces if isinstance(action, Take) and card.suit is not action.suit)


def is_taking(view: View) -> bool:
    """Whether the suit on offer is the turn-up's, which is “taken”. Any other is “chosen”."""
    return isinstance(view, BeloteView) and bool(view.turn_up) and not view.second_round


def percent(chance: float) -> int:
    """To the nearest 5, and never a certainty."""
    return min(max(5 * round(20 * chance), 5), 95)


def _is_short(hand: Cards, suit: Suit) -> bool:
    return len(of_suit(hand, suit)) < (2 if _tops(hand, suit) else 4)


def _tops(hand: Cards, suit: Suit) -> Cards:
    return tuple(card for rank in (Rank.JACK, Rank.NINE) if (card := Card(rank, suit)) in hand)


def grounds(view: BeloteView, odds: dict[Suit, float]) -> Iterator[Motive]:
    """A ground for each call that is allowed, given the chance in each suit."""
    hand, forced = cards_if_taking(view), bool(view.refusal(Pass()))

    def ground(motive: str, action: Take | Pass, suit: Suit) -> Motive:
        trumps = sorted_hand(view.rules, suit, of_suit(hand, suit))
        return Motive(motive, action, trumps, suit=suit, numbers=(percent(odds[suit]), view.rules.trick_total))

    for suit in odds:
        tops = _tops(hand, suit)
        kind = "both" if len(tops) == 2 else tops[0].rank.name.lower() if tops else "length"
        yield ground("take-forced" if forced else f"take-{kind}", Take(suit), suit)
    if not forced:
        suit = max(odds, key=odds.__getitem__)
        if percent(odds[suit]) < percent(ENOUGH):
            kind = "thin" if _tops(hand, suit) else "no-tops"
        else:
            kind = "short" if _is_short(hand, suit) else "close"
        yield ground(f"pass-{kind}", Pass(), suit)
