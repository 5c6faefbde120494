"""/play: a match, a rehearsal or a review on the card table, or a match's menu."""

import streamlit as st

from activities.address import ANALYSIS, Address, Route, address, href
from activities.daily.attempt import daily_address
from activities.daily.offers import other_day
from activities.daily.playing import DailyGame
from activities.match.guided import GuidedMatch
from activities.match.menu import open_menu
from activities.match.opening import open_match
from activities.match.past_rehearsal import PastRehearsal
from activities.match.rehearsal import Rehearsal
from activities.match.tools import MENU
from activities.preview import preview_of
from activities.visitor import Visitor
from ui import page
from ui.panel import Panel
from ui.review import page as review
from ui.runner import run
from ui.table.surface import CardTable
from words.message import Link, Message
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
    _footer(opened, visitor, voice)


@st.fragment(run_every=_PAUSE)
def _await_the_expert(game: DailyGame) -> None:
    """The table takes taps meanwhile. Only a run of the whole page redraws it, and stops this fragment's ticking."""
    if not game.awaits_the_expert:
        st.rerun()
    game.ask_the_expert()


def _heading(activity: GuidedMatch | Rehearsal, voice: Voice) -> None:
    rules, game = activity.saved.match.rules, activity.saved.game
    if isinstance(activity, PastRehearsal):
        title = Message("A past rehearsal of {game}", game=game)
    elif isinstance(activity, Rehearsal):
        title = Message("Rehearsal: {game}", game=game)
    elif isinstance(activity, DailyGame):
        title = preview_of(activity.address).heading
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
    own = Link(href(Route.PLAY, game=game))
    if isinstance(activity, DailyGame):
        if elsewhere := other_day(visitor, game, activity.saved.day):
            _aside(elsewhere, voice)
        _aside(Message("There is a new deal each day. For more cards, <own>play a match</own>.", own=own), voice)
        return
    if isinstance(activity, GuidedMatch) and activity.origin:
        board = Link(activity.base_address.changed(view=ANALYSIS).href)
        _aside(
            Message("To see what every card was worth, open this on the <board>analysis board</board>.", board=board),
            voice,
        )
        _aside(Message("Your own match is safe: <own>go back to it</own>.", own=own), voice)
    elif activity.saved.match.rules != visitor.rules(game) and not isinstance(activity, PastRehearsal):
        _aside(Message("This game keeps the rules that it began with. Your new ones apply to the next."), voice)
    if guided:
        offer = Message("Everyone gets the same cards in the <daily>deal of the day</daily>. Can you match the expert?")
        _aside(offer.filled(daily=Link(daily_address(game).href)), voice)
        offer = Message("Want to know if you can manage without help? <rehearsal>Try a rehearsal</rehearsal>.")
        _aside(offer.filled(rehearsal=Link(href(Route.PLAY, game=game, mode="rehearsal"))), voice)


def _aside(text: Message, voice: Voice) -> None:
    page.draw("play/aside.html", voice, text=text)
