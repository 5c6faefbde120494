"""House rules that arrive in a link. Nothing changes until the learner agrees."""

import streamlit as st

from activities.address import Address, Route, address
from activities.blocks import Note
from activities.house_rules import differences, replace_rules
from activities.visitor import Visitor
from engine.cards import MalformedError
from engine.rules import Game, Rules
from ui import page, reply
from ui.adapter import location
from ui.templating import block_html
from words.message import Message, sentences
from words.render import speech


def show(link: Address, visitor: Visitor) -> None:
    """Ask about the rules in the address, if there are any."""
    reply.show("offer", visitor.voice())
    try:
        offered = link.offered_rules
    except MalformedError as error:
        unreadable, safe = Message("The rules in this link cannot be read."), Message("Yours have not changed.")
        page.draw_html(block_html(Note(sentences(unreadable, error.message, safe), "bad"), visitor.voice()))
        return
    if offered is None:
        return
    game, voice = offered.game, visitor.voice_for(offered.game)
    if offered == visitor.rules(game):
        same = Message("The rules in this link are the ones that you already use for {game}.", game=game)
        page.draw_html(block_html(Note(same, "good"), voice))
        return
    with st.container(key="offer", border=True):
        page.draw("settings/offer.html", voice, game=game, differences=differences(offered, visitor.rules(game)))
        with st.container(horizontal=True):
            adopt, decline = speech(Message("Use these rules"), voice), speech(Message("Keep mine"), voice)
            st.button(adopt, key="adopt", type="primary", on_click=_adopt, args=(visitor, offered))
            st.button(decline, key="decline", on_click=_close, args=(game,))


def _adopt(visitor: Visitor, offered: Rules) -> None:
    replace_rules(visitor, offered)
    reply.give("offer", reply.ButtonReply(Message("These are now your rules for {game}.", game=offered.game), "good"))
    _close(offered.game)


def _close(game: Game) -> None:
    location.push(address(Route.SETTINGS, game=game))
