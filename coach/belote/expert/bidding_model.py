"""How the expert supposes that other people bid. It is soft: any call may be made with any hand, only less often."""

import numpy as np

from coach.solver.encoding import Encoding
from coach.solver.native import Ints, Reals
from engine.actions import Take
from engine.belote.bidding import must_take, open_suits, turn_up_receiver
from engine.belote.view import BeloteView
from engine.cards import Card, Rank, Suit

TRUMP_STRENGTH = {Rank.JACK: 7.5, Rank.NINE: 5.0, Rank.ACE: 3.5, Rank.TEN: 3.0, Rank.KING: 2.5, Rank.QUEEN: 2.5}
LOW_TRUMP, SIDE_ACE = 2.0, 2.0
TAKING_STRENGTH = 12.0
"""The strength, in the six cards that a bidder sees, with which half of all players take."""


def strength(card: Card, trump: Suit) -> float:
    if card.suit is trump:
        return TRUMP_STRENGTH.get(card.rank, LOW_TRUMP)
    return SIDE_ACE if card.rank is Rank.ACE else 0.0


def chance_of_taking(surplus: Reals, temperature: float = 1.2) -> Reals:
    """The chance of taking, with so much strength to spare."""
    chance: Reals = 1 / (1 + np.exp(-surplus / temperature))
    return chance


def strengths(view: BeloteView, code: Encoding, seat: int, hands: Ints, suits: tuple[Suit, ...]) -> Reals:
    """How strong each hand (a row) looked to a seat for each suit (a column) while the bidding lasted.

    Nobody knows which cards of a full hand came first, so each counts in part.
    """
    rules, turn_up = view.rules, view.turn_up
    by_card = np.array(
        [[strength(card, suit) for suit in suits] for card in sorted(code.bit, key=code.bit.__getitem__)]
    )
    if turn_up:
        hands = hands & ~code.mask([turn_up])
    holdings = np.arange(256)[:, None] >> np.arange(8) & 1
    total = sum((holdings @ by_card[byte : byte + 8])[hands >> byte & 0xFF] for byte in range(0, 32, 8))
    # A view that has no record of the turn-up cannot set it aside, so it counts as one more card seen.
    seen = rules.first_cards if rules.talon or turn_up else rules.first_cards + 1
    found: Reals = total * (seen / np.bitwise_count(hands).astype(np.float64))[:, None]
    if turn_up and turn_up_receiver(rules, seat, view.dealer) == seat:
        found += by_card[code.bit[turn_up]]
    return found


def bidding_likelihood(view: BeloteView, code: Encoding, by_seat: Ints) -> Reals:
    """For each row of four hands, the chance of the other seats' calls, up to a common factor."""
    likelihood, temperature = np.ones(len(by_seat)), 2.0 if view.trump else 1.2
    if not view.bids and view.trump and view.taker is not None:
        taken = strengths(view, code, view.taker, by_seat[:, view.taker], (view.trump,))[:, 0]
        return 0.01 + chance_of_taking(taken - TAKING_STRENGTH, 1.5)
    for passes, (seat, action) in enumerate(view.bids):
        if seat != view.seat:
            suits = open_suits(view.rules, view.turn_up, passes)
            each = strengths(view, code, seat, by_seat[:, seat], suits)
            best = each.max(axis=1)
            if isinstance(action, Take):
                taken = each[:, suits.index(action.suit)]
                wish = 1 if must_take(view.rules, passes) else chance_of_taking(taken - TAKING_STRENGTH, temperature)
                likelihood *= 0.002 + wish * chance_of_taking(taken - best, temperature)
            else:
                likelihood *= 1 - 0.95 * chance_of_taking(best - TAKING_STRENGTH, temperature)
    return likelihood
