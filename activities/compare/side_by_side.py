"""The three games, or any two sets of rules, in columns."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from activities.activity import Tap
from activities.address import Address, Route, address, href
from activities.compare.rule_sets import settings_links, shared_deck
from activities.rule_names import preset_of
from activities.scene import Button
from activities.visitor import Visitor
from engine.cards import MalformedError
from engine.rules import PRESETS, Game, Preset, Rules, nearest_preset, rules_for, rules_text
from lessons.compare.columns import Cell, ComparisonRow, side_by_side
from words.message import Message, all_of, alone, counted, in_context
from words.voice import Deck

_TITLES: dict[Preset | None, Message] = {
    "basic": Message("{Game}, basic rules"),
    "club": Message("{Game}, club rules"),
    None: Message("{Game}, house rules"),
}


@dataclass(frozen=True)
class VersusCell:
    """What one column says, or several neighbours that agree."""

    who: Message
    columns: range
    cell: Cell


@dataclass(frozen=True)
class VersusRow:
    label: Message
    cells: tuple[VersusCell, ...]


@dataclass(frozen=True)
class VersusSection:
    id: str
    title: Message
    gists: tuple[Cell, ...]
    """One for each column, or none if they agree and only differences are wanted. The rows are their detail."""
    rows: tuple[VersusRow, ...]


@dataclass(frozen=True)
class ColumnHeading:
    name: Message
    players: Message


@dataclass(frozen=True)
class SideBySideScene:
    deck: Deck
    differences_only: bool
    offered: tuple[tuple[str, Message], ...]
    """The sets of rules that a column can be changed to: each one's text, and its title."""
    chosen: tuple[str, ...]
    """The text of each column's rules, if there are two. Three cannot be changed one by one."""
    settings_links: tuple[Button, ...]
    headings: tuple[ColumnHeading, ...]
    sections: tuple[VersusSection, ...]
    unfolded: bool
    """The detail is shown at once when it is only the few differences within one game."""
    share_href: str
    focus: str = ""
    accepted: str = ""


@dataclass(frozen=True)
class SideBySide:
    visitor: Visitor = field(compare=False, repr=False)
    game: Game
    """The one whose rules are compared first when the visitor asks for two sets."""
    columns: tuple[Rules, ...]
    differences_only: bool
    changed_columns: bool = False
    """The last tap was on a button under the table, and changed its top."""

    @property
    def address(self) -> Address:
        return address(Route.COMPARE, rules=self.columns, rows="differences" if self.differences_only else None)

    @property
    def position(self) -> str:
        return f"{self.game} {self.address.href}"

    def tapped(self, tap: Tap) -> Self:
        match tap.verb:
            case "three":
                return replace(self, columns=tuple(map(self.visitor.rules, Game)), changed_columns=True)
            case "two" if len(self.columns) != 2:
                return replace(self, columns=self._first_pair(), differences_only=True, changed_columns=True)
            case "change":
                offered = self._offered()
                columns = (offered.get(tap.get(f"column{place}"), rules) for place, rules in enumerate(self.columns))
                return type(self)(self.visitor, self.game, tuple(columns), bool(tap.get("differences")))
        return self

    def scene(self) -> SideBySideScene:
        columns, is_pair = self.columns, len(self.columns) == 2
        one_for_each_game = len({rules.game for rules in columns}) == len(columns)
        names = [alone(rules.game) if one_for_each_game else self._title(rules) for rules in columns]
        own_table = Button(Message("Set my table's rules"), href=href(Route.SETTINGS, game=columns[0].game))
        return SideBySideScene(
            shared_deck(self.visitor, columns),
            self.differences_only,
            offered=tuple((text, self._title(rules)) for text, rules in self._offered().items()),
            chosen=tuple(map(rules_text, columns)) if is_pair else (),
            settings_links=(own_table,) if is_pair else settings_links(columns),
            headings=tuple(map(_heading, names, columns)),
            sections=self._sections(names),
            unfolded=self.differences_only and len({rules.game for rules in columns}) == 1,
            share_href=self.address.href,
            focus="columns" if self.changed_columns else "",
        )

    def _first_pair(self) -> tuple[Rules, ...]:
        """The visitor's house rules and the preset nearest to them, or else the two presets."""
        own = self.visitor.rules(self.game)
        preset, changes = nearest_preset(own)
        if changes:
            return own, rules_for(self.game, preset)
        return tuple(rules_for(self.game, preset) for preset in PRESETS)

    def _offered(self) -> dict[str, Rules]:
        known: list[Rules] = []
        for game in Game:
            known += [*(rules_for(game, preset) for preset in PRESETS), self.visitor.rules(game)]
        return {rules_text(rules): rules for rules in (*known, *self.columns)}

    def _title(self, rules: Rules) -> Message:
        preset = preset_of(rules)
        if preset is None and rules == self.visitor.rules(rules.game):
            return Message("{Game}, my table", game=rules.game)
        return _TITLES[preset].filled(game=rules.game)

    def _sections(self, names: Sequence[Message]) -> tuple[VersusSection, ...]:
        sections = []
        for section in side_by_side(self.columns):
            if rows := [_row(row, names) for row in section.rows if row.differs or not self.differences_only]:
                gists = () if self.differences_only and len(set(section.gists)) == 1 else section.gists
                sections.append(VersusSection(section.id, section.title, gists, tuple(rows)))
        return tuple(sections)


def open_side_by_side(address: Address, visitor: Visitor) -> SideBySide:
    """Raises MalformedError for a bad link."""
    game = visitor.game_at(address)
    columns = address.rules or tuple(map(visitor.rules, Game))
    if len(columns) not in (2, 3):
        raise MalformedError(Message("This link should hold two or three sets of rules."))
    return SideBySide(visitor, game, columns, address.choice("rows", ["all", "differences"]) == "differences")


def _heading(name: Message, rules: Rules) -> ColumnHeading:
    return ColumnHeading(_label([name]), counted("{count} player", "{count} players", count=rules.players))


def _row(row: ComparisonRow, names: Sequence[Message]) -> VersusRow:
    cells = (VersusCell(_who(span.columns, names), span.columns, span.cell) for span in row.spans)
    return VersusRow(row.label, tuple(cells))


def _who(columns: range, names: Sequence[Message]) -> Message:
    if len(columns) < len(names):
        return _label([names[column] for column in columns])
    return in_context("sets of rules", "Both") if len(names) == 2 else in_context("sets of rules", "All three")


def _label(names: Sequence[Message]) -> Message:
    return Message("{Names}", names=all_of(names))
