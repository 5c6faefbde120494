"""The condition by which a piece of data says under which rules it holds.

A condition is words that must all be true. A word may name any field of the rules, or any of their yes-or-no
properties: `overtrump`, `!has_stock`, `tie=held`, `tie=made|fails`, `tie!=held`. Such a word is false in a game that
lacks the field. `has:tie` and `!has:tie` ask whether the game has the field at all.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated

from pydantic import AfterValidator

from engine.rules import OPTIONS, Game, Rules, rules_for

_RulesTest = Callable[[Rules], bool]

_PRESENCE = re.compile(r"(?P<negated>!)?has:(?P<name>\w+)")
_FLAG = re.compile(r"(?P<negated>!)?(?P<name>\w+)")
_COMPARISON = re.compile(r"(?P<name>\w+)(?P<negated>!)?=(?P<values>\w+(\|\w+)*)")
_ABOUT_THE_CARDS: Mapping[str, _RulesTest] = {
    "has_twins": lambda rules: any(card.twin for card in rules.pack),
    "own_trump_order": lambda rules: [*rules.trump_ranks] != [*rules.plain_ranks],
}
"""Flags that the rules state through their pack and their tables of ranks."""


def holds(condition: str, rules: Rules) -> bool:
    """Whether the rules meet the condition. An empty one always holds. Raises ValueError for a misspelt one.

    >>> holds("partnerships !overtrump tie=made|fails !has:must_win", rules_for("belote"))
    True
    """
    return all(_test(word)(rules) for word in condition.split())


@cache
def _test(word: str) -> _RulesTest:
    found = _PRESENCE.fullmatch(word) or _FLAG.fullmatch(word) or _COMPARISON.fullmatch(word)
    if not found:
        raise ValueError(f"“{word}” is not a condition. Write overtrump, !overtrump, tie=held or has:tie.")
    name, negated = found["name"], bool(found["negated"])
    if name not in _possible_values():
        raise ValueError(f"Unknown option “{name}”. The options are {', '.join(sorted(_possible_values()))}.")
    if found.re is _PRESENCE:
        return lambda rules: hasattr(rules, name) != negated
    possible = _possible_values()[name]
    named = set(found["values"].split("|")) if found.re is _COMPARISON else {"true"}
    if not named <= possible:
        raise ValueError(f"In “{word}”, {name} can only be {' or '.join(sorted(possible))}.")
    accepted = possible - named if negated else named
    return lambda rules: value_key(_value(rules, name)) in accepted


def value_key(value: object) -> str:
    """An option's value as the data files write it."""
    return str(value).lower()


def _value(rules: Rules, name: str) -> object:
    return _ABOUT_THE_CARDS[name](rules) if name in _ABOUT_THE_CARDS else getattr(rules, name, None)


@cache
def _possible_values() -> dict[str, set[str]]:
    """By each name that a condition may use."""
    possible: dict[str, set[str]] = {}
    for rules in map(rules_for, Game):
        for name in (*dir(rules), *_ABOUT_THE_CARDS):
            value, offered = _value(rules, name), OPTIONS[rules.game].get(name, ())
            if isinstance(value, bool):
                possible[name] = {"true", "false"}
            elif name in vars(rules) and not isinstance(offered, range):
                possible.setdefault(name, set()).update(map(value_key, (value, *offered)))
    return possible


def _checked(condition: str) -> str:
    for word in condition.split():
        _test(word)
    return condition


When = Annotated[str, AfterValidator(_checked)]
"""A condition as a pydantic field."""
