"""/settings: one game's presets, its deck, and each house rule as a question."""

import streamlit as st

from activities.address import Address, Route
from activities.house_rules import differences
from activities.rule_names import preset_of
from activities.visitor import Visitor
from engine.rules import nearest_preset, rules_for
from ui import page
from ui.settings import choices, offer, questions
from words.message import Message


def show(address: Address, visitor: Visitor) -> None:
    game = visitor.game_at(address)
    rules, voice = visitor.rules(game), visitor.voice_for(game)
    page.header(Message("House rules and cards"), rules, Address(Route.SETTINGS), voice)
    with st.container(key="settings-offer"):
        offer.show(address, visitor)
    page.draw("settings/in_force.html", voice, preset=preset_of(rules))
    choices.presets(game, visitor)
    page.draw("settings/cards_heading.html", voice)
    choices.decks(game, visitor)
    page.draw("settings/questions_heading.html", voice)
    questions.show(game, visitor)
    nearest, _ = nearest_preset(rules)
    own_rules = differences(rules, rules_for(game, nearest))
    page.draw("settings/share.html", voice, rules=rules, nearest=nearest, differences=own_rules)
