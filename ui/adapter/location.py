"""The browser's address, which Streamlit knows only as it was when a link was last followed."""

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from activities.address import LANG, Address, Route
from ui.adapter.components import is_mounted

_REPLACED = "location.replaced"


def current_address(route: Route) -> Address:
    """A widget reruns the page with the address that was opened, though taps may have replaced it."""
    reported = Address.of(route, st.query_params.to_dict())
    key, opened, shown = st.session_state.get(_REPLACED, (None, None, None))
    if opened == reported and is_mounted(key) and not _follows_a_link():
        assert isinstance(shown, Address)
        return shown
    st.session_state.pop(_REPLACED, None)
    return reported


def linked_language() -> str:
    return st.query_params.get(LANG, "")


def note_replaced(key: str, address: Address) -> None:
    """Call when the component `key` is told to put `address` in place of the browser's own."""
    st.session_state[_REPLACED] = key, Address.of(address.route, st.query_params.to_dict()), address


def push(address: Address) -> None:
    """Go to another address of the same route, without a new run. Back returns from it."""
    st.session_state.pop(_REPLACED, None)
    language = {LANG: linked_language()} if linked_language() else {}
    st.query_params.from_dict(dict(address.query) | language)


def _follows_a_link() -> bool:
    """Whether a link, Back or a reconnection began this run. Streamlit then knows the true address."""
    context = get_script_run_ctx()
    return context is not None and context.is_history_navigation
