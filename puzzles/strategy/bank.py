"""Positions found in advance, since finding one takes a second or so. `python -m puzzles.strategy.build` makes them."""

import json
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, PlainSerializer, PlainValidator

from coach.adviser import ideas_for
from coach.ideas import IdeaId
from coach.values import ActionValue
from engine.actions import parse_action
from engine.rules import Game, Rules, rules_for, rules_text

_MATCH_OPTIONS = {"target", "deals", "match_end", "direction"}
_JsonRow = tuple[str, float, float, float | None]


def _from_json(row: _JsonRow | ActionValue) -> ActionValue:
    return row if isinstance(row, ActionValue) else ActionValue(parse_action(row[0]), *row[1:])


def _to_json(value: ActionValue) -> _JsonRow:
    return str(value.action), float(value.points), float(value.error), value.made


class BankedPosition(NamedTuple):
    level: int
    text: str
    """An exercise, with its suits in their canonical order."""
    values: dict[int, tuple[Annotated[ActionValue, PlainValidator(_from_json), PlainSerializer(_to_json)], ...]]
    """By index into `Bank.rules`, for each set of rules under which the answer was clear.

    A decision has its advised action first. The points of an ending's leads are those that the learner's side takes.
    """


class Bank(BaseModel):
    version: Literal[1] = 1
    rules: list[str]
    entries: list[BankedPosition]

    def rules_index(self, rules: Rules) -> int | None:
        """Index into `self.rules`, or None if the bank has no values for them."""
        text = rules_text(without_match_options(rules))
        return self.rules.index(text) if text in self.rules else None

    def file_text(self) -> str:
        """JSON, with one position to a line."""
        head = self.model_dump(mode="json")
        lines = ",\n".join(json.dumps(entry, separators=(",", ":")) for entry in head.pop("entries"))
        return f'{json.dumps(head).removesuffix("}")}, "entries": [\n{lines}\n]}}\n'


def without_match_options(rules: Rules) -> Rules:
    """The rules with the options that cannot touch the score of one deal set back to their defaults."""
    defaults = rules_for(rules.game)
    return replace(rules, **{name: getattr(defaults, name) for name in vars(rules).keys() & _MATCH_OPTIONS})


def path_of(game: Game) -> Path:
    return Path(__file__).with_name(f"{game}.json")


@cache
def bank_of(game: Game) -> Bank:
    return Bank.model_validate_json(path_of(game).read_bytes())


def ideas_in_bank(game: Game) -> tuple[IdeaId, ...]:
    """The ideas that have puzzles, in the order in which a learner might meet them."""
    return tuple(ideas_for(rules_for(game)))


def banked(rules: Rules, text: str) -> tuple[ActionValue, ...] | None:
    """The values for a canonical text, if the bank has them under these rules."""
    bank = bank_of(rules.game)
    index = bank.rules_index(rules)
    return next((entry.values[index] for entry in bank.entries if entry.text == text and index in entry.values), None)


def rounded(values: Iterable[ActionValue]) -> tuple[ActionValue, ...]:
    """With the fields and the precision that the bank keeps."""
    return tuple(
        ActionValue(one.action, round(one.points, 1), round(one.error, 1), one.made and round(one.made, 2))
        for one in values
    )
