"""The house rules in plain words. The engine says which exist, and options.toml how to ask about them."""

from collections.abc import Iterable, Mapping
from functools import cache

from engine.reasons import Rule
from engine.rules import OptionValue
from lessons.data import Data, read
from lessons.reference.folders import FOLDER


class HouseRuleAnswer(Data):
    short: str
    """A reply to the option's question."""
    says: str
    """A sentence that stands alone."""


class HouseRule(Data):
    """One field of the rules. Every text is card text."""

    label: str
    question: str
    example: str
    rule: Rule
    answers: Mapping[str, HouseRuleAnswer]
    """By value, in lower case and in the order in which to offer them. The key `any` serves every number."""

    def in_order(self, values: Iterable[OptionValue]) -> list[OptionValue]:
        places = {key: place for place, key in enumerate(self.answers)}
        return sorted(values, key=lambda value: places.get(str(value).lower(), 0))

    def answer(self, value: OptionValue) -> HouseRuleAnswer:
        found = self.answers.get(str(value).lower()) or self.answers["any"]
        return HouseRuleAnswer(
            short=found.short.replace("{value}", str(value)), says=found.says.replace("{value}", str(value))
        )


@cache
def options() -> Mapping[str, HouseRule]:
    """Every field of any game's rules, offered or fixed, by name and in the order of play."""
    return read(FOLDER / "options.toml", dict[str, HouseRule])
