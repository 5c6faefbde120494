"""Each house rule as a question."""

from functools import partial

import streamlit as st

from activities.house_rules import change_option
from activities.visitor import Visitor
from engine.rules import OPTIONS, PRESETS, Game, OptionValue, Preset, options_of, rules_for
from lessons.reference.options import options
from ui import page
from words.message import Message, in_context
from words.render import speech
from words.voice import Voice

_GIVEN_BY: dict[tuple[Preset, ...], Message] = {
    ("basic",): in_context("the presets that give an answer", "(basic)"),
    ("club",): in_context("the presets that give an answer", "(club)"),
    PRESETS: in_context("the presets that give an answer", "(basic and club)"),
}


def show(game: Game, visitor: Visitor) -> None:
    with st.container(key="questions"):
        for name in OPTIONS[game]:
            with st.container(key=f"question-{name}"):
                _question(game, name, visitor)


def _question(game: Game, name: str, visitor: Visitor) -> None:
    option, values, voice = options()[name], OPTIONS[game][name], visitor.voice_for(game)
    key, saved = f"option.{game}.{name}", options_of(visitor.rules(game))[name]
    # What is saved wins over what the widget remembers: a preset, or another tab, may have changed it.
    if st.session_state.get(key) != saved:
        st.session_state[key] = saved

    def save() -> None:
        if (value := st.session_state[key]) is not None:
            change_option(visitor, game, name, value)

    page.draw("settings/question.html", voice, game=game, option=option)
    question = speech(option.question, voice)
    if isinstance(values, range):
        least, most = values[0], values[-1]
        st.number_input(question, least, most, step=100, key=key, on_change=save, label_visibility="collapsed")
        page.draw("settings/limits.html", voice, least=least, most=most)
    else:
        answers, label = option.in_order(values), partial(_answer_markdown, game, name, voice)
        st.radio(question, answers, format_func=label, key=key, on_change=save, label_visibility="collapsed")


def _answer_markdown(game: Game, name: str, voice: Voice, value: OptionValue) -> str:
    """An answer, and the presets that give it."""
    answer = speech(options()[name].answer(value).short, voice)
    presets = tuple(preset for preset in PRESETS if options_of(rules_for(game, preset))[name] == value)
    return f"{answer} *{speech(_GIVEN_BY[presets], voice)}*" if presets else answer
