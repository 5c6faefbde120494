"""Positions found in advance, since finding one takes a second or so. `python -m puzzles.strategy.build` makes them."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel

from engine.rules import Game, Rules, rules_for, rules_text

Weighed = tuple[tuple[str, float, float, float | None], ...]
"""The options of a decision or the leads of an ending, each with its action as a word."""


class BankedPosition(NamedTuple):
    level: int
    text: str
    """An exercise, with its suits in their canonical order."""
    figures: dict[int, Weighed]
    """By place in `Bank.rules`: the figures under each set of rules in which the answer was clear."""


class Bank(BaseModel):
    version: Literal[1] = 1
    rules: list[str]
    entries: list[BankedPosition]

    def shelf(self, rules: Rules) -> int | None:
        """The place of these rules, if the positions were weighed under them."""
        text = rules_text(essence(rules))
        return self.rules.index(text) if text in self.rules else None


def essence(rules: Rules) -> Rules:
    """The rules with the options that cannot touch the score of one deal set back to their defaults."""
    plain = rules_for(rules.game)
    idle = vars(rules).keys() & {"target", "match_end", "direction"}
    return replace(rules, **{name: getattr(plain, name) for name in idle})


def path_of(game: Game) -> Path:
    return Path(__file__).with_name(f"{game}.json")


@cache
def bank_of(game: Game) -> Bank:
    return Bank.model_validate_json(path_of(game).read_bytes())


def banked(rules: Rules, text: str) -> Weighed | None:
    """The figures for a canonical text, if the bank has them under these rules."""
    bank = bank_of(rules.game)
    shelf = bank.shelf(rules)
    return next((entry.figures[shelf] for entry in bank.entries if entry.text == text and shelf in entry.figures), None)
