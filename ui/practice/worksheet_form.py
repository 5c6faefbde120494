"""The form that makes a worksheet."""

import streamlit as st

from activities.address import Route, address
from activities.practice.topics import WORKSHEET, kinds_for
from activities.practice.worksheet import PRINTABLE_KINDS, worksheet_of
from activities.visitor import Visitor
from engine.rules import Game
from puzzles.catalogue import puzzle_set
from puzzles.theme import LEVELS
from ui import page
from ui.practice.worksheet import worksheet_html
from words.message import Message, in_context
from words.render import speech

_MOST_PUZZLES = 60
_LEVEL_NAMES = {0: in_context("difficulty", "Mixed"), **LEVELS}


def show(game: Game, visitor: Visitor) -> None:
    rules, voice = visitor.rules(game), visitor.voice_for(game)

    def label(message: Message) -> str:
        return speech(message, voice)

    page.header(Message("Worksheet to print"), rules, address(Route.PRACTICE, mode=WORKSHEET), voice)
    page.draw("practice/worksheet_form.html", voice)
    with st.container(width=520):
        kinds = [kind for kind in kinds_for(rules) if kind in PRINTABLE_KINDS]
        kind = st.selectbox(
            label(Message("Subject")), kinds, format_func=lambda kind: label(kind.title_for(rules)), placeholder=""
        )
        level = st.selectbox(
            label(Message("Difficulty")),
            [*_LEVEL_NAMES],
            format_func=lambda level: label(_LEVEL_NAMES[level]),
            placeholder="",
        )
        count = st.number_input(label(Message("Number of puzzles")), 1, _MOST_PUZZLES, 10)
        seed = st.number_input(label(Message("Sheet number")), 1, 999_999, 1)

        def document() -> str:
            puzzles = puzzle_set(rules, kind, count, seed, level or None)
            return worksheet_html(worksheet_of(puzzles, rules, kind, seed), voice)

        download, name = label(Message("Download the worksheet")), f"{game}-{kind}-{seed}.html"
        st.download_button(download, document, name, "text/html", on_click="ignore", type="primary")
