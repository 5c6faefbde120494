"""Styles, scripts and card pictures, served under a prefix that changes whenever one of them does."""

import json
from functools import cache
from hashlib import sha256
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from engine.cards import Card, Suit
from ui.art import emblems
from ui.art.portraits import portraits_css
from ui.art.served import every_picture
from ui.bundle import bundle
from words.voice import Deck

_STATIC = Path(__file__).parent / "static"
_ADAPTER = Path(__file__).parent / "adapter"
_ART = Path(__file__).parent / "art"
_TYPES = {".css": "text/css", ".js": "text/javascript", ".png": "image/png", ".svg": "image/svg+xml"}


@cache
def _files() -> dict[str, str]:
    pictures = every_picture()
    sheets = sorted(_STATIC.rglob("*.css"), key=lambda path: (path.name != "site.css", "pages" in path.parts, path))
    styles = [path.read_text("utf-8") for path in (*sheets, _ADAPTER / "streamlit.css")]
    return pictures | {
        "site.js": _script(pictures),
        "site.css": "\n".join([portraits_css(), *styles]),
        "icon.svg": (_ART / "icon.svg").read_text("utf-8"),
    }


def _script(pictures: dict[str, str]) -> str:
    scripts = {path.relative_to(_STATIC).as_posix(): path.read_text("utf-8") for path in _STATIC.rglob("*.js")}
    scripts |= {path.name: path.read_text("utf-8") for path in _ADAPTER.glob("*.js")}
    scripts["drawings.js"] = f"export const DRAWINGS = {json.dumps(pictures)};"
    return bundle("site.js", scripts)


@cache
def _served() -> dict[str, str | bytes]:
    return {**_files(), **{path.name: path.read_bytes() for path in emblems.FOLDER.glob("*.png")}}


@cache
def _version() -> str:
    return sha256(repr(sorted(_served().items())).encode()).hexdigest()[:8]


def prepare() -> None:
    """Call at the start, so that the first visitor does not wait for the drawing and the joining."""
    _version()


def url(name: str) -> str:
    """An address relative to any page, so that it also holds under a path prefix."""
    return f"./_atout/{_version()}/{name}"


def file_text(name: str) -> str:
    return _files()[name]


def picture(of: Card | Suit, deck: Deck) -> str:
    return url(f"{deck}/{of.face if isinstance(of, Card) else of}.svg")


async def _serve(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _served():
        return Response("Not found", 404)
    current = request.path_params["version"] == _version()
    caching = "public, max-age=31536000, immutable" if current else "no-store"
    return Response(_served()[name], media_type=_TYPES[Path(name).suffix], headers={"cache-control": caching})


route = Route("/{prefix:path}_atout/{version}/{name:path}", _serve)
