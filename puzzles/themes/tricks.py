"""Who wins a trick."""

from collections.abc import Callable
from itertools import permutations

from engine.cards import Cards
from engine.reasons import Rule
from engine.tricks import winner, worth
from puzzles.dealer import Dealer, require
from puzzles.exercises.pile import Worth, counts_brisques
from puzzles.exercises.winner import Winner
from puzzles.reach import require_reachable
from puzzles.theme import (
    PuzzleKind,
    Theme,
    with_card_points,
    with_top_trumps,
)
from words.message import Message

Levels = tuple[str, str, str]
"""Patterns for an easy, a medium and a hard puzzle."""


def _playable(dealer: Dealer, trick: Cards) -> Cards:
    require_reachable(dealer.rules, dealer.trump, trick, hand=(), size=5, rng=dealer.rng)
    return trick


def _won(of_four: Levels | None, of_two: Levels | None, trump_led: bool = False) -> Callable[[Dealer], Winner]:
    """A trick that the pattern's first card wins, as likely from one place as from any other where it can.

    The patterns are for tricks `of_four` cards and `of_two`. Only with `trump_led` may the lead be a trump.
    """

    def make(dealer: Dealer) -> Winner:
        rules, trump = dealer.rules, dealer.trump
        levels = {4: of_four, 2: of_two}[rules.players]
        assert levels
        cards = dealer.deal(dealer.by_level(*levels))
        leads = (dealer.plain, trump) if trump_led else (dealer.plain,)
        orders: dict[int, list[Cards]] = {}
        for order in permutations(cards):
            place = winner(rules, trump, order)
            if order[0].suit in leads and order[place] == cards[0]:
                orders.setdefault(place, []).append(order)
        require(orders)
        trick = dealer.rng.choice(dealer.rng.choice([*orders.values()]))
        return Winner(rules, trump, _playable(dealer, trick), dealer.any_seat())

    return make


def _worth(dealer: Dealer) -> Worth:
    if counts_brisques(dealer.rules):
        trick = dealer.deal(dealer.by_level("ATp 789p|ATp ATp", "ATp KQJp|ATp KQJt|KQp J9p", "ATp J9t|Jt 9t|ATt ATx"))
    else:
        trick = dealer.deal(
            dealer.by_level("p p p p", "p p p J9t|p p p t|p p p x", "J9p p J9t t|t J9t t J9x|p J9t t p")
        )
        require(worth(dealer.rules, dealer.trump, trick))
    rest = dealer.rng.sample(trick[1:], len(trick) - 1)
    return Worth(dealer.rules, dealer.trump, _playable(dealer, (trick[0], *rest)))


THEMES = (
    Theme(
        "highest-card",
        PuzzleKind.WINNER,
        Message("The highest of the suit led"),
        (Rule.HIGHEST_CARD,),
        _won(
            ("AKp 789Qp 789Qp 789Qp", "AKQp J9p 789Jp 789p|Ap Tp p p", "KQp Jp 9p 78x|Ap Tp Jp 789x"),
            ("AKQp 789p", "AKp QJp|J9p 78p", "Ap Tp|Qp Jp|KQp 9p|8p 7p"),
        ),
    ),
    Theme(
        "trump-wins",
        PuzzleKind.WINNER,
        Message("Any trump beats a plain card"),
        (Rule.TRUMP_WINS,),
        _won(("KQt p p p", "78Qt Ap p p", "78t Ap Tp x|78t Ap p Ax"), ("AKQt 789Jp", "J9t AKTp", "78t ATp")),
    ),
    Theme(
        "ten-over-king",
        PuzzleKind.WINNER,
        Message("The ten beats the king"),
        (Rule.HIGHEST_CARD,),
        _won(
            ("Tp Kp 789p 789p", "Tp Kp QJp 789Jp", "Tp Kp QJp 789x|Tt Kt Qt 78t|Tp Qp Jp 9p"),
            ("Tp Kp", "Tp KQJp", "Tp KQJp|Tt KQJt"),
            trump_led=True,
        ),
    ),
    Theme(
        "discard",
        PuzzleKind.WINNER,
        Message("A discard never wins"),
        (Rule.HIGHEST_CARD,),
        _won(
            ("KQp Ax 789p 789p", "QJ9p ATx 789p 78p|QJp Ax Kx 789p", "89p Ax TKx 78p|789p Ax Tx Kx"),
            ("KQJp Ax", "J9p ATKx", "78p ATx"),
        ),
    ),
    Theme(
        "trump-jack",
        PuzzleKind.WINNER,
        Message("The {jack} is the top trump"),
        (Rule.HIGHEST_TRUMP,),
        _won(("Jt At 78KQt 78KQt", "Jt At Tt t", "Jt At 9t t|Jt At Ap p"), None, trump_led=True),
        with_top_trumps,
    ),
    Theme(
        "trump-nine",
        PuzzleKind.WINNER,
        Message("The trump nine beats the ace"),
        (Rule.HIGHEST_TRUMP,),
        _won(("9t At 78Qt 78Qt", "9t At TKt KQ8t", "9t At Tt Jx|9t ATt Jp Ap"), None, trump_led=True),
        with_top_trumps,
    ),
    Theme(
        "trump-order",
        PuzzleKind.WINNER,
        Message("Trumps keep their order"),
        (Rule.HIGHEST_TRUMP,),
        _won(None, ("AKt 78Qt", "ATKt Jt", "ATKQt 9t|Qt Jt"), trump_led=True),
        lambda rules: not with_top_trumps(rules),
    ),
    Theme(
        "twins",
        PuzzleKind.WINNER,
        Message("Of twins, the first wins"),
        (Rule.FIRST_TWIN,),
        _won(
            None,
            ("7p 7p|8p 8p|9p 9p|Jp Jp", "Ap Ap|Tp Tp|Kp Kp|Qp Qp", "At At|Tt Tt|Kt Kt|Jt Jt|7t 7t"),
            trump_led=True,
        ),
        lambda rules: any(card.twin for card in rules.pack),
    ),
    Theme(
        "trick-worth",
        PuzzleKind.WINNER,
        Message("What a trick is worth"),
        (Rule.CARD_POINTS,),
        _worth,
        with_card_points,
    ),
    Theme(
        "trick-brisques", PuzzleKind.WINNER, Message("What a trick is worth"), (Rule.BRISQUE,), _worth, counts_brisques
    ),
)
