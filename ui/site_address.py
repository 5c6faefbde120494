"""Where the site is, as a browser sees it through any proxy."""

import streamlit as st
from starlette.requests import HTTPConnection


def path_prefix() -> str:
    """Such as "/cards", or "" for a site at the root."""
    prefix = st.get_option("server.baseUrlPath").strip("/")
    return f"/{prefix}" if prefix else ""


def is_https(request: HTTPConnection) -> bool:
    forwarded = request.headers.get("x-forwarded-proto", "").split(",")[0].strip().lower()
    return "https" in (request.scope["scheme"], forwarded)


def whole_address(request: HTTPConnection, href: str) -> str:
    """`href` begins with "./"."""
    scheme = "https" if is_https(request) else "http"
    return f"{scheme}://{request.url.netloc}{path_prefix()}{href.removeprefix('.')}"
