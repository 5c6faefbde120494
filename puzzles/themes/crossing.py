"""Crossing over: from one game to another, and from French-suited cards to Hungarian ones."""

from collections.abc import Callable
from functools import lru_cache

from engine.cards import Cards
from engine.rules import Game, Rules, nearest_preset, rules_for
from puzzles.dealer import Dealer, require
from puzzles.exercise import Exercise
from puzzles.exercises.compare import Compare
from puzzles.exercises.declarations import DeclarePoints
from puzzles.exercises.legal import Legal
from puzzles.exercises.pile import Pile
from puzzles.exercises.recognition import FindNamed, FindSame
from puzzles.exercises.winner import Winner
from puzzles.reach import require_reachable
from puzzles.theme import PuzzleKind, Theme, in_partnership, never
from puzzles.themes import counting, declarations, duties
from words.message import Message


def _others(rules: Rules, *, partnerships: bool) -> list[Rules]:
    """The other games that are played with partners, or without, under the preset nearest to the learner's rules."""
    preset, _ = nearest_preset(rules)
    others = [rules_for(game, preset) for game in Game if game is not rules.game]
    return [one for one in others if one.partnerships == partnerships]


def _other(dealer: Dealer, *, partnerships: bool) -> Rules:
    return dealer.rng.choice(_others(dealer.rules, partnerships=partnerships))


def _compared(dealer: Dealer, other: Rules, here: Exercise) -> Compare:
    """Mostly a position where the games differ, but not always: "something else" must not be a safe guess."""
    exercise = Compare(here.rules, other, here)
    require(not exercise.accepts(exercise.there.key) or dealer.chance(0.3))
    return exercise


def _winner(dealer: Dealer) -> Compare:
    patterns = dealer.by_level("Jt At|Jp Ap", "9t ATt|Jt KQt|Tt Kt", "9t KQt|Jt Tt|9p Kp|Jt 9t")
    trick = tuple(dealer.rng.sample(dealer.without_twins().deal(patterns), 2))
    return _compared(
        dealer, _other(dealer, partnerships=not dealer.rules.partnerships), Winner(dealer.rules, dealer.trump, trick)
    )


def _legal(dealer: Dealer) -> Compare:
    makers = [duties.overtrump, duties.beat_plain]
    if dealer.rules.partnerships:
        makers.append(duties.partner_winning)
    other = _other(dealer, partnerships=True)
    turn: Legal = dealer.rng.choice(makers)(dealer.without_twins())
    exercise = _compared(dealer, other, turn)
    for rules in (dealer.rules, other):
        require_reachable(rules, turn.trump, turn.trick, turn.hand, len(turn.hand), dealer.rng)
    return exercise


def _points(dealer: Dealer) -> Compare:
    pile = dealer.without_twins().deal(dealer.by_level("ATp KQp p p", "ATp KQJp p J9t", "Jt 9t ATt KQt|J9p ATp J9t t"))
    return _compared(
        dealer, _other(dealer, partnerships=not dealer.rules.partnerships), Pile(dealer.rules, dealer.trump, pile)
    )


def _declarations(dealer: Dealer) -> Compare:
    here: Exercise = declarations.equal_runs(dealer) if dealer.chance(0.4) else _shared_card(dealer)
    return _compared(dealer, _other(dealer, partnerships=True), here)


def _shared_card(dealer: Dealer) -> DeclarePoints:
    hand = declarations.run_and_four(dealer)
    return DeclarePoints(hand.rules, hand.trump, hand.hand)


def _score(dealer: Dealer) -> Compare:
    deal = dealer.rng.choice((counting.tie, counting.pair_in_fall, counting.sweep))(dealer)
    return _compared(dealer, _other(dealer, partnerships=True), deal)


@lru_cache(maxsize=256)
def _counts_alike(rules: Rules) -> bool:
    """Whether the other game's tricks hold the same points. If not, no count of a deal means the same in both."""
    others = _others(rules, partnerships=True)
    return in_partnership(rules) and all(other.trick_total == rules.trick_total for other in others)


def _hungarian(exercise: type[FindNamed]) -> Callable[[Dealer], FindNamed]:
    def make(dealer: Dealer) -> FindNamed:
        rank = dealer.rng.choice("789TJQKA")
        patterns = dealer.by_level(
            f"{rank}t {rank}p {rank}a {rank}b",
            "Jp Qp Kp Ap|7p 8p 9p Tp|Jp Qp Ja Qa",
            "Jp Qp Kp Ja Qa|Jp Qp Ap Aa Ka|7p 8p 9p 8a 9a|Jp Qp Jt Qt Qb",
        )
        dealt = dealer.deal(patterns)
        among: Cards = tuple(dealer.rng.sample(dealt, len(dealt)))
        return exercise(dealer.rules, dealer.rng.choice(among), among)

    return make


def _with_hungarian_cards(rules: Rules) -> bool:
    return rules.game.has_hungarian_cards


HUNGARIAN_NAMES = Theme(
    "hungarian-names",
    PuzzleKind.CARDS,
    Message("From name to picture"),
    (),
    _hungarian(FindNamed),
    _with_hungarian_cards,
    never,
)
THEMES = (
    Theme("compare-winner", PuzzleKind.COMPARE, Message("Who wins, in another game"), (), _winner, essential=never),
    Theme(
        "compare-legal", PuzzleKind.COMPARE, Message("What you may play, in another game"), (), _legal, essential=never
    ),
    Theme("compare-points", PuzzleKind.COMPARE, Message("Card points, in another game"), (), _points, essential=never),
    Theme(
        "compare-declarations",
        PuzzleKind.COMPARE,
        Message("Declarations, in another game"),
        (),
        _declarations,
        in_partnership,
        never,
    ),
    Theme("compare-score", PuzzleKind.COMPARE, Message("The score, in another game"), (), _score, _counts_alike, never),
    HUNGARIAN_NAMES,
    Theme(
        "hungarian-french",
        PuzzleKind.CARDS,
        Message("From French-suited to Hungarian"),
        (),
        _hungarian(FindSame),
        _with_hungarian_cards,
        never,
    ),
)
