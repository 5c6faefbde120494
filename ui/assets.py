"""Styles, scripts and card pictures, served under a prefix that changes whenever one of them does."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from engine.cards import PACK, Card, Suit
from ui.art.decks import back_svg, face_svg, suit_svg
from words.voice import Deck

_STATIC = Path(__file__).parent / "static"
_ADAPTER = Path(__file__).parent / "adapter"
_ART = Path(__file__).parent / "art"
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@cache
def _files() -> dict[str, str]:
    files = {path.relative_to(_STATIC).as_posix(): path.read_text("utf-8") for path in _STATIC.rglob("*.js")}
    files |= {path.name: path.read_text("utf-8") for path in _ADAPTER.glob("*.js")}
    sheets = sorted(_STATIC.rglob("*.css"), key=lambda path: (path.name != "site.css", "pages" in path.parts, path))
    files["site.css"] = "\n".join(path.read_text("utf-8") for path in (*sheets, _ADAPTER / "streamlit.css"))
    files["icon.svg"] = (_ART / "icon.svg").read_text("utf-8")
    for deck in Deck:
        files[f"{deck}/back.svg"] = back_svg(deck)
        files |= {f"{deck}/{suit}.svg": suit_svg(suit, deck) for suit in Suit}
        files |= {f"{deck}/{card}.svg": face_svg(card, deck) for card in PACK}
    return files


@cache
def _version() -> str:
    return sha256(repr(sorted(_files().items())).encode()).hexdigest()[:8]


def url(name: str) -> str:
    """An address relative to any page, so that it also holds under a path prefix."""
    return f"./_atout/{_version()}/{name}"


def file_text(name: str) -> str:
    return _files()[name]


def picture(of: Card | Suit, deck: Deck) -> str:
    return url(f"{deck}/{of.face if isinstance(of, Card) else of}.svg")


async def _serve(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _files():
        return Response("Not found", 404)
    current = request.path_params["version"] == _version()
    caching = "public, max-age=31536000, immutable" if current else "no-store"
    return Response(_files()[name], media_type=_TYPES[Path(name).suffix], headers={"cache-control": caching})


route = Route("/{prefix:path}_atout/{version}/{name:path}", _serve)
