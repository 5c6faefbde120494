"""The condition by which a piece of data says under which rules it holds.

A condition is words that must all be true: `overtrump`, `!overtrump`, `tie=held`, `tie=made|fails`, `tie!=held`,
`game=bela`. Any field of the rules may be named. A word about a field that the game lacks is false.
"""

import re
from dataclasses import dataclass
from functools import cache
from typing import Annotated

from pydantic import AfterValidator

from engine.cards import MalformedError, quoted
from engine.rules import OPTIONS, Game, Rules, rules_for

_WORD = re.compile(r"(?P<no>!)?(?P<flag>\w+)|(?P<name>\w+)(?P<differs>!)?=(?P<values>\w+(\|\w+)*)")


@dataclass(frozen=True)
class _Test:
    name: str
    values: frozenset[str]


def holds(condition: str, rules: Rules) -> bool:
    """Whether the rules meet the condition. An empty one always holds. Raises MalformedError for a misspelt one.

    >>> holds("!overtrump tie=made|fails", rules_for("belote"))
    True
    """
    return all(str(getattr(rules, test.name, None)).lower() in test.values for test in _tests(condition))


@cache
def _known() -> dict[str, set[str]]:
    known: dict[str, set[str]] = {}
    for game in Game:
        for name, value in vars(rules_for(game)).items():
            offered = OPTIONS[game].get(name, ())
            if not isinstance(offered, range):
                known.setdefault(name, set()).update(str(one).lower() for one in (value, *offered))
    return known


@cache
def _tests(condition: str) -> tuple[_Test, ...]:
    tests = []
    for word in condition.split():
        if not (found := _WORD.fullmatch(word)):
            raise MalformedError(f"{quoted(word)} is not a condition. Write overtrump, !overtrump or tie=held.")
        name = found["flag"] or found["name"]
        if name not in _known():
            raise MalformedError(f"Unknown option {quoted(name)}. The options are {', '.join(sorted(_known()))}.")
        possible = _known()[name]
        values = set(found["values"].split("|")) if found["values"] else {"false" if found["no"] else "true"}
        if not values <= possible:
            raise MalformedError(f"In {quoted(word)}, {name} can only be {' or '.join(sorted(possible))}.")
        tests.append(_Test(name, frozenset(possible - values if found["differs"] else values)))
    return tuple(tests)


def _checked(condition: str) -> str:
    _tests(condition)
    return condition


When = Annotated[str, AfterValidator(_checked)]
"""A condition as a pydantic field."""
