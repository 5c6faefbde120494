"""The house rules in plain words. The engine says which exist, and options.toml how to ask about them."""

from collections.abc import Iterable, Mapping
from functools import cache

from engine.reasons import Rule
from engine.rules import OptionValue
from lessons.data import Data, Prose, read
from lessons.reference.folders import FOLDER
from lessons.when import value_key

FILE = FOLDER / "options.toml"


class HouseRuleAnswer(Data):
    short: Prose
    """A reply to the option's question."""
    says: Prose
    """A sentence that stands alone."""


class HouseRule(Data):
    """One field of the rules."""

    label: Prose
    question: Prose
    example: Prose
    rule: Rule
    answers: Mapping[str, HouseRuleAnswer]
    """By value, in the order in which to offer them. The key `any` serves every number, which is its `{value}`."""

    def in_order(self, values: Iterable[OptionValue]) -> list[OptionValue]:
        places = {key: place for place, key in enumerate(self.answers)}
        return sorted(values, key=lambda value: places.get(value_key(value), 0))

    def answer(self, value: OptionValue) -> HouseRuleAnswer:
        if found := self.answers.get(value_key(value)):
            return found
        general = self.answers["any"]
        return HouseRuleAnswer.model_construct(
            short=general.short.filled(value=value), says=general.says.filled(value=value)
        )


@cache
def options() -> Mapping[str, HouseRule]:
    """Every field of any game's rules, offered or fixed, by name and in the order of play."""
    return read(FILE, dict[str, HouseRule], "option {key}")
