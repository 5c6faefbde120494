"""The one runner: it gives an activity the taps that the browser has sent, and draws its scene.

    run("lesson", open_lesson(address, visitor), visitor, CardTable())

A whole run of the page opens the activity anew. A tap reruns only the runner's fragment.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

import streamlit as st

from activities.activity import Activity
from activities.address import Address
from activities.visitor import Visitor
from ui import page
from ui.adapter import location
from ui.taps import Inbox, SentTap, UnreadableTap, fingerprint

ActivityT = TypeVar("ActivityT", bound=Activity[Any])
ActivityT_contra = TypeVar("ActivityT_contra", bound=Activity[Any], contravariant=True)


@dataclass(frozen=True)
class Drawing:
    """What a surface needs to know beside the activity."""

    key: str
    visitor: Visitor
    is_news: bool
    """The activity has just been opened or tapped, and is not merely drawn again."""
    receipt: Mapping[str, object]
    """For ui/static/taps.js: which taps have been dealt with, and any address to put in place of the browser's own."""


class Surface(Protocol[ActivityT_contra]):
    """A component on which activities are shown: the card table, or a panel of forms."""

    @property
    def binds_taps(self) -> bool:
        """Whether a tap holds only at the position at which it was made."""

    def draw(self, activity: ActivityT_contra, drawing: Drawing) -> None: ...


@dataclass
class Running(Generic[ActivityT]):
    """The activity that a tab is showing. Whatever else on the page moves it on replaces `activity`."""

    activity: ActivityT
    followed: Address
    """The activity's address when the browser's was last brought up to date."""
    inbox: Inbox = field(default_factory=Inbox)
    earlier: "Running[ActivityT] | None" = None
    """The one whose place this has taken, until the next tap shows whether the browser had heard its last answer."""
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
    if page.is_collecting():
        if above:
            above(opened)
        raise page.NeedsSessionError(surface)
    running = st.session_state[f"{key}.running"] = _resumed(st.session_state.get(f"{key}.running"), opened)
    running.inbox.note_whole_run()
    _fragment(key, running, visitor, surface, above, below)
    return running


def last_shown(key: str) -> object:
    """The activity that this tab last ran under `key`, or None. It may hold slow work that need not be done again."""
    running = st.session_state.get(f"{key}.running")
    return running and running.activity


def _resumed(running: Running[ActivityT] | None, opened: ActivityT) -> Running[ActivityT]:
    if running is None:
        return Running(opened, opened.address)
    # At the same position the session's copy is the better one, since it still has the reply to the last tap.
    if running.activity.position == opened.position:
        running.followed = opened.address
        return running
    running.inbox.rename()
    running.earlier = None
    return Running(opened, opened.address, running.inbox, earlier=running)


@st.fragment
def _fragment(
    key: str,
    running: Running[ActivityT],
    visitor: Visitor,
    surface: Surface[ActivityT],
    above: Callable[[ActivityT], None] | None,
    below: Callable[[ActivityT], None] | None,
) -> None:
    taps = running.inbox.unanswered(key)
    with running.inbox.lock:
        for tap in taps:
            _deal_with(tap, running, surface)
    activity = running.activity
    if (address := activity.address) != running.followed:
        running.replacement, running.followed = _follow(key, running.followed, address), address
    if above:
        above(activity)
    receipt = running.inbox.receipt(taps, activity.position)
    receipt["address"] = running.replacement.href if running.replacement else ""
    surface.draw(activity, Drawing(key, visitor, not running.drawn, receipt))
    running.drawn = True
    if below:
        below(activity)
    page.storage_notice(visitor)


def _deal_with(sent: SentTap | UnreadableTap, running: Running[ActivityT], surface: Surface[ActivityT]) -> None:
    before, earlier, running.earlier = running.activity, running.earlier, None
    if sent.id not in running.inbox.outcomes:
        after = _tapped(before, sent, surface) if isinstance(sent, SentTap) else None
        running.inbox.note(sent.id, taken=after is not None)
    elif earlier and isinstance(sent, SentTap) and sent.at == fingerprint(before.position):
        # Only the answer was lost, and the page has been opened again at the address from before the tap.
        after = earlier.activity
    else:
        return
    if after is not None and after is not before:
        running.activity, running.drawn = after, False


def _tapped(activity: ActivityT, sent: SentTap, surface: Surface[ActivityT]) -> ActivityT | None:
    """None if the tap can no longer be applied."""
    if not surface.binds_taps:
        return activity.tapped(sent.tap)
    return activity.tapped(sent.tap) if sent.at == fingerprint(activity.position) else None


def _follow(key: str, before: Address, after: Address) -> Address | None:
    """Bring the browser's address up to date. Returns it if the component must do that, so as to leave Back alone."""
    if after.is_new_screen(before):
        location.push(after)
        return None
    location.note_replaced(key, after)
    return after
