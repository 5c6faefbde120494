"""What the takers need, and how near they are, from what everybody at the table knows."""

from dataclasses import dataclass

from engine.belote.pair import PAIR, pair_is_lost
from engine.belote.view import BeloteBoard
from engine.board import Totals, added, for_side
from engine.rules import BeloteRules
from engine.tricks import side_of


@dataclass(frozen=True)
class ContractStanding:
    """It leaves out the bonus for a sweep."""

    points: Totals
    """By side: the tricks won, the declarations that won their contest, and a pair that has been called in full."""
    counted: int
    """The takers' points that count towards the contract."""
    target: int
    """What those must come to. A later call can raise it."""
    made: bool | None
    """None while a card or a call to come could still decide it."""

    @property
    def needed(self) -> int:
        return max(self.target - self.counted, 0)


def points_to_make(rules: BeloteRules, points_in_play: int) -> int:
    """The fewest of these points with which the takers make their contract.

    >>> from engine.rules import rules_for
    >>> [points_to_make(rules_for("bela"), 162 + extra) for extra in (0, 20, 50)]
    [82, 92, 107]
    >>> points_to_make(rules_for("belote", options={"tie": "made"}), 162)
    81
    """
    return (points_in_play + 1) // 2 if rules.tie == "made" else points_in_play // 2 + 1


def contract_standing(board: BeloteBoard) -> ContractStanding:
    """Only once trumps are chosen."""
    assert board.taker is not None and board.trump
    rules, takers = board.rules, side_of(board.taker)
    tricks, declared = board.trick_points, board.contest.points if board.contest else (0, 0)
    pair = (0, 0) if board.pair_seat is None else for_side(side_of(board.pair_seat), PAIR)
    called = added(declared, pair) if rules.pair_counts else declared
    counted, in_play = added(tricks, called), rules.trick_total + sum(called)

    pair_may_come = not any(pair) and not pair_is_lost(rules, board.trump, board.plays, len(board.calls))
    to_come = PAIR if pair_may_come and rules.pair_counts else 0
    highest_target = points_to_make(rules, in_play + to_come)
    # A side with no trick may yet be swept, which changes the arithmetic.
    with_trick = {side_of(trick.winner) for trick in board.tricks}
    made = None
    if takers in with_trick and counted[takers] >= highest_target:
        made = True
    elif 1 - takers in with_trick and in_play + to_come - counted[1 - takers] < highest_target:
        made = False
    return ContractStanding(added(tricks, declared, pair), counted[takers], points_to_make(rules, in_play), made)


def pair_would_go_to_the_defenders(board: BeloteBoard, seat: int) -> bool:
    """Whether this seat's side has taken and will fall whatever happens, losing any pair that it calls."""
    if board.taker is None or side_of(board.taker) != side_of(seat) or board.rules.pair_safe:
        return False
    return contract_standing(board).made is False and board.rules.tie != "held"
