"""The value of every legal card when all hands are open. Importing this loads numba: see `warmup`."""

import numpy as np

from coach.solver import bezique_search
from coach.solver.belote_search import search_worlds
from coach.solver.encoding import Encoding
from engine.cards import Card, Cards, MalformedError, Suit, of_suit
from engine.position import Position, check_hand, physical
from engine.replay import Replay, hands_after, replay
from engine.rules import LAST_TRICK, BeloteRules, BeziqueRules, Rules
from engine.tricks import beats, side_of, worth


def solve(rules: Rules, trump: Suit, hands: tuple[Cards, ...], plays: Cards = ()) -> dict[Card, int]:
    """For each legal card of the seat to play, the trick points that side 0 ends with if all play perfectly.

    `hands` are as they stood before `plays`, and seat 0 leads. They may be an ending, of fewer than eight cards each.
    In Bezique the stock is gone. The values count the tricks in `plays` and the last trick's bonus, but no sweep
    bonus and no declaration. Raises MalformedError for hands or plays that no deal could produce.
    """
    hands = _checked(rules, hands)
    if len(plays) >= sum(map(len, hands)):
        raise MalformedError("Every card has been played, so there is nothing to solve.")
    left, played = hands_after(rules, trump, hands, plays), replay(rules, trump, plays)
    legal = Position(rules, trump, played.trick.cards, left[played.turn]).legal
    if isinstance(rules, BeziqueRules):
        return _bezique(rules, trump, left, played, legal)
    return _belote(rules, trump, hands, plays, legal)


def _checked(rules: Rules, hands: tuple[Cards, ...]) -> tuple[Cards, ...]:
    if len(hands) != rules.players:
        raise MalformedError(f"There must be {rules.players} hands, not {len(hands)}.")
    for hand in hands:
        check_hand(rules, hand)
    size = len(hands[0])
    if any(len(hand) != size for hand in hands):
        raise MalformedError("The hands must all have the same number of cards.")
    every = physical(rules, tuple(card for hand in hands for card in hand))
    return tuple(every[start : start + size] for start in range(0, len(every), size))


def _belote(rules: BeloteRules, trump: Suit, hands: tuple[Cards, ...], plays: Cards, legal: Cards) -> dict[Card, int]:
    code = Encoding(rules, trump)
    ordered = sorted(legal, key=code.bit.__getitem__)
    world = np.array([[code.mask(hand) for hand in hands]], np.int64)
    (row,) = search_worlds(world, code.duties, code.bits(plays), code.bits(ordered), 0).tolist()
    return {card: row[ordered.index(card)] for card in legal}


def _bezique(
    rules: BeziqueRules, trump: Suit, left: tuple[Cards, ...], played: Replay, legal: Cards
) -> dict[Card, int]:
    table, turn = played.trick.cards, played.turn
    hands = [hand + table * (seat != turn) for seat, hand in enumerate(left)]
    memory = np.zeros(bezique_search.MEMORY, np.int64)
    memory[bezique_search.MUST_WIN] = rules.must_win
    memory[bezique_search.LAST_TRICK] = LAST_TRICK * (rules.last_trick > rules.stock_tricks)
    for seat, hand in enumerate(hands):
        other = hands[1 - seat]
        for index, card in enumerate(hand, 8 * seat):
            memory[bezique_search.POINTS + index] = rules.points(card, trump)
            for field, replies in (
                (bezique_search.FOLLOWING, of_suit(other, card.suit)),
                (bezique_search.TRUMPS, of_suit(other, trump)),
                (bezique_search.BEATING, tuple(reply for reply in other if beats(rules, trump, reply, card))),
            ):
                memory[field + index] = sum(1 << at for at, reply in enumerate(other, 8 - 8 * seat) if reply in replies)

    held = sum(1 << index for seat in (0, 1) for index in range(8 * seat, 8 * seat + len(left[seat])))
    values = {}
    for card in legal:
        bit = 8 * turn + left[turn].index(card)
        tricks, leader, lead = played.tricks, turn, bit
        if table:
            tricks += (played.trick.plus(rules, trump, turn, card),)
            leader, lead = tricks[-1].winner, -1
        won = sum(worth(rules, trump, trick.cards) for trick in tricks if side_of(trick.winner) == 0)
        values[card] = won + bezique_search.ending(memory, held & ~(1 << bit), leader, lead)
    return values
