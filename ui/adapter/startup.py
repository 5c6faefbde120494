"""Saying where the site is, and opening it, with no request to any other host.

`st.App` never opens a browser. Streamlit's own welcome is switched off in .streamlit/config.toml, because it asks an
outside host for this machine's address.
"""

import socket
import threading
import webbrowser

import streamlit as st
from streamlit import net_util

_EVERY_ADDRESS = ("", "0.0.0.0", "::")


def forbid_address_lookups() -> None:
    """Streamlit would also make those lookups whenever a page of another origin opens a websocket."""
    for lookup in ("get_external_ip", "get_internal_ip"):
        getattr(net_util, lookup)  # Raises if Streamlit has renamed it.
        setattr(net_util, lookup, lambda: None)


def announce() -> None:
    """Call once the server has bound its port."""
    address = st.get_option("server.address") or ""
    own_url = _url("localhost" if address in _EVERY_ADDRESS else address)
    print(f"Atout is at {own_url}", flush=True)
    if address in _EVERY_ADDRESS:
        print(f"From another device, use this machine's name or address: {_url(socket.gethostname())}", flush=True)
    if not st.get_option("server.headless"):
        # In a thread, since some browsers return only when they are closed.
        threading.Thread(target=webbrowser.open, args=[own_url], name="browser", daemon=True).start()


def _url(host: str) -> str:
    bracketed = f"[{host}]" if ":" in host else host
    prefix = st.get_option("server.baseUrlPath").strip("/")
    root = f"http://{bracketed}:{st.get_option('server.port')}/"
    return f"{root}{prefix}/" if prefix else root
