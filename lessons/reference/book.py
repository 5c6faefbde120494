"""One game's rules, written out for the rules in force."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from pydantic import Field

from engine.rules import OPTIONS, PRESETS, OptionValue, Preset, Rules, rules_for, with_options
from lessons.data import Data, Prose, read
from lessons.facts import Text, fill_codes, with_facts, written
from lessons.reference.figures import Diagram, Figure
from lessons.reference.folders import folder_of
from lessons.reference.options import options
from lessons.when import When, holds
from words.message import Message

_WHO_PLAYS_SO: dict[tuple[Preset, ...], Message] = {
    (): Message("Some tables"),
    ("basic",): Message("Basic rules"),
    ("club",): Message("Club rules"),
    PRESETS: Message("Basic and club rules"),
}


class _EntryData(Data):
    id: str
    """Stable, since links use it. Where the engine has a rule id, it is that."""
    covers: tuple[str, ...] = ()
    """Other rule ids that lead here."""
    when: When = ""
    title: Text
    asks: tuple[Prose, ...] = ()
    """Other ways to ask for this entry, for the search."""
    text: Text
    note: Text = ()
    figure: Figure | None = None
    needs: dict[str, OptionValue] = Field(default_factory=dict)
    """Options that the figure and the exercise rely on."""
    exercise: str = ""
    """For "Try it", in the text form of `puzzles`."""
    see: str = ""


class SectionFile(Data):
    title: Prose
    entries: tuple[_EntryData, ...]


@dataclass(frozen=True)
class Variant:
    """How others play a rule."""

    presets: tuple[Preset, ...]
    """Those that play so. With none, it is only a house rule."""
    says: Message

    @property
    def who(self) -> Message:
        return _WHO_PLAYS_SO[self.presets]


@dataclass(frozen=True)
class RuleEntry:
    ids: tuple[str, ...]
    title: Message
    text: Message
    note: Message | None
    asks: tuple[Message, ...]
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
    id: str
    """The name of its file, without the number."""
    title: Message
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
    sections = []
    for path, section in section_files(folder_of(rules)).items():
        entries = tuple(_entry(data, rules) for data in section.entries if holds(data.when, rules))
        sections.append(Section(path.stem.partition("-")[2], section.title, entries))
    return Rulebook(tuple(sections))


@cache
def section_files(folder: Path) -> dict[Path, SectionFile]:
    """In the order of the page."""
    return {path: read(path, SectionFile, f"rules of {folder.name}") for path in sorted(folder.glob("[0-9]-*.toml"))}


def _entry(data: _EntryData, rules: Rules) -> RuleEntry:
    ids, example_rules = (data.id, *data.covers), with_options(rules, data.needs)
    return RuleEntry(
        ids=ids,
        title=written(data.title, rules),
        text=written(data.text, rules),
        note=written(data.note, rules) or None,
        asks=tuple(with_facts(ask, rules) for ask in data.asks),
        variants=tuple(
            one for name in OPTIONS[rules.game] if options()[name].rule in ids for one in _variants(name, rules)
        ),
        example_rules=example_rules,
        diagram=data.figure.drawn(example_rules) if data.figure else None,
        exercise=fill_codes(data.exercise, example_rules),
        see=data.see,
    )


def _variants(name: str, rules: Rules) -> Iterator[Variant]:
    presets = {preset: getattr(rules_for(rules.game, preset), name) for preset in PRESETS}
    offered = OPTIONS[rules.game][name]
    for value in dict.fromkeys([*presets.values(), *(() if isinstance(offered, range) else offered)]):
        if value != getattr(rules, name):
            playing_so = tuple(preset for preset in PRESETS if presets[preset] == value)
            yield Variant(playing_so, options()[name].answer(value).says)
