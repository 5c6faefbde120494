"""Mounting a script as a Streamlit component, and reading what it has sent."""

import json
from collections.abc import Callable
from functools import cache

import streamlit as st

# From the page's own site.js, so that a tab which outlives an upgrade does not run two copies of the scripts.
_LOADER = """const {{ scripts }} = await import(document.querySelector('script[src$="/site.js"]').src);
export default scripts["{}"].default;"""


def mount(key: str, script: str, data: object) -> None:
    """Draw the component `key`, whose default export in the static file `script` is given `data` as JSON bytes.

    site.js must import `script`.
    """
    # Bytes, because a dict would make Streamlit import pandas.
    encoded = json.dumps(data, separators=(",", ":"), check_circular=False).encode()
    _component(script)(key=key, data=encoded, on_sent_change=_keep)


def sent_by(key: str) -> object:
    """The last value that the component sent, unchecked, or None.

    It is state and not a trigger, since racing triggers are doubled or lost. So it comes again on every run, even
    after a restart of the server.
    """
    return (st.session_state.get(key) or {}).get("sent")


def is_mounted(key: str) -> bool:
    """Whether the last run drew the component."""
    return key in st.session_state


@cache
def _component(script: str) -> Callable[..., object]:
    name = script.rpartition("/")[2].removesuffix(".js")
    return st.components.v2.component(name, js=_LOADER.format(script), isolate_styles=False)


def _keep() -> None:
    """Streamlit keeps only the state that has a callback."""
