"""The learner's settings, as the values that pages need."""

from contextlib import suppress

import streamlit as st

from engine.cards import MalformedError
from engine.rules import Game, Rules, parse_rules, rules_for, rules_text
from ui.visitor import learner
from words.voice import Deck


def refresh() -> None:
    """Forget what was read, so that each whole run sees what another tab has changed."""
    st.session_state.pop("settings", None)


def setting(key: str, default: str = "") -> str:
    if "settings" not in st.session_state:
        st.session_state["settings"] = learner().settings()
    return str(st.session_state["settings"].get(key, default))


def set_setting(key: str, value: str) -> None:
    learner().set_setting(key, value)
    refresh()


def rules(game: Game) -> Rules:
    """The rules in force for a game: its basic preset until the learner changes them."""
    with suppress(MalformedError):
        if (saved := parse_rules(setting(f"rules.{game}", game))).game is game:
            return saved
    return rules_for(game)


def set_rules(new: Rules) -> None:
    set_setting(f"rules.{new.game}", rules_text(new))


def deck(game: Game) -> Deck:
    saved = setting(f"deck.{game}")
    return Deck(saved) if saved in tuple(Deck) else Deck.STANDARD


def set_deck(game: Game, new: Deck) -> None:
    set_setting(f"deck.{game}", new)


def last_game() -> Game | None:
    saved = setting("last_game")
    return Game(saved) if saved in tuple(Game) else None
