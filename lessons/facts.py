"""Placeholders in data files, filled from the engine for the rules in force, so that no text holds a number.

A placeholder is a name and its arguments in single braces: `{target}`, `{trump J}`, `{meld royal marriage}`.
Numbers can be added: `{meld royal marriage + meld sequence}`. `FACTS` lists every name.
"""

import re
from collections.abc import Callable, Mapping
from typing import Annotated

from pydantic import BeforeValidator

from engine.belote.declarations import FOURS, PAIR, RUNS
from engine.bezique.melds import SEVEN, VALUES, MeldKind
from engine.cards import Card, MalformedError, Rank, Suit, card, quoted
from engine.names import chips, series
from engine.rules import LAST_TRICK, Rules
from engine.tricks import worth
from lessons.data import Data
from lessons.when import When, holds

_PLACEHOLDER = re.compile(r"\{\{.*?\}\}|\{([^{}]*)\}")


def _order(rules: Rules, kind: str, suit: str) -> str:
    return chips(Card(rank, Suit(suit)) for rank in rules.ranks({"trump": True, "plain": False}[kind]))


FACTS: Mapping[str, Callable[..., int | str]] = {
    "game": lambda rules: rules.game.label,
    "Game": lambda rules: rules.game.title(),
    "players": lambda rules: rules.players,
    "pack": lambda rules: len(rules.pack),
    "hand": lambda rules: rules.hand_size,
    "first_cards": lambda rules: rules.first_cards,
    "undealt": lambda rules: len(rules.pack) - rules.players * rules.first_cards - 1,
    "tricks": lambda rules: len(rules.pack) // rules.players,
    "target": lambda rules: rules.target,
    "short": lambda rules, points: max(0, rules.target - int(points)),
    "total": lambda rules: rules.trick_total,
    "card_total": lambda rules: rules.trick_total - LAST_TRICK,
    "last_trick": lambda rules: LAST_TRICK,
    "trump": lambda rules, rank: rules.trump_ranks[Rank(rank)],
    "plain": lambda rules, rank: rules.plain_ranks[Rank(rank)],
    "order": _order,
    "worth": lambda rules, trump, *some: worth(rules, Suit(trump), map(card, some)),
    # Belote and bela
    "half": lambda rules: rules.trick_total // 2,
    "majority": lambda rules: rules.trick_total // 2 + 1,
    "sweep": lambda rules: rules.sweep,
    "sweep_bonus": lambda rules: rules.sweep - rules.trick_total,
    "pair": lambda rules: PAIR,
    "run": lambda rules, length: RUNS[min(int(length), max(RUNS))],
    "four": lambda rules, rank: FOURS[Rank(rank)],
    "direction": lambda rules: rules.direction,
    "next_side": lambda rules: "left" if rules.direction == "clockwise" else "right",
    # Bezique
    "meld": lambda rules, *kind: VALUES[MeldKind(" ".join(kind))].points,
    "seven": lambda rules: SEVEN,
    "packets": lambda rules: series(map(str, rules.packets)),
    "stock_tricks": lambda rules: rules.stock_tricks,
    "end_tricks": lambda rules: rules.hand_size,
    "bonus_trick": lambda rules: rules.last_trick,
}


def fill(text: str, rules: Rules) -> str:
    """Card text with its placeholders filled. Raises MalformedError for one that these rules cannot fill.

    >>> from engine.rules import rules_for
    >>> fill("{trump J} and {trump 9} make {worth H JH 9H}; {total + pair} with the {{queen}}.", rules_for("bela"))
    '20 and 14 make 34; 182 with the {{queen}}.'
    """

    def filled(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        try:
            parts = [FACTS[name](rules, *rest) for name, *rest in map(str.split, found[1].split("+"))]
            return str(parts[0] if len(parts) == 1 else sum(map(int, parts)))
        except (AttributeError, KeyError, TypeError, ValueError):
            raise MalformedError(f"The placeholder {quoted(found[0])} means nothing in {rules.game.label}.") from None

    return _PLACEHOLDER.sub(filled, text)


class Passage(Data):
    """Some whole sentences, and the rules under which they are true."""

    text: str
    when: When = ""


def _passages(value: object) -> object:
    parts = value if isinstance(value, list | tuple) else [value]
    return [{"text": part} if isinstance(part, str) else part for part in parts]


Text = Annotated[tuple[Passage, ...], BeforeValidator(_passages)]
"""A pydantic field: one string, or a list of strings and `{ when = "…", text = "…" }` tables."""


def written(text: Text, rules: Rules) -> str:
    """The passages that hold under these rules, filled and joined into one paragraph of card text."""
    return " ".join(fill(" ".join(part.text.split()), rules) for part in text if holds(part.when, rules))
