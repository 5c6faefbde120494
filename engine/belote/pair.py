"""The pair: the king and queen of trumps in one hand, which scores only if it is called in time."""

from collections.abc import Sequence
from enum import StrEnum

from engine.cards import Card, Cards, Rank, Suit
from engine.rules import BeloteRules

PAIR = 20


class PairWord(StrEnum):
    """What a player says to call the pair, as an id. `words.reasons.PAIR_WORDS` has the words."""

    BELA = "bela"
    BELOTE = "belote"
    REBELOTE = "rebelote"


def pair_cards(trump: Suit) -> Cards:
    return Card(Rank.KING, trump), Card(Rank.QUEEN, trump)


def holds_pair(trump: Suit, hand: Cards) -> bool:
    return all(card in hand for card in pair_cards(trump))


def pair_holder(trump: Suit, hands: Sequence[Cards]) -> int | None:
    """The seat that was dealt the pair."""
    return next((seat for seat, hand in enumerate(hands) if holds_pair(trump, hand)), None)


def calls_needed(rules: BeloteRules) -> int:
    """With how many of its two cards the pair must be called."""
    return 2 if rules.pair_call == "both" else 1


def pair_word(rules: BeloteRules, earlier_calls: int) -> PairWord:
    """The word for the next call."""
    if rules.pair_call != "both":
        return PairWord.BELA
    return PairWord.REBELOTE if earlier_calls else PairWord.BELOTE


def may_call(rules: BeloteRules, trump: Suit, card: Card, hand: Cards, played: Cards, earlier_calls: int) -> bool:
    """Whether the pair may be called with `card`, by a player who still holds `hand` and has played `played`."""
    if card not in pair_cards(trump):
        return False
    (other,) = set(pair_cards(trump)) - {card}
    if other in hand:
        return rules.pair_call != "second"
    if other not in played:
        return False
    return rules.pair_call == "second" or (rules.pair_call == "both" and earlier_calls > 0)


def call_due(rules: BeloteRules, trump: Suit, card: Card, hand: Cards, played: Cards) -> PairWord | None:
    """What a player who has missed no call says with `card`, or None if they say nothing.

    >>> from engine.cards import card, cards
    >>> from engine.rules import rules_for
    >>> call_due(rules_for("belote"), Suit.HEARTS, card("KH"), hand=cards("7S"), played=cards("QH")).value
    'rebelote'
    """
    earlier_calls = _calls_due(rules, trump, played)
    return pair_word(rules, earlier_calls) if may_call(rules, trump, card, hand, played, earlier_calls) else None


def pair_is_lost(rules: BeloteRules, trump: Suit, plays: Cards, calls: int) -> bool:
    """Whether the moment to call the pair has gone by, given everyone's plays and the number of calls heard."""
    return calls < _calls_due(rules, trump, plays)


def _calls_due(rules: BeloteRules, trump: Suit, plays: Cards) -> int:
    """How many calls the holder of the pair must have made by the time these cards are played."""
    gone = sum(card in plays for card in pair_cards(trump))
    return {"first": min(gone, 1), "second": gone // 2, "both": gone}[rules.pair_call]
