"""The three games, or any two sets of rules, in columns. On a phone each row's columns are stacked."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from itertools import groupby

import streamlit as st

from engine.cards import MalformedError
from engine.names import chips, series
from engine.rules import PRESETS, Game, Rules, nearest_preset, rules_for, rules_text
from lessons.compare.columns import Cell, ComparisonRow, side_by_side
from ui import prefs
from ui.compare.address import asked, linked_rules, rules_query
from ui.compare.top import capitalised, deck_for, show_top, tables_html
from ui.links import href, link, share
from ui.page import rules_name
from ui.panel import button, form, kept, part, select, show_panel, take_taps
from ui.text import cards_html, html
from words.voice import Deck


@dataclass
class _Choice:
    columns: list[Rules]
    differences: bool


def show(game: Game) -> None:
    """Raises MalformedError, before it draws anything, for a bad link."""
    columns = linked_rules() or [prefs.rules(one) for one in Game]
    if len(columns) not in (2, 3):
        raise MalformedError("This link should hold two or three sets of rules.")
    choice = _Choice(columns, asked("rows", ["all", "differences"]) == "differences")
    show_top("table")
    _compare(game, kept("compare", choice))


@st.fragment
def _compare(game: Game, choice: _Choice) -> None:
    known = [rules for one in Game for rules in (*(rules_for(one, preset) for preset in PRESETS), prefs.rules(one))]
    offered = {rules_text(rules): rules for rules in (*known, *choice.columns)}
    for tap in take_taps("compare"):
        if tap.verb == "three":
            choice.columns = [prefs.rules(one) for one in Game]
        elif tap.verb == "two" and len(choice.columns) != 2:
            preset, changed = nearest_preset(mine := prefs.rules(game))
            choice.columns = [mine, rules_for(game, preset)] if changed else [rules_for(game, one) for one in PRESETS]
            choice.differences = True
        elif tap.verb == "change":
            choice.differences = bool(tap.get("differences"))
            choice.columns = [offered.get(tap.get(f"column{n}"), rules) for n, rules in enumerate(choice.columns)]
    columns = choice.columns
    address = href("compare", rules=rules_query(columns), rows="differences" if choice.differences else None)
    rows = [row for row in side_by_side(columns) if row.differs or not choice.differences]
    table = _table(rows, columns) if rows else '<p class="note">These rules are the same in every way.</p>'
    page = _controls(choice, offered) + part("versus-table", table, f"<p>{share(address)}</p>")
    show_panel("compare", page, address)


def _title(rules: Rules) -> str:
    name = rules_name(rules).lower()
    mine = nearest_preset(rules)[1] and rules == prefs.rules(rules.game)
    return f"{rules.game.title()}, {'my table' if mine else name}"


def _controls(choice: _Choice, offered: dict[str, Rules]) -> str:
    two = len(choice.columns) == 2
    modes = button("three", "Three games", pressed=not two) + button("two", "Any two rule sets", pressed=two)
    titles = {text: _title(rules) for text, rules in offered.items()}
    sets = "<span>against</span>".join(
        select(f"column{n}", titles, rules_text(rules), f'aria-label="{place} rules" data-sends')
        for n, (place, rules) in enumerate(zip(("First", "Second"), choice.columns, strict=False))
    )
    sets += link("settings", "Set my table's rules", "pill", game=choice.columns[0].game)
    only = f'<input type="checkbox" name="differences" data-sends{" checked" * choice.differences}>'
    return form(
        "versus-controls",
        part("actions", modes),
        part("versus-only", f"<label>{only} Differences only</label>"),
        part("versus-sets", sets if two else tables_html(choice.columns)),
    )


def _table(rows: Sequence[ComparisonRow], columns: Sequence[Rules]) -> str:
    deck = deck_for(columns)
    one_each = len({rules.game for rules in columns}) == len(columns)
    names = [rules.game.label if one_each else _title(rules) for rules in columns]
    head = "".join(f"<b>{escape(capitalised(name))}</b>" for name in names)
    body = "".join(
        f"<h2>{escape(section)}</h2>" + "".join(_row(row, names, deck) for row in some)
        for section, some in groupby(rows, lambda row: row.section)
    )
    top = f'<div class="versus-head" aria-hidden="true">{head}</div>'
    return f'<div class="versus" style="--columns:{len(columns)}">{top}{body}</div>'


def _row(row: ComparisonRow, names: Sequence[str], deck: Deck) -> str:
    """Neighbours that agree share a cell."""
    cells = []
    for cell, group in groupby(zip(row.cells, names, strict=True), lambda pair: pair[0]):
        who = [name for _, name in group]
        label = capitalised(series(who)) if len(who) < len(names) else "Both" if len(who) == 2 else "All three"
        style = "" if cell else ' class="none"'
        inside = _cell(cell, deck) if cell else "No such rule."
        cells.append(f'<div{style} style="--span:{len(who)}"><dt>{escape(label)}</dt><dd>{inside}</dd></div>')
    return f'<div class="versus-row"><h3>{html(row.label, deck)}</h3><dl>{"".join(cells)}</dl></div>'


def _cell(cell: Cell, deck: Deck) -> str:
    if cell.order:
        return cards_html([card for card, _ in cell.order], deck, [points for _, points in cell.order])
    items = "".join(
        f"<li><span>{html(one.name, deck)}</span><span>{html(chips(one.example), deck)}</span><b>{one.points}</b></li>"
        for one in cell.combinations
    )
    return f"<ul>{items}</ul>" if items else html(cell.text, deck)
