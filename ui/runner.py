"""The one runner: it gives an activity the taps that the browser has sent, and draws its scene.

    run("lesson", open_lesson(address, visitor), visitor, CardTable())

A whole run of the page opens the activity anew. A tap reruns only the runner's fragment.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

import streamlit as st

from activities.activity import Activity, Tap
from activities.address import Address
from activities.visitor import Visitor
from ui import page
from ui.adapter import location

ActivityT = TypeVar("ActivityT", bound=Activity[Any])
ActivityT_contra = TypeVar("ActivityT_contra", bound=Activity[Any], contravariant=True)


@dataclass(frozen=True)
class Drawing:
    """What a surface needs to know beside the activity."""

    key: str
    visitor: Visitor
    is_news: bool
    """The activity has just been opened or tapped, and is not merely drawn again."""
    address: Address | None
    """To put in place of the browser's own."""


class Surface(Protocol[ActivityT_contra]):
    """A component on which activities are shown: the card table, or a panel of forms."""

    def taps(self, key: str, position: str) -> Iterator[Tap]:
        """The taps that have not been dealt with, in order."""

    def draw(self, activity: ActivityT_contra, drawing: Drawing) -> None: ...


@dataclass
class Running(Generic[ActivityT]):
    """The activity that a tab is showing. Whatever else on the page moves it on replaces `activity`."""

    activity: ActivityT
    followed: Address
    """The activity's address when the browser's was last brought up to date."""
    replacement: Address | None = None
    """It is sent with every drawing, since Streamlit may drop any one of them."""
    drawn: bool = False


def run(
    key: str,
    opened: ActivityT,
    visitor: Visitor,
    surface: Surface[ActivityT],
    *,
    above: Callable[[ActivityT], None] | None = None,
    below: Callable[[ActivityT], None] | None = None,
) -> Running[ActivityT]:
    """`above` and `below` draw whatever else must follow each tap, such as a heading or a progress bar."""
    running: Running[ActivityT] | None = st.session_state.get(f"{key}.running")
    # At the same position the session's copy is the better one, since it still has the reply to the last tap.
    if running is None or running.activity.position != opened.position:
        running = st.session_state[f"{key}.running"] = Running(opened, opened.address)
    _fragment(key, running, visitor, surface, above, below)
    return running


def last_shown(key: str) -> object:
    """The activity that this tab last ran under `key`, or None. It may hold slow work that need not be done again."""
    running = st.session_state.get(f"{key}.running")
    return running and running.activity


@st.fragment
def _fragment(
    key: str,
    running: Running[ActivityT],
    visitor: Visitor,
    surface: Surface[ActivityT],
    above: Callable[[ActivityT], None] | None,
    below: Callable[[ActivityT], None] | None,
) -> None:
    for tap in surface.taps(key, running.activity.position):
        if (after := running.activity.tapped(tap)) is not running.activity:
            running.activity, running.drawn = after, False
    activity = running.activity
    if (address := activity.address) != running.followed:
        running.replacement, running.followed = _follow(key, running.followed, address), address
    if above:
        above(activity)
    surface.draw(activity, Drawing(key, visitor, not running.drawn, running.replacement))
    running.drawn = True
    if below:
        below(activity)
    page.storage_notice(visitor)


def _follow(key: str, before: Address, after: Address) -> Address | None:
    """Bring the browser's address up to date. Returns it if the component must do that, so as to leave Back alone."""
    if after.is_new_screen(before):
        location.push(after)
        return None
    location.note_replaced(key, after)
    return after
