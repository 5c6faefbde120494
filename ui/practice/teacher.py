"""The form that makes a worksheet."""

import streamlit as st

from engine.rules import Rules
from puzzles.catalogue import puzzle_set, themes_for
from puzzles.theme import LEVELS
from ui import page, prefs
from ui.practice.worksheet import KINDS, worksheet

_MOST = 60


def show(rules: Rules) -> None:
    page.header("practice", "Worksheet to print", rules, mode="worksheet")
    st.html(
        "<p>Puzzles under your rules and in your cards, with the answers on a page of their own. "
        "Download the file, open it, and print it. The same sheet number gives the same puzzles again.</p>"
    )
    deck = prefs.deck(rules.game)
    with st.container(width=520):
        kinds = [kind for kind in KINDS if themes_for(rules, kind=kind)]
        kind = st.selectbox("Subject", kinds, format_func=lambda kind: kind.title_for(rules))
        level = st.selectbox("Difficulty", [0, *LEVELS], format_func=lambda level: LEVELS.get(level, "Mixed"))
        count = st.number_input("Number of puzzles", 1, _MOST, 10)
        seed = st.number_input("Sheet number", 1, 999_999, 1)

        def document() -> str:
            return worksheet(puzzle_set(rules, kind, count, seed, level or None), rules, kind, seed, deck)

        name = f"{rules.game}-{kind}-{seed}.html"
        st.download_button("Download the worksheet", document, name, "text/html", on_click="ignore", type="primary")
