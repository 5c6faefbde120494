"""Drawing on a page: a template, the heading, and the notice that nothing is being saved."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic_ns

import streamlit as st
from markupsafe import Markup

from activities.address import Address
from activities.visitor import Visitor
from engine.rules import Rules
from ui.storage_notice import THIS_PROCESS, notice_for
from ui.templating import render
from words.message import Message
from words.voice import Voice

_PROSE = Markup('<div class="prose">{}</div>')
_MARKER = Markup('<div class="storage-marker" hidden data-time="{}">{}</div>')

_collected: ContextVar[list[Markup] | None] = ContextVar("collected", default=None)


class NeedsSessionError(Exception):
    """A page that is being collected has come to an activity, which only a Streamlit session can run."""

    def __init__(self, surface: object) -> None:
        self.surface = surface


@contextmanager
def collecting() -> Iterator[list[Markup]]:
    """Within it, what is drawn goes to this list and not to Streamlit."""
    parts: list[Markup] = []
    outer = _collected.set(parts)
    try:
        yield parts
    finally:
        _collected.reset(outer)


def is_collecting() -> bool:
    return _collected.get() is not None


def draw(template: str, voice: Voice, /, **values: object) -> None:
    draw_html(render(template, voice, **values))


def draw_html(html: Markup, *, scripts: bool = False) -> None:
    """For HTML that has been rendered already, such as the cached rule book."""
    if (parts := _collected.get()) is None:
        st.html(_PROSE.format(html), unsafe_allow_javascript=scripts)
    else:
        parts.append(_PROSE.format(html))


def header(title: Message, rules: Rules, tabs: Address, voice: Voice, *, compact: bool = False) -> None:
    """The page's heading, a link to `tabs` for each game, and the name of `rules`.

    `compact` shows the heading to screen readers only, to leave a phone's screen to the card table.
    """
    draw("header.html", voice, title=title, rules=rules, tabs=tabs, compact=compact)


def subheader(title: Message, rules: Rules, back: Address, voice: Voice) -> None:
    """One slim row for a page within a page, such as a lesson: a link back, the heading, and the name of `rules`."""
    draw("subheader.html", voice, title=title, rules=rules, back=back)


def storage_notice(visitor: Visitor) -> None:
    """Hand any news about saving to the bar at the top of the window. The time makes the same news arrive again."""
    if notice := notice_for(visitor.learner):
        html = render("storage_notice.html", visitor.voice(), notice=notice, process=THIS_PROCESS)
        st.html(_MARKER.format(monotonic_ns(), html))
