"""Choosing trumps. The bidding ends at the first take, so the number of passes so far says where it stands."""

from engine.actions import Pass, Take
from engine.cards import Card, Suit
from engine.reasons import Reason, Rule
from engine.rules import BeloteRules


def most_passes(rules: BeloteRules) -> int:
    """How many passes end the deal: one round of them with a talon, and two with a turn-up."""
    return rules.players if rules.talon else 2 * rules.players


def all_passed(rules: BeloteRules, passes: int) -> bool:
    return passes >= most_passes(rules)


def is_second_round(rules: BeloteRules, passes: int) -> bool:
    """Whether everyone has turned down the suit of the turn-up."""
    return not rules.talon and passes >= rules.players


def must_take(rules: BeloteRules, passes: int) -> bool:
    """Whether the next player is a dealer who may not pass."""
    return rules.forced_call and passes == most_passes(rules) - 1


def open_suits(rules: BeloteRules, turn_up: Card | None, passes: int) -> tuple[Suit, ...]:
    """The suits that the next player may name. With no turn-up, all four."""
    if turn_up is None:
        return tuple(Suit)
    if is_second_round(rules, passes):
        return tuple(suit for suit in Suit if suit is not turn_up.suit)
    return (turn_up.suit,)


def bid_refusal(rules: BeloteRules, turn_up: Card | None, passes: int, bid: Take | Pass) -> Reason | None:
    """Why the next player may not make this bid, or None if they may."""
    if all_passed(rules, passes):
        return Reason(Rule.REDEAL)
    if isinstance(bid, Pass):
        return Reason(Rule.FORCED_CALL) if must_take(rules, passes) else None
    if turn_up is None or bid.suit in open_suits(rules, turn_up, passes):
        return None
    return Reason(Rule.SECOND_ROUND if is_second_round(rules, passes) else Rule.FIRST_ROUND, suit=turn_up.suit)


def allowed_bids(rules: BeloteRules, turn_up: Card | None, passes: int) -> tuple[Take | Pass, ...]:
    """All that the next player may say, with the pass last. Empty once everyone has passed.

    >>> from engine.cards import card
    >>> from engine.rules import rules_for
    >>> [str(bid) for bid in allowed_bids(rules_for("belote"), card("8H"), passes=4)]
    ['take:S', 'take:D', 'take:C', 'pass']
    """
    bids: tuple[Take | Pass, ...] = (*map(Take, Suit), Pass())
    return tuple(bid for bid in bids if bid_refusal(rules, turn_up, passes, bid) is None)


def turn_up_receiver(rules: BeloteRules, taker: int, dealer: int) -> int | None:
    """The seat that gets the turn-up if `taker` takes. None if these rules have no turn-up."""
    if rules.talon:
        return None
    return taker if rules.turn_up_to == "taker" else dealer
