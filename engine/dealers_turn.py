"""All that a dealer does by hand, in order: the shuffle, the cut, the packets, and the turn-up.

The dealer is seat 0. A move is a word: one of `SHUFFLE`, `CUT`, `DEAL`, `TURN` and `STOP`, a seat, or a packet's size.
"""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from engine.belote.bidding import turn_up_receiver
from engine.dealing import Packet, first_packets, last_packets, talon_size
from engine.rules import BeloteRules, Rules

SHUFFLE, CUT, DEAL, TURN, STOP = "shuffle", "cut", "deal", "turn", "stop"
PACKET_SIZES = (1, 2, 3, 4)
"""The sizes that a dealer might think of."""

DEALER = 0


class ChoreKind(Enum):
    SHUFFLE = auto()
    OFFER_CUT = auto()
    FIND_CUTTER = auto()
    SIZE_ROUND = auto()
    """Say how many cards each seat gets this time round."""
    GIVE_PACKET = auto()
    TURN_UP = auto()
    STOP = auto()
    FIND_FIRST = auto()
    """Say who speaks or leads first."""
    GIVE_TURN_UP = auto()
    FIND_NEXT = auto()
    """Once trumps are chosen the packets differ, so each has its seat and then its size."""
    SIZE_PACKET = auto()


class Chore(NamedTuple):
    kind: ChoreKind
    move: str
    """The move that does it."""
    packet: Packet | None = None
    """The packet that it is about: for a round, the first."""


Routine = tuple[Chore, ...]


def to_seat(seat: int) -> str:
    return f"to{seat}"


def by_size(cards: int) -> str:
    return f"by{cards}"


def turns_a_card_up(rules: Rules) -> bool:
    return not talon_size(rules)


@lru_cache(maxsize=64)
def routines(rules: Rules, taker: int | None = None) -> tuple[Routine, ...]:
    """Each right way to deal, the usual one first. With a `taker`, it is what remains once trumps are chosen.

    >>> from engine.rules import rules_for
    >>> " ".join(chore.move for chore in routines(rules_for("bezique"))[0])
    'shuffle cut to1 by3 to1 to0 by2 to1 to0 by3 to1 to0 turn stop to1'
    """
    if taker is not None:
        return (_after_the_bidding(rules, taker),)
    packets = first_packets(rules, DEALER)
    rounds = [packets[start : start + rules.players] for start in range(0, len(packets), rules.players)]
    # Packets of three and two may come in either order.
    orders = [rounds, rounds[::-1]] if rules.has_bidding and turns_a_card_up(rules) else [rounds]
    return tuple(_from_the_shuffle(rules, order) for order in orders)


def _from_the_shuffle(rules: Rules, rounds: list[tuple[Packet, ...]]) -> Routine:
    cutter, first = (DEALER - 1) % rules.players, DEALER + 1
    chores = [
        Chore(ChoreKind.SHUFFLE, SHUFFLE),
        Chore(ChoreKind.OFFER_CUT, CUT),
        Chore(ChoreKind.FIND_CUTTER, to_seat(cutter)),
    ]
    for packets in rounds:
        chores.append(Chore(ChoreKind.SIZE_ROUND, by_size(packets[0].cards), packets[0]))
        chores += [Chore(ChoreKind.GIVE_PACKET, to_seat(packet.seat), packet) for packet in packets]
    if turns_a_card_up(rules):
        chores.append(Chore(ChoreKind.TURN_UP, TURN))
    return (*chores, Chore(ChoreKind.STOP, STOP), Chore(ChoreKind.FIND_FIRST, to_seat(first)))


def _after_the_bidding(rules: Rules, taker: int) -> Routine:
    """It is empty where all the cards are dealt at the start."""
    if not isinstance(rules, BeloteRules) or (receiver := turn_up_receiver(rules, taker, DEALER)) is None:
        return ()
    chores = [Chore(ChoreKind.GIVE_TURN_UP, to_seat(receiver), Packet(receiver, 1))]
    for packet in last_packets(rules, DEALER, taker):
        chores += [
            Chore(ChoreKind.FIND_NEXT, to_seat(packet.seat), packet),
            Chore(ChoreKind.SIZE_PACKET, by_size(packet.cards), packet),
        ]
    return tuple(chores)


class DealingProgress(NamedTuple):
    """How far some moves go right."""

    done: Routine
    due: Chore | None
    """None once the cards are dealt."""

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(chore.move for chore in self.done)

    @property
    def given(self) -> tuple[Packet, ...]:
        """The packets that have left the dealer's hand."""
        giving = (ChoreKind.GIVE_PACKET, ChoreKind.GIVE_TURN_UP, ChoreKind.SIZE_PACKET)
        return tuple(chore.packet for chore in self.done if chore.packet and chore.kind in giving)

    def has_done(self, kind: ChoreKind) -> bool:
        return any(chore.kind is kind for chore in self.done)


def progress_of(rules: Rules, taker: int | None, moves: tuple[str, ...]) -> DealingProgress:
    """Along the routine that the moves follow furthest. It stops before the first slip."""

    def along(routine: Routine) -> DealingProgress:
        count = 0
        while count < min(len(routine), len(moves)) and routine[count].move == moves[count]:
            count += 1
        return DealingProgress(routine[:count], routine[count] if count < len(routine) else None)

    return max(map(along, routines(rules, taker)), key=lambda progress: len(progress.done))
