"""The presets and the decks, each as a box that is one large button."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from activities import settings
from activities.house_rules import decks_for, differences, replace_rules, rules_to_bring_back
from activities.rule_names import PRESET_NAMES
from activities.visitor import Visitor
from engine.cards import cards
from engine.rules import PRESETS, Game, rules_for
from ui import page
from words.message import Message, in_context
from words.render import speech
from words.rows import row_of
from words.voice import Deck, Voice

_DECKS = {
    Deck.STANDARD: (in_context("deck", "Standard"), Message("Red and black")),
    Deck.FRENCH: (in_context("deck", "French"), Message("Marked 1, R, D and V")),
    Deck.FOUR_COLOUR: (in_context("deck", "Four-colour"), Message("A colour for each suit")),
    Deck.HUNGARIAN: (in_context("deck", "Hungarian"), Message("The usual cards for bela")),
}
_PRESETS = {
    "basic": Message("The rules of the beginners' guides. Start here."),
    "club": Message("What experienced players expect."),
}
_SAMPLE = row_of(cards("AH KS QD JC"))


def presets(game: Game, visitor: Visitor) -> None:
    voice = visitor.voice_for(game)
    with st.container(key="presets", horizontal=True):
        for preset, other in zip(PRESETS, reversed(PRESETS), strict=True):
            these = rules_for(game, preset)
            with st.container(key=f"choice-{preset}"):
                choose = partial(replace_rules, visitor, these)
                _button(preset, PRESET_NAMES[preset], these == visitor.rules(game), choose, voice)
                differing = differences(these, rules_for(game, other))
                page.draw("settings/preset.html", voice, about=_PRESETS[preset], differences=differing)
    with st.container(key="bring-back"):
        if replaced := rules_to_bring_back(visitor, game):
            label = speech(Message("Bring back my house rules"), voice)
            st.button(label, key="restore", on_click=visitor.set, args=(settings.rules_of(game), replaced))


def decks(game: Game, visitor: Visitor) -> None:
    with st.container(key="decks", horizontal=True):
        for deck in decks_for(game):
            name, remark = _DECKS[deck]
            with st.container(key=f"choice-{deck}"):
                choose = partial(visitor.set, settings.deck_of(game), deck)
                _button(deck, name, deck is visitor.deck(game), choose, visitor.voice())
                page.draw("settings/deck.html", visitor.voice(deck), sample=_SAMPLE, remark=remark)


def _button(key: str, name: Message, chosen: bool, choose: Callable[[], None], voice: Voice) -> None:
    label = speech(Message("{name} (in use)", name=name) if chosen else name, voice)
    st.button(label, key=f"use-{key}", type="primary" if chosen else "secondary", on_click=choose, width="stretch")
