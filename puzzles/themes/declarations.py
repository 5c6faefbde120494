"""Runs, fours and the pair."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from random import Random

from engine.belote.declarations import declarations_in
from engine.cards import PACK, Cards, Rank
from engine.reasons import Rule
from engine.rules import OPTIONS, BeloteRules
from engine.tricks import sorted_hand
from puzzles.dealer import Dealer, Misdeal, require
from puzzles.exercise import Exercise
from puzzles.exercises.contest import Whose, WhosePoints
from puzzles.exercises.declarations import DeclarePoints, FindDeclarations
from puzzles.exercises.pair import Pair
from puzzles.fields import declaring, partnership
from puzzles.theme import PuzzleKind, Theme, in_partnership, with_declarations, with_pair
from words.message import Message

_ORDER = "".join(Rank)
_SWAPS = 20
"""How many tries `_filled` has to break up the declarations that it deals by chance."""


def _run(dealer: Dealer, length: int, suit: str, top: str = "") -> str:
    """The pattern of a run, ending at `top` or anywhere."""
    end = _ORDER.index(top) + 1 if top else dealer.rng.randint(length, len(_ORDER))
    return " ".join(rank + suit for rank in _ORDER[end - length : end])


def _four(rank: str) -> str:
    return " ".join(rank + suit for suit in "tpab")


def _filled(dealer: Dealer, *begun: Cards) -> tuple[Cards, ...]:
    """Hands made up to eight cards, with nothing more to declare than they began with."""
    rules, rng, spare = declaring(dealer.rules), dealer.rng, dealer.left
    require(all(len(hand) <= rules.hand_size for hand in begun))
    declared = cache(partial(declarations_in, rules))
    wanted = [one for hand in begun for one in declared(hand)]
    owners = [seat for seat, hand in enumerate(begun) for _ in range(rules.hand_size - len(hand))]
    for _ in range(_SWAPS):
        hands = [*begun]
        for card, owner in zip(spare, owners, strict=False):
            hands[owner] += (card,)
        extra = next((one for hand in hands for one in declared(hand) if one not in wanted), None)
        if extra is None:
            return tuple(hands)
        culprits = [spare.index(card) for card in extra.cards if card in spare]
        require(culprits)
        here, there = rng.choice(culprits), rng.randrange(len(spare))
        spare[here], spare[there] = spare[there], spare[here]
    raise Misdeal


def quiet_table(rules: BeloteRules, hand: Cards, rng: Random) -> tuple[Cards, ...]:
    """Four hands: this one, and three with nothing to declare."""
    while True:
        dealer = Dealer(rules, 1, rng)
        with suppress(Misdeal):
            return _filled(dealer, dealer.take(hand), (), (), ())


def _one_hand(dealer: Dealer, patterns: str, points: bool = False) -> FindDeclarations:
    """An easy hand is sorted as runs go. The others are sorted by strength, as players hold them."""
    rules, (hand,) = declaring(dealer.rules), _filled(dealer, dealer.deal(patterns))
    hand = tuple(sorted(hand, key=PACK.index)) if dealer.level == 1 else sorted_hand(rules, dealer.trump, hand)
    return (DeclarePoints if points else FindDeclarations)(rules, dealer.trump, hand)


def _runs(dealer: Dealer) -> FindDeclarations:
    if dealer.chance(0.15):
        return _one_hand(dealer, "7p 8p Tp Jp|Jp Qp Ap 9p|8t 9t Jt Qt|7p 8p 9a Ka Aa")
    first = _run(dealer, dealer.rng.choice((3, 4)), dealer.one_of("p|t"))
    second = _run(dealer, 3, "a")
    return _one_hand(dealer, f"{first} {second}" if dealer.level == 3 else first)


def _run_points(dealer: Dealer) -> FindDeclarations:
    lengths = dealer.rng.choice(dealer.by_level(["3", "4"], ["4", "5", "33"], ["6", "7", "43", "53"]))
    runs = (_run(dealer, int(length), suit) for length, suit in zip(lengths, dealer.one_of("pa|ta"), strict=False))
    return _one_hand(dealer, " ".join(runs), points=True)


def _run_order(dealer: Dealer) -> FindDeclarations:
    real = _run(dealer, 3, "a")
    patterns = dealer.by_level(
        f"9p Tp Jp|Tp Jp Qp|Ap Tp Kp {real}|Ap Tp Kp",
        f"Jt 9t At {real}|9t Tt Jt|Ap Tp Kp Qp|Jt 9t At",
        f"Jt 9t At Tt|At Tt Kt Qt|8p 9p Jp Qp {real}|Qt 8t 7t Tp Jp Qp",
    )
    return _one_hand(dealer, patterns)


def _fours(dealer: Dealer) -> FindDeclarations:
    ranks = dealer.by_level("AKQJT9", "AKQJT987", "JJ99AT87")
    return _one_hand(dealer, _four(dealer.rng.choice(ranks)), points=dealer.level == 3 or dealer.chance(0.3))


def run_and_four(dealer: Dealer) -> FindDeclarations:
    run = _run(dealer, dealer.by_level(3, 3, dealer.rng.choice((4, 5))), "p").split()
    shared = dealer.rng.choice(run)
    require(shared[0] not in "78")
    patterns = " ".join([_four(shared[0]), *(word for word in run if word != shared)])
    return _one_hand(dealer, patterns, points=dealer.level > 1)


def _contest(dealer: Dealer, one_side: tuple[str, str], other_side: tuple[str, str], points: bool) -> Whose:
    """Each side is the patterns of two partners' declarations. Either side may turn out to be ours."""
    begun = [dealer.deal(pattern) for pair in zip(one_side, other_side, strict=True) for pattern in pair]
    hands, turn = _filled(dealer, *begun), dealer.any_seat()
    return (WhosePoints if points else Whose)(
        declaring(dealer.rules), dealer.trump, hands[turn:] + hands[:turn], dealer.any_seat()
    )


def _strongest(dealer: Dealer) -> Whose:
    def run(length: int, suit: str) -> str:
        return _run(dealer, length, suit)

    sides = dealer.by_level(
        [((run(4, "p"), ""), (run(3, "a"), ""))],
        [((run(3, "p"), ""), (run(3, "a"), run(3, "t"))), ((run(4, "p"), ""), (run(4, "t"), run(3, "b")))],
        [
            ((_four(dealer.one_of("A|Q|K")), ""), (_run(dealer, 5, "p", "J"), "")),
            ((_four("T"), ""), (_four(dealer.one_of("K|Q|A")), "")),
            ((_run(dealer, 5, "p", "A"), ""), (_run(dealer, 6, "t", "Q"), run(3, "a"))),
            ((_four("9"), ""), (_four("A"), "")),
        ],
    )
    exercise = _contest(dealer, *dealer.rng.choice(sides), points=False)
    require(exercise.result.reason.rule is Rule.STRONGEST_DECLARATION)
    return exercise


def _winners_score_all(dealer: Dealer) -> Whose:
    best, small = _run(dealer, dealer.by_level(4, 4, 5), "p"), _run(dealer, 3, "a")
    extra = _run(dealer, 3, "b")
    if dealer.level == 3:
        best = f"{best} {extra}"
    exercise = _contest(dealer, (best, small), (_run(dealer, dealer.by_level(3, 3, 4), "t"), ""), points=True)
    reason = exercise.result.reason
    require(reason.rule is Rule.STRONGEST_DECLARATION and max(exercise.result.points) > reason.numbers[0])
    return exercise


def equal_runs(dealer: Dealer) -> Whose:
    length, top = dealer.by_level(3, 3, 4), dealer.rng.choice("TJQKA")
    one, other = _run(dealer, length, "p", top), _run(dealer, length, dealer.one_of("t|t|a"), top)
    extra = _run(dealer, 3, "b", "9") if dealer.level > 1 else ""
    return _contest(dealer, (one, extra), (other, ""), points=False)


def _whole_suit(dealer: Dealer) -> Whose:
    suit, rival = dealer.one_of("p|t"), dealer.by_level("", _run(dealer, 4, "a"), _run(dealer, 5, "a"))
    return _contest(dealer, (_run(dealer, len(Rank), suit), ""), (rival, ""), points=False)


def _pair(dealer: Dealer) -> Pair:
    """The learner leads: to the first trick, or to the third after winning the second with an ace."""
    first, second = dealer.one_of("K Q|Q K").split()
    # Each shape is the card played now, the cards still held, and those played before.
    real = [(f"{first}t", f"{second}t", ""), (f"{second}t", "", f"{first}t Ax")]
    false = [(f"{first}p", f"{second}p", ""), (f"{second}p", "", f"{first}p Ax"), (f"{first}t", f"{second}p Jt", "")]
    shapes = dealer.rng.choice(dealer.by_level(real, real * 2 + false[:2], real * 2 + false))
    (card,), held, played = map(dealer.deal, shapes)
    hand = dealer.fill(held, dealer.rules.hand_size - 1 - len(played), "789TJAtpx")
    return Pair(partnership(dealer.rules), dealer.trump, card, hand, played)


def _theme(id: str, title: Message, rule: Rule, make: Callable[[Dealer], Exercise]) -> Theme:
    return Theme(id, PuzzleKind.MELD, title, (rule,), make, in_partnership, with_declarations)


THEMES = (
    Theme("pair", PuzzleKind.MELD, Message("Calling the pair"), (Rule.PAIR,), _pair, with_pair),
    _theme("runs", Message("Spotting runs"), Rule.RUN, _runs),
    _theme("run-points", Message("What runs are worth"), Rule.RUN, _run_points),
    _theme("run-order", Message("Runs go in natural order"), Rule.RUN, _run_order),
    _theme("fours", Message("Four of a kind"), Rule.FOUR, _fours),
    _theme("run-and-four", Message("One card in a run and a four"), Rule.FOUR, run_and_four),
    _theme("strongest-declaration", Message("Whose declarations count"), Rule.STRONGEST_DECLARATION, _strongest),
    _theme(
        "winners-score-all", Message("What the winning side scores"), Rule.STRONGEST_DECLARATION, _winners_score_all
    ),
    _theme("equal-runs", Message("Equal runs"), Rule.EQUAL_DECLARATIONS, equal_runs),
    Theme(
        "whole-suit",
        PuzzleKind.MELD,
        Message("All eight of a suit"),
        (Rule.EIGHT_RUN,),
        _whole_suit,
        lambda rules: "eight_run" in OPTIONS[rules.game],
        lambda rules: rules.partnerships and partnership(rules).eight_run == "wins",
    ),
)
