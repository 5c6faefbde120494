"""Whoever is looking at the page, and the storage that is theirs."""

import threading
from collections.abc import Mapping
from datetime import timedelta
from random import Random

import streamlit as st
from cachetools import cached

from activities.visitor import Visitor
from coach.searcher import Searcher
from progress.database import Database, configured_url
from progress.learner import Learner
from progress.problems import Problem
from ui.adapter.location import linked_language
from ui.cookie import visitor_id
from words.language_choice import browser_language, language_named

_PATIENCE_SECONDS = 2


def admit_visitor(searcher: Searcher) -> None:
    """Give this tab its visitor, unless it has one, and their language for this run."""
    if "visitor" not in st.session_state:
        st.session_state["visitor"] = Visitor(learner_for(st.context.cookies), searcher, Random(), _utc_offset())
    note_languages(current_visitor(), st.context.headers, linked_language())


def note_languages(visitor: Visitor, headers: Mapping[str, str], linked: str) -> None:
    """Tell the visitor which languages their browser and their address ask for."""
    visitor.browser_language = browser_language(headers.get("accept-language", ""))
    visitor.link_language = language_named(linked)


def current_visitor() -> Visitor:
    """This tab's visitor. If nothing can be saved, their learner holds the work and names its `problem`."""
    visitor: Visitor = st.session_state["visitor"]
    return visitor


def forget_session() -> None:
    """Drop all that this tab has cached, after an import or a deletion has changed what it was built from."""
    for key in st.session_state.keys() - {"visitor"}:
        del st.session_state[key]
    current_visitor().refresh()


def learner_for(cookies: Mapping[str, str]) -> Learner:
    """The learner whose browser sent these cookies. It needs no Streamlit session, and may wait for the database."""
    name = visitor_id(cookies)
    return Learner(_database(configured_url()), name or "", None if name else Problem.COOKIES)


def _utc_offset() -> timedelta:
    """A browser counts the minutes from its own time to UTC. One that is out of all range is not believed."""
    minutes = st.context.timezone_offset or 0
    return timedelta(minutes=-minutes if abs(minutes) < 24 * 60 else 0)


@cached({}, condition=threading.Condition())
def _database(url: str) -> Database:
    """The process's one pool."""
    return Database(url, _PATIENCE_SECONDS)
