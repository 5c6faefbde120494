"""The reply to one of Streamlit's own buttons, whose callback comes before the run that draws the page."""

import secrets
from dataclasses import dataclass

import streamlit as st

from activities.scene import Tone
from ui.page import draw_html
from ui.templating import render
from words.message import Message
from words.voice import Voice


@dataclass(frozen=True)
class ButtonReply:
    text: Message
    tone: Tone = "plain"
    listed: tuple[Message, ...] = ()
    remarks: tuple[Message, ...] = ()
    asks: str = ""
    """The id of a question, whose controls the page draws under the reply."""
    lasts: bool = False
    """It stays until the next reply. Otherwise it is shown for one run."""


def give(key: str, reply: ButtonReply) -> None:
    st.session_state[f"{key}.reply"] = reply, f"note-{secrets.token_hex(4)}", True


def show(key: str, voice: Voice) -> ButtonReply | None:
    """Draw the waiting reply, if there is one. A new one takes the focus, since the button that had it may be gone."""
    if not (waiting := st.session_state.pop(f"{key}.reply", None)):
        return None
    reply: ButtonReply = waiting[0]
    _, element_id, is_new = waiting
    if reply.lasts:
        st.session_state[f"{key}.reply"] = reply, element_id, False
    draw_html(render("reply.html", voice, reply=reply, id=element_id, take_focus=is_new), scripts=is_new)
    return reply
