"""How a plain HTTP request reaches the tab that sent it, which may hold work that storage does not have."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

import streamlit as st

from progress.learner import Learner
from ui.cookie import visitor_id


@dataclass
class Tab:
    learner: Learner
    owner: str | None
    """The id of the visitor whose cookie it was opened with."""
    secret: str = field(default_factory=secrets.token_urlsafe)
    """Only the tab's own page is told it. It lasts as long as the session, and is never put in an address."""
    is_outdated: bool = False
    """An import or a deletion has changed what the session was built from."""


_tabs: WeakValueDictionary[str, Tab] = WeakValueDictionary()


def current_tab(learner: Learner) -> Tab:
    if "tab" not in st.session_state:
        new = Tab(learner, visitor_id(st.context.cookies))
        st.session_state["tab"] = _tabs[new.secret] = new
    tab: Tab = st.session_state["tab"]
    return tab


def tab_named(secret: str, cookies: Mapping[str, str]) -> Tab | None:
    """None if its session has ended or lives in another copy of the site, or if it is another visitor's."""
    tab = _tabs.get(secret)
    return tab if tab and tab.owner in (None, visitor_id(cookies)) else None
