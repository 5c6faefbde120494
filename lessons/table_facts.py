"""The facts that belong to a real table: its own words, and the sums that its scorer does."""

from collections.abc import Callable, Mapping

from engine.belote.declarations import declarations_in
from engine.cards import Suit, card
from engine.rules import BeloteRules
from words.message import Message
from words.table_talk import Occasion, declaration_named, saying, suit_named
from words.voice import Deck


def _run_named(rules: BeloteRules, *codes: str) -> Message:
    (run,) = declarations_in(rules, tuple(map(card, codes)))
    return declaration_named(rules.game, run).words


TABLE_FACTS: Mapping[str, Callable[..., int | Message]] = {
    "said": lambda rules, occasion: saying(rules.game, Occasion(occasion)).words,
    "said_suit": lambda rules, suit, deck="standard": suit_named(rules.game, Suit(suit), Deck(deck)).words,
    "said_run": _run_named,
    "rest": lambda rules, points: rules.trick_total - int(points),
}
