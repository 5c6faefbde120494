"""The top of the page, which its three tools share."""

import streamlit as st

from engine.rules import Rules
from ui.links import link
from ui.page import header

TOOLS = {"pad": "Score pad", "settle": "Settle an argument", "sheet": "Cheat sheet"}


def show_top(tool: str, rules: Rules) -> None:
    header("table", f"At the table: {TOOLS[tool].lower()}", rules, compact=True, tool=tool)
    links = (link("table", label, current=name == tool, game=rules.game, tool=name) for name, label in TOOLS.items())
    st.html(f'<nav class="subtabs" aria-label="Tools">{"".join(links)}</nav>')
