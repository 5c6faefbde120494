"""Whoever is looking at the page, and the storage that is theirs."""

import logging
import threading
from random import Random
from time import monotonic

import streamlit as st

from activities.visitor import Visitor
from coach.searcher import default_searcher
from progress.database import Database, configured_url
from progress.learner import Learner
from progress.problems import Problem, StorageError
from ui.cookie import visitor_id
from words.render import speech

log = logging.getLogger("atout")

_RETRY_SECONDS = 5
_opening = threading.Lock()
_databases: dict[str, Database] = {}
_failures: dict[str, tuple[float, Problem]] = {}


def current_visitor() -> Visitor:
    """This tab's visitor. If nothing can be saved, their learner works in memory and names its `problem`."""
    if "visitor" not in st.session_state:
        st.session_state["visitor"] = Visitor(_learner(), default_searcher(), Random())
    visitor: Visitor = st.session_state["visitor"]
    return visitor


def unreported_problem(visitor: Visitor) -> Problem | None:
    """Why progress is not being saved. It is given once to each tab, so show it."""
    if visitor.learner.problem is None or st.session_state.get("visitor.warned"):
        return None
    st.session_state["visitor.warned"] = True
    return visitor.learner.problem


def forget_session() -> None:
    """Drop all that this tab has cached, after an import or a deletion has changed what it was built from."""
    for key in st.session_state.keys() - {"visitor", "visitor.warned"}:
        del st.session_state[key]
    current_visitor().refresh()


def _learner() -> Learner:
    if not (name := visitor_id(st.context.cookies)):
        return Learner(problem=Problem.COOKIES)
    storage = _database(configured_url())
    return Learner(problem=storage) if isinstance(storage, Problem) else Learner(storage, name)


def _database(url: str) -> Database | Problem:
    """The process's one pool. A failure is remembered for a moment, so that visitors do not queue up to time out."""
    with _opening:
        if url in _failures and monotonic() < _failures[url][0]:
            return _failures[url][1]
        if url not in _databases:
            try:
                _databases[url] = Database.open(url)
            except StorageError as error:
                place = url if url.startswith("sqlite") else "ATOUT_DATABASE_URL"
                log.error("Progress is not being saved in %s: %s. %s", place, error, speech(error.problem.message))
                _failures[url] = monotonic() + _RETRY_SECONDS, error.problem
                return error.problem
        return _databases[url]
