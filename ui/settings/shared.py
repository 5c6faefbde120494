"""House rules that arrive in a link. Nothing changes until the learner agrees."""

from html import escape

import streamlit as st

from engine.cards import MalformedError
from engine.rules import Game, Rules, nearest_preset, options_of, parse_rules, rules_text
from lessons.reference.options import options
from ui import prefs
from ui.links import href
from ui.text import html
from words.voice import Deck


def address(rules: Rules) -> str:
    return href("settings", game=rules.game, rules=rules_text(rules))


def differences(rules: Rules, other: Rules, deck: Deck) -> str:
    """An HTML list of what `rules` say wherever `other` say something else."""
    changed = {name: value for name, value in options_of(rules).items() if value != getattr(other, name)}
    items = (f"<li>{html(options()[name].answer(value).says, deck)}</li>" for name, value in changed.items())
    return f"<ul>{''.join(items)}</ul>"


def offer() -> None:
    """Ask about the rules in the address, if there are any."""
    if adopted := st.session_state.pop("adopted", None):
        st.html(f'<p class="note good" role="status">These are now your rules for {Game(adopted).label}.</p>')
    if "rules" not in st.query_params:
        return
    try:
        offered = parse_rules(st.query_params["rules"])
    except MalformedError as error:
        st.html(
            f'<p class="note bad">The rules in this link cannot be read. {escape(str(error))} '
            "Yours have not changed.</p>"
        )
        return
    mine, name = prefs.rules(offered.game), offered.game.label
    if offered == mine:
        st.html(f'<p class="note good">The rules in this link are the ones that you already use for {name}.</p>')
        return
    with st.container(key="offer", border=True):
        st.html(
            f"<h2>Use these rules for {name}?</h2><p>This link carries somebody's house rules. "
            f"They differ from yours like this:</p>{differences(offered, mine, prefs.deck(offered.game))}"
        )
        with st.container(horizontal=True):
            st.button("Use these rules", key="adopt", type="primary", on_click=_adopt, args=(offered,))
            st.button("Keep mine", key="decline", on_click=_close, args=(offered.game,))


def saved_rules(game: Game) -> Rules:
    """The rules as they are stored now, since another tab may have changed them after this page was drawn."""
    prefs.refresh()
    return prefs.rules(game)


def replace_rules(new: Rules) -> None:
    """Change every option at once. House rules that this replaces can be brought back, until another option changes."""
    if nearest_preset(old := saved_rules(new.game))[1] and old != new:
        st.session_state[f"replaced.{new.game}"] = old
    prefs.set_rules(new)


def _adopt(offered: Rules) -> None:
    replace_rules(offered)
    st.session_state["adopted"] = offered.game
    _close(offered.game)


def _close(game: Game) -> None:
    st.query_params.from_dict({"game": game})
