"""/play: a match, a rehearsal or a review on the card table, framed by its few settings."""

from collections.abc import Mapping
from typing import TypeVar

import streamlit as st

from activities import settings
from activities.address import Address, Route, address, href
from activities.match.guided import GuidedMatch
from activities.match.opening import open_match
from activities.match.rehearsal import Rehearsal
from activities.match.sharing import keep_pasted_record
from activities.settings import Pace, Setting
from activities.visitor import Visitor
from coach.advice import Level
from engine.cards import MalformedError
from ui import page
from ui.adapter import location
from ui.review import page as review
from ui.runner import run
from ui.table.surface import CardTable
from words.message import Link, Message, in_context
from words.render import speech
from words.voice import Voice

Option = TypeVar("Option", Level, Pace)

_LEVELS = {
    Level.BEGINNER: in_context("level of the bots", "Beginner"),
    Level.STEADY: in_context("level of the bots", "Steady"),
    Level.EXPERT: in_context("level of the bots", "Expert"),
}
_PACES = {
    Pace.RELAXED: in_context("pace", "Relaxed"),
    Pace.NORMAL: in_context("pace", "Normal"),
    Pace.QUICK: in_context("pace", "Quick"),
}


def show(address: Address, visitor: Visitor) -> None:
    if address.text("review") is not None:
        review.show(address, visitor)
        return
    opened = open_match(address, visitor)
    rules, voice = opened.saved.match.rules, visitor.voice_for(opened.saved.game)

    def follow_the_rules(activity: GuidedMatch | Rehearsal) -> None:
        """The heading names the rules, and lies outside the fragment that a tap reruns."""
        if activity.saved.match.rules != rules:
            st.rerun()

    _heading(opened, voice)
    run("table", opened, visitor, CardTable(), below=follow_the_rules)
    _footer(opened, visitor, voice)


def _heading(activity: GuidedMatch | Rehearsal, voice: Voice) -> None:
    rules, game = activity.saved.match.rules, activity.saved.game
    if isinstance(activity, Rehearsal):
        title = Message("Rehearsal: {game}", game=game)
    elif not activity.origin:
        page.header(Message("Play {game}", game=game), rules, address(Route.PLAY), voice, compact=True)
        return
    elif activity.address.text("deal") is not None:
        title = Message("A shared game of {game}", game=game)
    else:
        title = Message("A recorded game of {game}", game=game)
    page.subheader(title, rules, address(Route.PLAY, game=game), voice)


def _footer(activity: GuidedMatch | Rehearsal, visitor: Visitor, voice: Voice) -> None:
    game, guided = activity.saved.game, isinstance(activity, GuidedMatch)
    if isinstance(activity, GuidedMatch) and activity.origin:
        own = Link(href(Route.PLAY, game=game))
        _aside(Message("Your own match is safe: <own>go back to it</own>.", own=own), voice)
    elif activity.saved.match.rules != visitor.rules(game):
        _aside(Message("This game keeps the rules that it began with. Your new ones apply to the next."), voice)
    with st.expander(speech(Message("Players, pace and records"), voice)):
        _choice(settings.LEVEL, Message("The other players, and your hints"), _LEVELS, visitor, voice)
        _choice(settings.PACE, Message("Pace"), _PACES, visitor, voice)
        if guided:
            how = Message("To share this game or copy its record, tap **Match** under the table, and then **Share**.")
            _aside(how, voice)
        _paste_form(visitor, voice)
    if guided:
        offer = Message("Want to know if you can manage without help? <rehearsal>Try a rehearsal</rehearsal>.")
        _aside(offer.filled(rehearsal=Link(href(Route.PLAY, game=game, mode="rehearsal"))), voice)


def _aside(text: Message, voice: Voice) -> None:
    page.draw("play/aside.html", voice, text=text)


def _choice(
    setting: Setting[Option], label: Message, names: Mapping[Option, Message], visitor: Visitor, voice: Voice
) -> None:
    widget = f"play.{setting.key}"
    st.session_state[widget] = setting.write(visitor.get(setting))
    labels = {setting.write(option): speech(name, voice) for option, name in names.items()}

    def save() -> None:
        visitor.set(setting, setting.read(st.session_state[widget]))

    st.segmented_control(
        speech(label, voice), labels, format_func=labels.__getitem__, key=widget, on_change=save, required=True
    )


def _paste_form(visitor: Visitor, voice: Voice) -> None:
    with st.form("paste", border=False):
        text = st.text_area(speech(Message("Paste a game record"), voice), placeholder="atout 1")
        if not st.form_submit_button(speech(Message("Open the record"), voice)):
            return
        try:
            pasted = keep_pasted_record(text, visitor)
        except MalformedError as error:
            page.draw("play/refusal.html", voice, cause=error.message)
        else:
            location.push(pasted)
            st.rerun()
