"""The saved data of whoever is looking at the page."""

import logging
import threading
from time import monotonic

import streamlit as st

from progress.database import Database, configured_url
from progress.learner import Learner
from progress.problems import Problem, StorageError
from ui.cookie import visitor_id

log = logging.getLogger("atout")

_RETRY_SECONDS = 5
_opening = threading.Lock()
_databases: dict[str, Database] = {}
_failures: dict[str, tuple[float, Problem]] = {}


def learner() -> Learner:
    """This tab's learner. If nothing can be saved it works in memory, and `notice` says so."""
    if "learner" not in st.session_state:
        visitor = visitor_id(st.context.cookies)
        storage = _database(configured_url()) if visitor else Problem.COOKIES
        st.session_state["learner"] = (
            Learner(problem=storage) if isinstance(storage, Problem) else Learner(storage, visitor or "")
        )
    current: Learner = st.session_state["learner"]
    return current


def notice() -> str | None:
    """Markdown saying that progress is not being saved, and why. It is given once to each tab, so show it."""
    problem = learner().problem
    if problem is None or st.session_state.get("learner_warned"):
        return None
    st.session_state["learner_warned"] = True
    return problem.message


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
                log.error("Progress is not being saved in %s: %s. %s", place, error, error.problem.value)
                _failures[url] = monotonic() + _RETRY_SECONDS, error.problem
                return error.problem
        return _databases[url]
