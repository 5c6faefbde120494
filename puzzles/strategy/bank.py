"""Positions that were found, searched and tagged in advance by `python -m puzzles.strategy.build`.

Each preset of each game has a file, which is read when it is first needed. Figures stay text until they are asked for.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from coach.adviser import ideas_for
from coach.ideas import IdeaId
from coach.values import ActionValue
from engine.rules import Game, Preset, Rules, nearest_preset, rules_for, rules_text
from puzzles.strategy.figures_text import read_values
from puzzles.strategy.suits import canonical

SCORE_FIELD = "/score "
"""It marks the text of a position in which the match score plays a part."""
_MATCH_OPTIONS = {"target", "deals", "match_end"}


class BankedPosition(NamedTuple):
    text: str
    """An exercise, with its suits in their canonical order."""
    figures: str
    """A decision has its advised action first. The points of an ending's leads are those that our side takes."""
    idea: IdeaId = ""
    """An ending has none."""
    reason: str = ""
    """The id of the fault or the motive with which the coach explains it."""
    rating: int = 0
    """With 0 it is retired: it is dealt no more, and stays so that its links keep their answer."""

    @property
    def word(self) -> str:
        """The first word of its text."""
        return self.text.partition(" ")[0]

    @property
    def line(self) -> str:
        return f"{self.idea}\t{self.reason}\t{self.rating}\t{self.text}\t{self.figures}\n"

    @staticmethod
    def read(line: str) -> "BankedPosition":
        idea, reason, rating, text, figures = line.rstrip("\n").split("\t")
        return BankedPosition(text, figures, idea, reason, int(rating))


@dataclass(frozen=True)
class Bank:
    weighed_under: str
    """The text of the rules under which the figures hold."""
    positions: Mapping[str, BankedPosition]
    """By their text."""

    @property
    def in_use(self) -> list[BankedPosition]:
        return [position for position in self.positions.values() if position.rating]

    def file_text(self) -> str:
        return self.weighed_under + "\n" + "".join(position.line for position in self.positions.values())


def path_of(game: Game, preset: Preset) -> Path:
    return Path(__file__).with_name("positions") / f"{game}-{preset}.tsv"


@cache
def bank_of(game: Game, preset: Preset = "basic") -> Bank:
    with path_of(game, preset).open(encoding="ascii") as lines:
        weighed_under = next(lines).strip()
        return Bank(weighed_under, {position.text: position for position in map(BankedPosition.read, lines)})


@cache
def ideas_in_bank(game: Game) -> tuple[IdeaId, ...]:
    """The ideas that have puzzles, in the order in which a learner might meet them."""
    banked_ideas = {position.idea for position in bank_of(game).in_use}
    return tuple(idea for idea in ideas_for(rules_for(game)) if idea in banked_ideas)


@lru_cache(maxsize=256)
def preset_for(rules: Rules) -> Preset:
    """That whose bank is the nearest to these rules."""
    return nearest_preset(deciding_rules(rules))[0]


@lru_cache(maxsize=256)
def deciding_rules(rules: Rules, *, at_a_score: bool = False) -> Rules:
    """The rules with the options that cannot touch a position's figures set back to their defaults."""
    idle, defaults = {"direction"} if at_a_score else {"direction", *_MATCH_OPTIONS}, rules_for(rules.game)
    return replace(rules, **{name: getattr(defaults, name) for name in vars(rules).keys() & idle})


def holds_under(rules: Rules, text: str) -> bool:
    """Whether the figures of such a position in the nearest bank are true under these very rules."""
    deciding = deciding_rules(rules, at_a_score=SCORE_FIELD in text)
    return rules_text(deciding) == bank_of(rules.game, preset_for(rules)).weighed_under


def banked(rules: Rules, text: str) -> tuple[ActionValue, ...] | None:
    """The values of an exercise, in its own suits, if the bank has them under these rules."""
    key, back = canonical(rules, text)
    position = bank_of(rules.game, preset_for(rules)).positions.get(key)
    return read_values(position.figures.translate(back)) if position and holds_under(rules, text) else None
