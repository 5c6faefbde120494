"""One game's rules, written out for the rules in force."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from pydantic import Field

from engine.rules import OPTIONS, PRESETS, OptionValue, Rules, rules_for, with_options
from lessons.data import Data, read
from lessons.facts import Text, fill, written
from lessons.reference.figures import Diagram, Figure
from lessons.reference.folders import folder_of
from lessons.reference.options import options
from lessons.when import When, holds

_WHO_PLAYS_SO = {(): "Some tables", ("basic",): "Basic rules", ("club",): "Club rules", PRESETS: "Basic and club rules"}


class _Entry(Data):
    id: str
    """Stable, since links use it. Where the engine has a rule id, it is that."""
    covers: tuple[str, ...] = ()
    """Other rule ids that lead here."""
    when: When = ""
    title: Text
    asks: tuple[str, ...] = ()
    """Other ways to ask for this entry, for the search."""
    text: Text
    note: Text = ()
    figure: Figure | None = None
    needs: dict[str, OptionValue] = Field(default_factory=dict)
    """Options that the figure and the exercise rely on."""
    exercise: Text = ()
    """For "Try it", in the text form of `puzzles`."""
    see: str = ""


class _Section(Data):
    title: str
    entries: tuple[_Entry, ...]


@dataclass(frozen=True)
class Variant:
    """How others play a rule."""

    who: str
    says: str


@dataclass(frozen=True)
class RuleEntry:
    """Every text is card text."""

    ids: tuple[str, ...]
    title: str
    text: str
    note: str
    asks: tuple[str, ...]
    variants: tuple[Variant, ...]
    example_rules: Rules
    """The rules in force, but for any option that the diagram and the exercise rely on."""
    diagram: Diagram | None
    exercise: str
    see: str

    @property
    def id(self) -> str:
        return self.ids[0]


@dataclass(frozen=True)
class Section:
    title: str
    entries: tuple[RuleEntry, ...]


@dataclass(frozen=True)
class Rulebook:
    sections: tuple[Section, ...]

    @property
    def entries(self) -> tuple[RuleEntry, ...]:
        return tuple(entry for section in self.sections for entry in section.entries)

    def entry(self, name: str) -> RuleEntry | None:
        """The entry that a link's `rule` names."""
        return next((entry for entry in self.entries if name in entry.ids), None)


@lru_cache(maxsize=32)
def book(rules: Rules) -> Rulebook:
    return Rulebook(
        tuple(
            Section(section.title, tuple(_entry(data, rules) for data in section.entries if holds(data.when, rules)))
            for section in _sections(folder_of(rules))
        )
    )


@cache
def _sections(folder: Path) -> tuple[_Section, ...]:
    return tuple(read(path, _Section) for path in sorted(folder.glob("[0-9]-*.toml")))


def _entry(data: _Entry, rules: Rules) -> RuleEntry:
    ids, example_rules = (data.id, *data.covers), with_options(rules, data.needs)
    return RuleEntry(
        ids=ids,
        title=written(data.title, rules),
        text=written(data.text, rules),
        note=written(data.note, rules),
        asks=tuple(fill(ask, rules) for ask in data.asks),
        variants=tuple(
            one for name in OPTIONS[rules.game] if options()[name].rule in ids for one in _variants(name, rules)
        ),
        example_rules=example_rules,
        diagram=data.figure.drawn(example_rules) if data.figure else None,
        exercise=written(data.exercise, example_rules),
        see=data.see,
    )


def _variants(name: str, rules: Rules) -> Iterator[Variant]:
    presets = {preset: getattr(rules_for(rules.game, preset), name) for preset in PRESETS}
    offered = OPTIONS[rules.game][name]
    for value in dict.fromkeys([*presets.values(), *(() if isinstance(offered, range) else offered)]):
        if value != getattr(rules, name):
            who = _WHO_PLAYS_SO[tuple(preset for preset in PRESETS if presets[preset] == value)]
            yield Variant(who, options()[name].answer(value).says)
