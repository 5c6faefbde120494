"""The top of a page: which game it is about, its heading, and the rules in force."""

from html import escape

import streamlit as st

from engine.cards import MalformedError
from engine.rules import Game, Rules, game_named, nearest_preset
from ui import prefs
from ui.links import anchor, href, link


def chosen_game(route: str) -> Game | None:
    """The game in the address, else the one last visited. None once an unknown game has been explained."""
    if "game" not in st.query_params:
        return prefs.last_game() or Game.BELA
    try:
        game = game_named(st.query_params["game"].strip().lower())
    except MalformedError as error:
        bad_link(route, str(error))
        return None
    if game is not prefs.last_game():
        prefs.set_setting("last_game", game)
    return game


def bad_link(route: str, cause: str) -> None:
    """A whole page that says, in plain text, why a link cannot be opened, and offers the three games."""
    games = "".join(link(route, game.title(), "button", game=game) for game in Game)
    st.html(
        f"<h1>This link does not open</h1>{error_html(cause)}"
        f'<p>Choose a game to go on.</p><p class="actions">{games}</p>'
    )


def error_html(cause: str) -> str:
    """An announced message, from plain text that may quote a user."""
    return f'<p class="note bad" role="alert">{escape(cause)}</p>'


def rules_name(rules: Rules) -> str:
    preset, changes = nearest_preset(rules)
    return "House rules" if changes else f"{preset.title()} rules"


def rules_pill(rules: Rules) -> str:
    """HTML that names some rules and leads to the settings."""
    return link("settings", rules_name(rules), "pill", game=rules.game)


def game_tabs(route: str, current: Game, **query: object) -> str:
    tabs = "".join(anchor(href(route, game=game, **query), game.title(), current=game is current) for game in Game)
    return f'<nav class="tabs" aria-label="Game">{tabs}</nav>'


def header(route: str, title: str, rules: Rules, compact: bool = False, **query: object) -> None:
    """The page's heading, a tab for each game, and the name of `rules`.

    `compact` shows the heading to screen readers only, to leave a phone's screen to the card table. `query` is kept in
    the tabs' links.
    """
    st.html(
        f'<div class="page-head{" compact" * compact}"><h1>{escape(title)}</h1>'
        f"{game_tabs(route, rules.game, **query)}{rules_pill(rules)}</div>"
    )


def subheader(title: str, back: str, rules: Rules) -> None:
    """One slim row for a page within a page, such as a lesson: a link `back`, the heading, and the name of `rules`."""
    st.html(
        f'<div class="page-head slim"><a class="back" href="{escape(back)}" aria-label="Back">‹</a>'
        f"<h1>{escape(title)}</h1>{rules_pill(rules)}</div>"
    )
