"""What the comparison's three views share."""

from collections.abc import Sequence

import streamlit as st

from engine.rules import Game, Rules
from ui import prefs
from ui.links import link
from ui.page import rules_name
from words.voice import Deck

VIEWS = {"table": "Side by side", "cards": "Same cards", "which": "Which game?"}


def show_top(view: str) -> None:
    links = "".join(link("compare", label, current=name == view, view=name) for name, label in VIEWS.items())
    st.html(f'<h1>Compare the games</h1><nav class="subtabs" aria-label="Views">{links}</nav>')


def deck_for(tables: Sequence[Rules]) -> Deck:
    """A game's own deck if it is alone. Games that are set side by side must share one."""
    games = {rules.game for rules in tables}
    return prefs.deck(games.pop() if len(games) == 1 else Game.BELOTE)


def tables_html(tables: Sequence[Rules]) -> str:
    """Names the rules of each game, with links to the settings."""
    if len({rules_name(rules) for rules in tables}) == 1:
        return f'<p class="versus-rules">{link("settings", f"{rules_name(tables[0])} for each game", "pill")}</p>'
    links = (
        link("settings", f"{one.game.title()}: {rules_name(one).lower()}", "pill", game=one.game) for one in tables
    )
    return f'<p class="versus-rules">{"".join(links)}</p>'


def capitalised(label: str) -> str:
    return label[:1].upper() + label[1:]
