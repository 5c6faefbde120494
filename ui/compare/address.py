"""Reading an address, and the rules that travel in it. They never touch the visitor's settings."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from engine.cards import MalformedError, quoted
from engine.rules import Game, Rules, parse_rules, rules_text
from ui import prefs
from ui.links import anchor

_LONGEST = 2000


def asked(name: str, choices: Sequence[str]) -> str:
    """A word of the address that must be one of `choices`, and is the first if it is left out."""
    word = st.query_params.get(name, choices[0])
    if word not in choices:
        raise MalformedError(f"Unknown {name} {quoted(word)}. It can be {', '.join(choices)}.")
    return word


def linked_rules() -> list[Rules]:
    """The sets of rules in the address, if any. Raises MalformedError."""
    text = st.query_params.get("rules", "")
    if len(text) > _LONGEST:
        raise MalformedError(f"The rules in this link are too long: the limit is {_LONGEST:,} characters.")
    return [parse_rules(one) for one in text.split(",")] if text else []


def rules_in_force(games: Sequence[Game]) -> list[Rules]:
    """For each game, the link's rules or else the visitor's own. Raises MalformedError."""
    linked = linked_rules()
    if linked and [rules.game for rules in linked] != [*games]:
        raise MalformedError(f"This link should hold the rules of {', '.join(game.label for game in games)}.")
    return linked or [prefs.rules(game) for game in games]


def rules_query(tables: Sequence[Rules]) -> str:
    return ",".join(map(rules_text, tables))


def foreign_note(tables: Sequence[Rules], without_rules: str) -> str:
    """HTML that says when a link's rules are not the visitor's, and offers the address `without_rules`."""
    if all(rules == prefs.rules(rules.game) for rules in tables):
        return ""
    text = "These cards came with their own rules, which differ from yours."
    return f'<p class="note hint">{escape(text)} {anchor(without_rules, "Use my rules")}</p>'
