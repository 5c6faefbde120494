"""Placeholders in data files, filled from the engine for the rules in force, so that no text holds a number.

A fact's placeholder is its name and its arguments: `{target}`, `{trump J}`, `{meld royal marriage}`.
Numbers can be added and taken away: `{meld royal marriage + meld sequence}`, `{half - 5}`. `FACTS` lists every name.
"""

import re
from collections.abc import Callable, Mapping
from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from engine.belote.declarations import FOURS, RUNS
from engine.belote.pair import PAIR
from engine.belote.scoring import nearest_ten, rounded
from engine.bezique.melds import SEVEN, VALUES, MeldKind
from engine.cards import Card, Cards, Rank, Suit, card, codes
from engine.rules import Game, Rules
from engine.tricks import worth
from lessons.data import Data, Prose
from lessons.table_facts import TABLE_FACTS
from lessons.when import When, holds
from words.message import Message, Series, all_of, sentences
from words.template import CONSTANTS, argument_names

FactValue = int | Game | Cards | Series | Message

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_SIGN = re.compile(r" ([+-]) ")


def ranked_cards(rules: Rules, suit: Suit, trumps: bool) -> Cards:
    """One suit from high to low, as trumps or as a plain suit."""
    return tuple(Card(rank, suit) for rank in rules.ranks(trumps))


FACTS: Mapping[str, Callable[..., FactValue]] = {
    "game": lambda rules: rules.game,
    "players": lambda rules: rules.players,
    "pack": lambda rules: len(rules.pack),
    "hand": lambda rules: rules.hand_size,
    "first_cards": lambda rules: rules.first_cards,
    "undealt": lambda rules: len(rules.pack) - rules.players * rules.first_cards - 1,
    "tricks": lambda rules: rules.tricks_in_deal,
    "target": lambda rules: rules.target,
    "short": lambda rules, *points: max(0, rules.target - _amount(rules, *points)),
    "total": lambda rules: rules.trick_total,
    "card_total": lambda rules: rules.trick_total - rules.last_trick_bonus,
    "last_trick": lambda rules: rules.last_trick_bonus,
    "trump": lambda rules, rank: rules.trump_ranks[Rank(rank)],
    "plain": lambda rules, rank: rules.plain_ranks[Rank(rank)],
    "order": lambda rules, kind, suit: ranked_cards(rules, Suit(suit), {"trump": True, "plain": False}[kind]),
    "worth": lambda rules, trump, *some: worth(rules, Suit(trump), map(card, some)),
    # Belote and bela
    "half": lambda rules: rules.trick_total // 2,
    "majority": lambda rules: rules.trick_total // 2 + 1,
    "ahead": lambda rules, *extra: (rules.trick_total + _amount(rules, *extra)) // 2 + 1,
    "total_in_tens": lambda rules: nearest_ten(rules.trick_total),
    "written": lambda rules, *points: rounded(rules, _amount(rules, *points)),
    "written_half": lambda rules: rounded(rules, rules.trick_total // 2),
    "deals": lambda rules: rules.deals,
    "level_before_last": lambda rules: (rules.deals - 1) * rounded(rules, rules.trick_total // 2),
    "sweep": lambda rules: rules.sweep,
    "sweep_bonus": lambda rules: rules.sweep - rules.trick_total,
    "pair": lambda rules: PAIR,
    "run": lambda rules, length: RUNS[min(int(length), max(RUNS))],
    "four": lambda rules, rank: FOURS[Rank(rank)],
    # Bezique
    "meld": lambda rules, *kind: VALUES[MeldKind(" ".join(kind))].points,
    "seven_points": lambda rules: SEVEN,
    "packets": lambda rules: all_of(rules.packets),
    "stock_tricks": lambda rules: rules.stock_tricks,
    "end_tricks": lambda rules: rules.hand_size,
    "bonus_trick": lambda rules: rules.last_trick,
    **TABLE_FACTS,
}


def with_facts(message: Message, rules: Rules) -> Message:
    """The message with an argument for each fact that it names. Raises ValueError if these rules have no such fact."""
    names = argument_names(message.text) - CONSTANTS.keys() - dict(message.arguments).keys()
    return message.filled(**{name: _fact(name, rules) for name in names})


def fill_codes(text: str, rules: Rules) -> str:
    """An exercise or a list of cards, with its facts written as digits and card codes. Raises ValueError.

    >>> from engine.rules import rules_for
    >>> fill_codes("score H/we/{total + pair}", rules_for("bela"))
    'score H/we/182'
    >>> fill_codes("{half - 5}/{written rest 60}", rules_for("belote", options={"rounding": "tens"}))
    '76/100'
    """

    def code(found: re.Match[str]) -> str:
        value = _fact(found[1], rules)
        if isinstance(value, Series | Message):
            raise ValueError(f"The placeholder {found[0]} can stand only in a sentence.")
        return codes(value) if isinstance(value, tuple) else str(value)

    return _PLACEHOLDER.sub(code, text)


def _fact(placeholder: str, rules: Rules) -> FactValue:
    try:
        parts = _SIGN.split(placeholder)
        terms, signs = [_term(rules, *part.split()) for part in parts[::2]], ["+", *parts[1::2]]
        if len(terms) == 1:
            return terms[0]
        return sum(_number(term) if sign == "+" else -_number(term) for sign, term in zip(signs, terms, strict=True))
    except (AttributeError, KeyError, TypeError, ValueError):
        raise ValueError(f"The placeholder {{{placeholder}}} means nothing in {rules.game}.") from None


def _term(rules: Rules, name: str, *arguments: str) -> FactValue:
    return int(name) if name.isdigit() and not arguments else FACTS[name](rules, *arguments)


def _amount(rules: Rules, *words: str) -> int:
    """A fact's argument that is digits, or another fact."""
    return _number(_term(rules, *words))


def _number(value: FactValue) -> int:
    if not isinstance(value, int):
        raise TypeError("Only numbers can be added.")
    return value


class Passage(Data):
    """Some whole sentences, and the rules under which they are true."""

    text: Prose
    when: When = ""
    count: str = ""
    """The fact that `{count}` stands for, if `text` is a singular and a plural."""

    @model_validator(mode="after")
    def _a_plural_has_its_count(self) -> Self:
        if bool(self.count) != bool(self.text.plural):
            raise ValueError("`count` and a `text` of two strings, the singular and the plural, go together")
        return self

    def under(self, rules: Rules) -> Message:
        """With its facts. Raises ValueError if these rules have no such fact."""
        return with_facts(self.text.filled(count=_fact(self.count, rules)) if self.count else self.text, rules)


def _passages(value: object) -> object:
    parts = value if isinstance(value, list | tuple) else [value]
    return [{"text": part} if isinstance(part, str) else part for part in parts]


Text = Annotated[tuple[Passage, ...], BeforeValidator(_passages)]
"""A pydantic field: one string, or a list of strings and `{ when = "…", text = "…" }` tables."""


def written(text: Text, rules: Rules) -> Message:
    """The passages that hold under these rules, as one paragraph with its facts. It is falsy if none holds."""
    return sentences(*(passage.under(rules) for passage in text if holds(passage.when, rules)))
