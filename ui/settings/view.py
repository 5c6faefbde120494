"""The settings of one game: its presets, its deck, and each house rule as a question."""

from collections.abc import Callable
from functools import partial
from html import escape

import streamlit as st

from engine.cards import cards
from engine.rules import (
    OPTIONS,
    PRESETS,
    Game,
    OptionValue,
    Rules,
    nearest_preset,
    rules_for,
    with_options,
)
from lessons.reference.options import options
from ui import page, prefs
from ui.links import rule_href, share
from ui.settings import shared
from ui.text import cards_html, html, spoken
from words.voice import Deck

_DECKS = {
    Deck.STANDARD: ("Standard", "Red and black"),
    Deck.FRENCH: ("French", "Marked 1, R, D and V"),
    Deck.FOUR_COLOUR: ("Four-colour", "A colour for each suit"),
    Deck.HUNGARIAN: ("Hungarian", "The usual cards for bela"),
}
_PRESETS = {"basic": "The rules of the beginners' guides. Start here.", "club": "What experienced players expect."}
_SAMPLE = cards("AH KS QD JC")


def show(game: Game) -> None:
    rules, deck = prefs.rules(game), prefs.deck(game)
    page.header("settings", "House rules and cards", rules)
    with st.container(key="settings-offer"):
        shared.offer()
    st.html(
        '<p class="quiet">Changes are saved at once, and apply to the whole site. '
        "A game that you have started keeps the rules that it began with.</p>"
        f"<h2>You play by {page.rules_name(rules).lower()}</h2>"
    )
    _presets(rules, deck)
    st.html("<h2>Cards</h2>")
    with st.container(key="decks", horizontal=True):
        for one, (name, remark) in _DECKS.items():
            if one is not Deck.HUNGARIAN or game is Game.BELA:
                picture = f'{cards_html(_SAMPLE, one)}<p class="quiet">{remark}</p>'
                _choice(one, name, picture, one is deck, partial(prefs.set_deck, game, one))
    st.html("<h2>How does your table play?</h2><p>Ask these questions before a real game, and answer them here.</p>")
    with st.container(key="questions"):
        for name in OPTIONS[game]:
            _question(name, rules, deck)
    st.html(
        f"{_own_rules(rules, deck)}<h2>Share these rules</h2><p>Teaching someone? Send them this link. "
        f"It shows how your rules for {game.label} differ from theirs, and asks before it changes anything.</p>"
        f"<p>{share(shared.address(rules))}</p>"
    )


def _choice(key: str, label: str, body: str, chosen: bool, choose: Callable[[], None]) -> None:
    """A box that is one large button."""
    with st.container(key=f"choice-{key}"):
        st.button(
            f"{label} (in use)" if chosen else label,
            key=f"use-{key}",
            type="primary" if chosen else "secondary",
            on_click=choose,
            width="stretch",
        )
        st.html(body)


def _presets(rules: Rules, deck: Deck) -> None:
    presets = {preset: rules_for(rules.game, preset) for preset in PRESETS}
    with st.container(key="presets", horizontal=True):
        for (preset, these), other in zip(presets.items(), reversed(presets.values()), strict=True):
            body = f"<p>{_PRESETS[preset]}</p>{shared.differences(these, other, deck)}"
            _choice(preset, f"{preset.title()} rules", body, these == rules, partial(shared.replace_rules, these))
    with st.container(key="bring-back"):
        if (replaced := st.session_state.get(f"replaced.{rules.game}", rules)) != rules:
            st.button("Bring back my house rules", key="restore", on_click=prefs.set_rules, args=(replaced,))


def _own_rules(rules: Rules, deck: Deck) -> str:
    """This stands below the questions, so that they do not move under a finger as it grows."""
    nearest, changes = nearest_preset(rules)
    own = shared.differences(rules, rules_for(rules.game, nearest), deck)
    summary = f'<div class="note own-rules"><p><b>Your house rules</b> are the {nearest} rules, except:</p>{own}</div>'
    return summary if changes else ""


def _question(name: str, rules: Rules, deck: Deck) -> None:
    game, option = rules.game, options()[name]
    key, values, question = f"option.{game}.{name}", OPTIONS[game][name], spoken(option.question, deck)
    # What is saved wins over what the widget remembers: a preset, or another tab, may have changed it.
    if st.session_state.get(key) != getattr(rules, name):
        st.session_state[key] = getattr(rules, name)
    save = partial(_answer, game, name, key)
    address = escape(rule_href(game, option.rule))
    more = f'<a href="{address}" aria-label="Read the rule: {option.label}">Read the rule</a>'
    with st.container(key=f"question-{name}"):
        st.html(f'<h3>{html(option.question, deck)}</h3><p class="quiet">{html(option.example, deck)} {more}</p>')
        if isinstance(values, range):
            least, most = values[0], values[-1]
            st.number_input(question, least, most, step=100, key=key, on_change=save, label_visibility="collapsed")
            st.html(f'<p class="quiet">From {least} to {most:,}.</p>')
        else:
            label = partial(_label, game, name, deck)
            answers = option.in_order(values)
            st.radio(question, answers, format_func=label, key=key, on_change=save, label_visibility="collapsed")


def _label(game: Game, name: str, deck: Deck, value: OptionValue) -> str:
    """An answer, and the presets that give it."""
    presets = " and ".join(preset for preset in PRESETS if getattr(rules_for(game, preset), name) == value)
    return spoken(options()[name].answer(value).short, deck) + f" *({presets})*" * bool(presets)


def _answer(game: Game, name: str, key: str) -> None:
    if (value := st.session_state[key]) is not None:
        st.session_state.pop(f"replaced.{game}", None)
        prefs.set_rules(with_options(shared.saved_rules(game), {name: value}))
