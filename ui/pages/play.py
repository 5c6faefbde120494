"""/play: a match, a rehearsal or a review on the card table, or a match's menu."""

import streamlit as st

from activities.address import Address, Route, address, href
from activities.match.guided import GuidedMatch
from activities.match.menu import open_menu
from activities.match.opening import open_match
from activities.match.past_rehearsal import PastRehearsal
from activities.match.rehearsal import Rehearsal
from activities.match.tools import MENU
from activities.visitor import Visitor
from ui import page
from ui.panel import Panel
from ui.review import page as review
from ui.runner import run
from ui.table.surface import CardTable
from words.message import Link, Message
from words.voice import Voice


def show(address: Address, visitor: Visitor) -> None:
    if address.text("review") is not None:
        review.show(address, visitor)
        return
    if address.text("view") == MENU:
        menu = open_menu(address, visitor)
        _heading(menu.match, visitor.voice_for(menu.match.saved.game))
        run("match-menu", menu, visitor, Panel("play/menu.html"))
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
    if isinstance(activity, PastRehearsal):
        title = Message("A past rehearsal of {game}", game=game)
    elif isinstance(activity, Rehearsal):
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
    elif activity.saved.match.rules != visitor.rules(game) and not isinstance(activity, PastRehearsal):
        _aside(Message("This game keeps the rules that it began with. Your new ones apply to the next."), voice)
    if guided:
        offer = Message("Want to know if you can manage without help? <rehearsal>Try a rehearsal</rehearsal>.")
        _aside(offer.filled(rehearsal=Link(href(Route.PLAY, game=game, mode="rehearsal"))), voice)


def _aside(text: Message, voice: Voice) -> None:
    page.draw("play/aside.html", voice, text=text)
