"""/play: a match, a rehearsal or a review on the card table, or a match's menu."""

import streamlit as st

from activities.address import Address, Route
from activities.daily.playing import DailyGame
from activities.match.guided import GuidedMatch
from activities.match.menu import open_menu
from activities.match.opening import open_match
from activities.match.rehearsal import Rehearsal
from activities.match.tools import MENU
from activities.visitor import Visitor
from ui import page
from ui.panel import Panel
from ui.review import page as review
from ui.runner import run
from ui.table.surface import CardTable
from words.voice import Voice

_KEY = "table"
_PAUSE = 0.7
"""In seconds: how often the table looks for the expert's result in the deal of the day."""


def show(address: Address, visitor: Visitor) -> None:
    if address.opens_the_board:
        review.show(address, visitor)
        return
    if address.text("view") == MENU:
        menu = open_menu(address, visitor)
        _heading(menu.match, visitor.voice_for(menu.match.saved.game))
        run("match-menu", menu, visitor, Panel("play/menu.html"))
        return
    opened = open_match(address, visitor)
    rules, voice = opened.saved.match.rules, visitor.voice_for(opened.saved.game)

    def after_each_tap(activity: GuidedMatch | Rehearsal) -> None:
        # The heading names the rules, and lies outside the fragment that a tap reruns.
        if activity.saved.match.rules != rules:
            st.rerun()
        if isinstance(activity, DailyGame) and activity.awaits_the_expert:
            _await_the_expert(activity)

    _heading(opened, voice)
    run(_KEY, opened, visitor, CardTable(), below=after_each_tap)
    for footnote in opened.footnotes:
        page.draw("play/aside.html", voice, text=footnote)


@st.fragment(run_every=_PAUSE)
def _await_the_expert(game: DailyGame) -> None:
    """The table takes taps meanwhile. Only a run of the whole page redraws it, and stops this fragment's ticking."""
    if not game.awaits_the_expert:
        st.rerun()
    game.ask_the_expert()


def _heading(activity: GuidedMatch | Rehearsal, voice: Voice) -> None:
    rules = activity.saved.match.rules
    if activity.way_back:
        page.subheader(activity.heading, rules, activity.way_back, voice)
    else:
        page.header(activity.heading, rules, Address(Route.PLAY), voice, compact=True)
