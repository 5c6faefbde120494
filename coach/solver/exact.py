"""The value of every legal card when all hands are open. Importing this loads numba: see `warmup`."""

import numpy as np

from coach.solver import bezique_search
from coach.solver.belote_search import search_worlds
from coach.solver.encoding import Encoding
from coach.solver.native import Ints
from engine.cards import Card, Cards, MalformedError, Suit, of_suit
from engine.open_play import OpenPlay
from engine.position import check_hand, physical
from engine.rules import BeloteRules, BeziqueRules, Rules
from engine.tricks import beats
from words.message import Message, counted


def solve(rules: Rules, trump: Suit, hands: tuple[Cards, ...], plays: Cards = ()) -> dict[Card, int]:
    """For each legal card of the seat to play, the trick points that side 0 ends with if all play perfectly.

    `hands` are as they stood before `plays`, and seat 0 leads. They may be an ending, of fewer than eight cards each.
    In Bezique the stock is gone. The values count the tricks in `plays` and the last trick's bonus, but no sweep
    bonus and no declaration. Raises MalformedError for hands or plays that no deal could produce.
    """
    hands = _checked(rules, hands)
    if len(plays) >= sum(map(len, hands)):
        raise MalformedError(Message("Every card has been played, so there is nothing to solve."))
    play = OpenPlay(rules, trump, hands).play_reported(plays)
    if isinstance(rules, BeziqueRules):
        return BeziqueEnding(rules, play).values(play)
    return _belote(rules, trump, hands, plays, play.position.legal)


def _checked(rules: Rules, hands: tuple[Cards, ...]) -> tuple[Cards, ...]:
    if len(hands) != rules.players:
        raise MalformedError(
            counted(
                "There must be {count} hand, not {given}.",
                "There must be {count} hands, not {given}.",
                count=rules.players,
                given=len(hands),
            )
        )
    for hand in hands:
        check_hand(rules, hand)
    size = len(hands[0])
    if any(len(hand) != size for hand in hands):
        raise MalformedError(Message("The hands must all have the same number of cards."))
    every = physical(rules, tuple(card for hand in hands for card in hand))
    return tuple(every[start : start + size] for start in range(0, len(every), size))


def _belote(rules: BeloteRules, trump: Suit, hands: tuple[Cards, ...], plays: Cards, legal: Cards) -> dict[Card, int]:
    code = Encoding(rules, trump)
    ordered = sorted(legal, key=code.bit.__getitem__)
    world = np.array([[code.mask(hand) for hand in hands]], np.int64)
    (row,) = search_worlds(world, code.rules, code.bits(plays), code.bits(ordered), 0).tolist()
    return {card: row[ordered.index(card)] for card in legal}


class BeziqueEnding:
    """The solver for one ending. It remembers its work, so that later positions of the same ending cost nothing."""

    def __init__(self, rules: BeziqueRules, start: OpenPlay) -> None:
        # The card on the table keeps a place after the cards of the hand that led it.
        hands = [hand if seat == start.turn else hand + start.trick.cards for seat, hand in enumerate(start.hands)]
        self._memory = _bezique_memory(rules, start.trump, hands)
        self._bits = {card: bit for seat, hand in enumerate(hands) for bit, card in enumerate(hand, 8 * seat)}

    def values(self, play: OpenPlay) -> dict[Card, int]:
        """For each legal card, the trick points that side 0 ends with."""
        held = sum(1 << self._bits[card] for hand in play.hands for card in hand)
        values = {}
        for card in play.position.legal:
            bit, after = self._bits[card], play.play_unchecked(card)
            leader, lead = (play.turn, bit) if after.trick.cards else (after.turn, -1)
            values[card] = after.card_points[0] + bezique_search.ending(self._memory, held & ~(1 << bit), leader, lead)
        return values


def _bezique_memory(rules: BeziqueRules, trump: Suit, hands: list[Cards]) -> Ints:
    memory = np.zeros(bezique_search.MEMORY, np.int64)
    memory[bezique_search.MUST_WIN] = rules.must_win
    memory[bezique_search.LAST_TRICK] = rules.final_trick_bonus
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
    return memory
