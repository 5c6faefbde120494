"""Bezique's melds. A hand has seven cards here: one has just won the trick, and the next is not yet drawn."""

from collections.abc import Callable
from dataclasses import replace

from engine.bezique.melds import combination_of, reuse_refusal
from engine.cards import Cards
from engine.reasons import Rule
from engine.tricks import sorted_hand
from puzzles.dealer import Dealer, Misdeal, require
from puzzles.exercises.best_meld import BestMeld
from puzzles.exercises.meld_lists import Melds
from puzzles.exercises.meld_order import MeldOrder
from puzzles.exercises.meld_points import MeldPoints
from puzzles.fields import bezique
from puzzles.theme import PuzzleKind, Theme, with_melds
from words.message import Message

_TRUMP_SEQUENCE = "At Tt Kt Qt Jt"


def _hand(dealer: Dealer, patterns: str) -> BestMeld:
    """A hand, from a pattern that may go on to name earlier melds.

    Each follows a colon, as the places of its cards. A `-` marks a card that has been played since. So
    `-Kp Qp Kp:01` is a queen who has married, and the twin of her king.

    The other cards of the hand add no meld, and no trump seven.
    """
    rules, trump = bezique(dealer.rules), dealer.trump
    words, *earlier = dealer.one_of(patterns).split(":")
    dealt = dealer.deal(words.replace("-", ""))
    scored: Melds = ()
    for places in earlier:
        group = tuple(dealt[int(place)] for place in places.strip())
        meld = combination_of(rules, trump, group)
        if meld is None or reuse_refusal(rules, meld, scored):
            raise Misdeal
        scored += (meld,)
    held: Cards = tuple(card for card, word in zip(dealt, words.split(), strict=True) if "-" not in word)
    hand = dealer.fill(held, rules.hand_size - 1, dealer.by_level("789TApx", "89TJAtpx", "9TJQKAtpx"))
    exercise = BestMeld(rules, trump, sorted_hand(rules, trump, hand), scored)
    require(len(exercise.available) == len(replace(exercise, hand=held).available))
    return exercise


def _points(found: BestMeld) -> MeldPoints:
    return MeldPoints(found.rules, found.trump, found.hand, found.scored)


def _melds(easy: str, medium: str, hard: str) -> Callable[[Dealer], BestMeld]:
    """Find the best meld, or now and then say what it scores."""

    def make(dealer: Dealer) -> BestMeld:
        found = _hand(dealer, dealer.by_level(easy, medium, hard))
        points = _points(found)
        # With earlier melds, the right points could be claimed for the wrong cards.
        points_tell_enough = found.best and (not found.scored or points.traps())
        return points if dealer.level > 1 and points_tell_enough and dealer.chance(0.35) else found

    return make


def _one_meld(dealer: Dealer) -> MeldPoints:
    patterns = dealer.by_level("Kp Qp Kt Qt|Kp Qp Ka Qa", "Ks Qs Jd|Kp Qp Atpx Atpx Atpx Atpx", "Kp Qp Kt Ka Kb Qs Jd")
    return _points(_hand(dealer, patterns))


def _order(dealer: Dealer) -> MeldOrder:
    patterns = dealer.by_level(
        _TRUMP_SEQUENCE,
        f"{_TRUMP_SEQUENCE}|Qs Qs Jd Jd",
        f"{_TRUMP_SEQUENCE} Kp Qp|Qs Qs Jd Jd Ks|{_TRUMP_SEQUENCE} Qt",
    )
    found = _hand(dealer, patterns)
    tricks = 1 if dealer.level > 1 and dealer.chance(0.3) else 2
    order = MeldOrder(found.rules, found.trump, found.hand, tricks=tricks)
    require(tricks == 1 or found.best[0] not in order.best)
    return order


def _seven(dealer: Dealer) -> MeldPoints:
    patterns = dealer.by_level("7t|7t|7p", "7t Kp Qp|7t Qs Jd|7t", "7t Qt|7t Qt Kp Qp|7t 7t")
    turn_up = dealer.deal(dealer.by_level("ATJt", "ATJ7t", "Kt"))[0]
    return replace(_points(_hand(dealer, patterns)), turn_up=turn_up)


def _theme(id: str, title: Message, rule: Rule, make: Callable[[Dealer], BestMeld]) -> Theme:
    return Theme(id, PuzzleKind.MELD, title, (rule,), make, with_melds)


def _four(rank: str) -> str:
    return " ".join([f"{rank}tpx"] * 4)


THEMES = (
    _theme(
        "marriage",
        Message("Marriages"),
        Rule.MARRIAGE,
        _melds(
            "Kp Qp|Kt Qt",
            "Kp Qp Ka Qb|Kt Qt Qp|Kp Qp Kp|Kp Qp Qa|Kp Qa Jp",
            "Kp Qp Kt Qt|Kp Qp Ka Qa|Kt Qt Qt Kp|Kp Qa Kb Qt",
        ),
    ),
    _theme(
        "bezique",
        Message("The bezique"),
        Rule.BEZIQUE,
        _melds("Qs Jd", "Qs Jd Js|Qs Jd Qd|Qs Jd Jd|Qs Jd Qd Js|Qd Js", "Qs Jd Qs Js|Qs Jd Kx Qx|Qs Jd Jd Qd|Qs Js Qd"),
    ),
    _theme(
        "four-alike",
        Message("Four of a kind"),
        Rule.FOUR_ALIKE,
        _melds(
            "|".join(map(_four, "AKQJ")),
            "|".join(map(_four, "AKQJT")),
            f"{_four('T')} Kp Qp|{_four('K')} Qp|{_four('A')} Atpx|Jp Jp Ja Jb Kp Qp|{_four('T')}",
        ),
    ),
    _theme(
        "sequence",
        Message("Sequences"),
        Rule.SEQUENCE,
        _melds(
            _TRUMP_SEQUENCE,
            f"{_TRUMP_SEQUENCE}|Ap Tp Kp Qp Jp",
            f"Ap Tp Kp Qp Jp|At 9t Kt Qt Jt|{_TRUMP_SEQUENCE} Kt|Ap Tp Kp Qp Jp Kt Qt",
        ),
    ),
    _theme("one-meld", Message("One meld for each trick"), Rule.ONE_MELD, _one_meld),
    _theme("seven", Message("The seven of trumps"), Rule.SEVEN, _seven),
    _theme(
        "meld-again",
        Message("Using a card again"),
        Rule.MELD_REUSE,
        _melds(
            "Ks Qs Jd:01|Qs Jd Ks:01",
            f"Kp Qp Kt Ka Kb:01|Kp Qp Qt Qa Qb:01|{_TRUMP_SEQUENCE}:23",
            "Kp Qp -Kt Ka Kb:0234|Kp Qp Kt Qt Ka Kb:01:23|Qs Jd -Ks Qtpx Qtpx Qtpx:02:01",
        ),
    ),
    _theme(
        "married-once",
        Message("A card marries once"),
        Rule.MELD_REUSE,
        _melds(
            "Kp Qp Kp:01|Kt Qt Kt Ka Qa:01|Kt Qt Qt Kp Qp:01",
            "-Kt Qt Kt Kp Qp:01|Kp Qp Kp Qp:01|Kt Qt Kt Qt:01|Kp -Qp Qp:01",
            "-Kp Ka Kb Kt Kp Qa:0123|-Ap Aa Ab At Ap Kp Qp:0123|-At Tt Kt Qt -Jt Kp Qp:01234|-Qp Qa Qb Qt Qp:0123",
        ),
    ),
    _theme(
        "double-bezique",
        Message("Double bezique"),
        Rule.DOUBLE_BEZIQUE,
        _melds(
            "Qs Jd Qs Jd", "Qs Jd Qs Jd:01|Qs Jd Qs Jd Ks", "Qs Jd Qs Jd:01:23|Qs -Jd Qs Jd:01|Qs Jd Qs Jd Ks:40:01"
        ),
    ),
    _theme("meld-order", Message("Which meld first?"), Rule.MELD_REUSE, _order),
)
