"""What Streamlit's own page would load. The site sends a page of its own, which starts Streamlit in the same way.

It leaves out Streamlit's style sheet, which only declares fonts. One of them is 375 kB of icons that no page shows.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import streamlit as st
from jinja2 import Environment, Template
from markupsafe import Markup

FOLDER = Path(st.__file__).parent / "static"

_ELEMENTS = ("Html", "BidiComponent")
"""The two kinds that the site draws. Streamlit would ask for the script of each only on meeting it."""
_IMPORTED = re.compile(r'(?:from|import)"\./([\w.-]+\.js)"')


class UnknownPageError(RuntimeError):
    """Streamlit's files no longer have the shape that is expected here."""


@dataclass(frozen=True)
class StreamlitFiles:
    """Addresses, relative to any page."""

    script: str
    later_scripts: tuple[str, ...]
    upright_font: str
    italic_font: str


@cache
def streamlit_files(folder: Path = FOLDER) -> StreamlitFiles:
    page = (folder / "index.html").read_text("utf-8")
    scripts = re.findall(r'<script type="module" crossorigin src="([^"]+)">', page)
    if len(scripts) != 1 or '<div id="root"></div>' not in page:
        raise UnknownPageError("index.html no longer has one script and an empty root.")
    later = [_only(folder, f"js/{element}.*.js") for element in _ELEMENTS]
    for address in later:  # It grows as it is read.
        imported = (f"./static/js/{name}" for name in _IMPORTED.findall((folder / address).read_text("utf-8")))
        later.extend(one for one in imported if one not in (*later, *scripts))
    fonts = (_only(folder, f"media/SourceSansVF-{style}.*.woff2") for style in ("Upright", "Italic"))
    return StreamlitFiles(scripts[0], tuple(later), *fonts)


def start_up_html() -> Markup:
    """For the `<head>`, after the site's own script."""
    host = {"allowedOrigins": list(st.get_option("client.allowedOrigins")), "useExternalAuthToken": False}
    return Markup(_start_up().render(files=streamlit_files(), host=host))


@cache
def _start_up() -> Template:
    return Environment(autoescape=True).from_string(Path(__file__).with_name("start_up.html").read_text("utf-8"))


def _only(folder: Path, pattern: str) -> str:
    found = list((folder / "static").glob(pattern))
    if len(found) != 1:
        raise UnknownPageError(f"{len(found)} files match {pattern}.")
    return f"./{found[0].relative_to(folder).as_posix()}"
