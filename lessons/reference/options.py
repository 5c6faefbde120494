"""The house rules in plain words. The engine says which exist, and options.toml how to ask about them."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter

from engine.reasons import Rule
from engine.rules import OptionValue

T = TypeVar("T")


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Answer(Data):
    short: str
    """A reply to the option's question."""
    says: str
    """A sentence that stands alone."""


class Option(Data):
    """One field of the rules. Every text is card text."""

    label: str
    question: str
    example: str
    rule: Rule
    answers: Mapping[str, Answer]
    """By value, in lower case. The key `any` serves every number."""

    def answer(self, value: OptionValue) -> Answer:
        found = self.answers.get(str(value).lower()) or self.answers["any"]
        return Answer(short=found.short.replace("{value}", str(value)), says=found.says.replace("{value}", str(value)))


def read(name: str, shape: type[T]) -> T:
    """A TOML file of this folder, validated. A mistake is reported with the file's name."""
    path = Path(__file__).with_name(f"{name}.toml")
    try:
        return TypeAdapter(shape).validate_python(tomllib.loads(path.read_text(encoding="utf-8")))
    except ValueError as error:
        raise ValueError(f"{path.name}: {error}") from error


@cache
def options() -> Mapping[str, Option]:
    """Every field of any game's rules, offered or fixed, by name and in the order of play."""
    return read("options", dict[str, Option])
