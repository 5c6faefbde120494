"""The packets in which a dealer hands out the cards. Which cards they hold is the layout's business."""

from functools import lru_cache
from typing import NamedTuple

from engine.belote.bidding import turn_up_receiver
from engine.rules import BeloteRules, Rules


class Packet(NamedTuple):
    seat: int
    cards: int
    apart: bool = False
    """It is a talon, which lies face down until trumps are chosen."""


def talon_size(rules: Rules) -> int:
    """How many of each player's cards lie face down during the bidding."""
    return rules.hand_size - rules.first_cards if isinstance(rules, BeloteRules) and rules.talon else 0


@lru_cache(maxsize=64)
def first_packets(rules: Rules, dealer: int) -> tuple[Packet, ...]:
    """All that is dealt before anyone speaks or plays, in order. Any turn-up comes after them.

    >>> from engine.rules import rules_for
    >>> [packet.cards for packet in first_packets(rules_for("bela"), dealer=3) if packet.seat == 0]
    [3, 3, 2]
    """
    seats = _from_first(rules, dealer)
    held = tuple(Packet(seat, size) for size in rules.packets for seat in seats)
    talons = tuple(Packet(seat, talon_size(rules), apart=True) for seat in seats)
    return held + talons if talon_size(rules) else held


@lru_cache(maxsize=64)
def last_packets(rules: Rules, dealer: int, taker: int) -> tuple[Packet, ...]:
    """What is dealt once trumps are chosen. Whoever picks up the turn-up gets one card fewer.

    >>> from engine.rules import rules_for
    >>> [packet.cards for packet in last_packets(rules_for("belote"), dealer=3, taker=1)]
    [3, 2, 3, 3]
    """
    if not isinstance(rules, BeloteRules) or rules.talon:
        return ()
    owed, receiver = rules.hand_size - rules.first_cards, turn_up_receiver(rules, taker, dealer)
    return tuple(Packet(seat, owed - 1 if seat == receiver else owed) for seat in _from_first(rules, dealer))


def undealt(rules: Rules) -> int:
    """How many cards are left in the pack after the first packets, the turn-up included."""
    return len(rules.pack) - rules.players * (rules.first_cards + talon_size(rules))


def _from_first(rules: Rules, dealer: int) -> list[int]:
    return [(dealer + step) % rules.players for step in range(1, rules.players + 1)]
