"""Choosing trumps: the chance that a hand makes its contract, and whether that is enough."""

from collections.abc import Iterator, Mapping
from math import exp

from coach.belote.score_bidding import ENOUGH, chance_needed
from coach.motives import Motive, MotiveId
from engine.actions import Action, Pass, Take
from engine.belote.bidding import must_take, open_suits
from engine.belote.declarations import declarations_in
from engine.belote.pair import holds_pair
from engine.belote.view import BeloteView
from engine.cards import Card, Cards, Rank, Suit, of_suit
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
_ENOUGH_WHEN_SHORT = 0.775
"""With a turn-up, this chance makes up for short trumps. With a talon none does, since passing scores more."""


def features(view: BeloteView, suit: Suit) -> dict[str, float]:
    """The inputs of the logistic model, by their names in `WEIGHTS`."""
    hand, rules = view.hand_if_taking, view.rules
    trumps = [card.rank for card in hand if card.suit is suit]
    plain = [card.rank for card in hand if card.suit is not suit]
    passes_this_round = view.passes % rules.players
    return {
        "base": 1,
        "jack": Rank.JACK in trumps,
        "nine": Rank.NINE in trumps,
        "trumps": len(trumps),
        "trump points": (Rank.ACE in trumps) + (Rank.TEN in trumps),
        "pair": holds_pair(suit, hand),
        "aces": plain.count(Rank.ACE),
        "tens": plain.count(Rank.TEN),
        "declared": sum(one.points for one in declarations_in(rules, hand)) / 50,
        "first lead": passes_this_round == 0,
        "partner passed": passes_this_round >= 2,
        "opponents passed": (passes_this_round + 1) // 2,
        "second round": view.second_round,
        "turn-up given": _turn_up_given(view, suit),
    }


def _turn_up_given(view: BeloteView, suit: Suit) -> float:
    """The worth of a trump turn-up that the dealer would pick up: positive for a partner, negative for an opponent."""
    turn_up = view.turn_up
    if not turn_up or turn_up.suit is not suit or turn_up in view.hand_if_taking:
        return 0.0
    worth = 1 + view.rules.points(turn_up, suit) / 10
    return worth if side_of(view.dealer) == side_of(view.seat) else -worth


def chance(view: BeloteView, suit: Suit) -> float:
    """How often hands like this one make the contract in that suit, when steady players hold all four hands."""
    column = 1 if view.rules.talon else 0
    log_odds = sum(WEIGHTS[name][column] * value for name, value in features(view, suit).items())
    return 1 / (1 + exp(-log_odds))


def chances(view: BeloteView) -> dict[Suit, float]:
    """The chance in each suit that the seat may name."""
    return {suit: chance(view, suit) for suit in open_suits(view.rules, view.turn_up, view.passes)}


def steady_bid(view: BeloteView, odds: Mapping[Suit, float]) -> Take | Pass:
    """Take the best suit if its chance is good enough at this score, and it has the jack, the nine or real length."""
    return _bid(view, odds, chance_needed(view))


def _bid(view: BeloteView, odds: Mapping[Suit, float], needed: float) -> Take | Pass:
    ranked = sorted(odds, key=lambda suit: -odds[suit])
    if must_take(view.rules, view.passes):
        return Take(ranked[0])
    for suit in ranked:
        makes_up_for_length = not view.rules.talon and odds[suit] >= _ENOUGH_WHEN_SHORT
        if odds[suit] >= needed and (makes_up_for_length or not _is_short(view.hand_if_taking, suit)):
            return Take(suit)
    return Pass()


def beginner_bid(view: BeloteView) -> Take | Pass:
    """Look at the trumps alone: take with the jack and two more, or with both the jack and the nine."""
    hand = view.hand_if_taking

    def length_and_points(suit: Suit) -> int:
        return sum(8 + view.rules.points(card, suit) for card in of_suit(hand, suit))

    suit = max(open_suits(view.rules, view.turn_up, view.passes), key=length_and_points)
    tops = _top_trumps(hand, suit)
    strong = len(tops) == 2 or (Card(Rank.JACK, suit) in tops and len(of_suit(hand, suit)) >= 3)
    return Take(suit) if strong or must_take(view.rules, view.passes) else Pass()


def side_aces(view: BeloteView, action: Action) -> Cards:
    """The aces outside trumps that a take would count on."""
    if not isinstance(action, Take):
        return ()
    return tuple(card for card in view.hand_if_taking if card.rank is Rank.ACE and card.suit is not action.suit)


def percent(chance: float) -> int:
    """A chance as a percentage, to the nearest 5 and between 5 and 95. One that is not `ENOUGH` never reads so.

    >>> percent(0.69), percent(0.7), percent(0.74)
    (65, 70, 75)
    """
    return min(max(5 * round(20 * chance), 5), 95 if chance >= ENOUGH else round(100 * ENOUGH) - 5)


def _is_short(hand: Cards, suit: Suit) -> bool:
    """Whether the hand has too few of the suit: it needs two with the jack or the nine, and four without."""
    return len(of_suit(hand, suit)) < (2 if _top_trumps(hand, suit) else 4)


def _top_trumps(hand: Cards, suit: Suit) -> Cards:
    """Those of the suit's jack and nine that the hand holds."""
    return tuple(card for rank in (Rank.JACK, Rank.NINE) if (card := Card(rank, suit)) in hand)


def motives(view: BeloteView, odds: Mapping[Suit, float]) -> Iterator[Motive]:
    """A motive for each bid that is allowed, given the chance in each suit. A pass speaks of the likeliest suit."""
    hand, taking, may_pass = view.hand_if_taking, view.turn_up_on_offer, not must_take(view.rules, view.passes)

    def motive(motive_id: MotiveId, action: Take | Pass, suit: Suit) -> Motive:
        trumps = sorted_hand(view.rules, suit, of_suit(hand, suit))
        return Motive(
            motive_id,
            action,
            trumps,
            suit=suit,
            points=view.rules.trick_total,
            percent=percent(odds[suit]),
            score=score,
        )

    score = view.totals[side_of(view.seat)], view.totals[1 - side_of(view.seat)]
    match _bid(view, odds, ENOUGH), steady_bid(view, odds):
        case Take(suit), Pass():
            yield motive("pass-for-match", Pass(), suit)
        case Pass(), Take(suit):
            yield motive("take-for-match" if taking else "choose-for-match", Take(suit), suit)
    for suit in odds:
        tops = {card.rank for card in _top_trumps(hand, suit)}
        is_void = not of_suit(hand, suit)
        if not may_pass:
            yield motive("choose-forced-void" if is_void else "choose-forced", Take(suit), suit)
        elif is_void:
            yield motive("take-void" if taking else "choose-void", Take(suit), suit)
        elif len(tops) == 2:
            yield motive("take-both" if taking else "choose-both", Take(suit), suit)
        elif Rank.JACK in tops:
            yield motive("take-jack" if taking else "choose-jack", Take(suit), suit)
        elif Rank.NINE in tops:
            yield motive("take-nine" if taking else "choose-nine", Take(suit), suit)
        else:
            yield motive("take-length" if taking else "choose-length", Take(suit), suit)
    if may_pass:
        suit = max(odds, key=odds.__getitem__)
        if odds[suit] < ENOUGH:
            yield motive("pass-thin" if _top_trumps(hand, suit) else "pass-no-tops", Pass(), suit)
        else:
            yield motive("pass-short" if _is_short(hand, suit) else "pass-close", Pass(), suit)
