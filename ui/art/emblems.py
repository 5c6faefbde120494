"""The site's own pictures: its icon for a home screen, and the preview that a shared link shows.

Those places take no SVG, so `make pictures` prints each to a PNG file in `pictures/`, with the Chromium on the PATH.
"""

import shutil
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from engine.cards import cards
from ui.art.decks import face_svg
from ui.art.pen import document, drawing
from ui.art.portraits import portrait_svg
from words.voice import Deck

FOLDER = Path(__file__).parent / "pictures"
_FAN = (
    *((card, Deck.STANDARD) for card in cards("QS JD KH")),
    *((card, Deck.HUNGARIAN) for card in cards("QS KH AD")),
)
_PORTRAITS_AT = {"left": 110, "you": 245, "partner": 845, "right": 980}


class Emblem(NamedTuple):
    svg: str
    width: int
    height: int


def emblems() -> dict[str, Emblem]:
    """By file name. A phone cuts the corners of the touch icon itself, and may cut the maskable one to a circle."""
    rounded = _icon(corner=14, scale=1)
    return {
        "icon-192.png": Emblem(rounded, 192, 192),
        "icon-512.png": Emblem(rounded, 512, 512),
        "icon-maskable-512.png": Emblem(_icon(corner=0, scale=0.78), 512, 512),
        "touch-icon-180.png": Emblem(_icon(corner=0, scale=1), 180, 180),
        "preview-1200x630.png": Emblem(_preview(), 1200, 630),
    }


def _icon(corner: float, scale: float) -> str:
    heart = drawing("signs", "hearts", suit="#b8332a")
    icon = drawing("emblems", "icon", corner=f"{corner:g}", scale=f"{scale:g}", heart=heart)
    return document("-32 -32 64 64", icon)


def _preview() -> str:
    fan = "".join(
        f'<g transform="rotate({5.4 * (place - 2.5):g} 0 1750)" filter="url(#shadow)">'
        f"{_placed(face_svg(card, deck), -100, -140, 200)}</g>"
        for place, (card, deck) in enumerate(_FAN)
    )
    faces = "".join(_placed(portrait_svg(sitter), x, 84, 110) for sitter, x in _PORTRAITS_AT.items())
    return document("0 0 1200 630", drawing("emblems", "preview", fan=fan, faces=faces))


def _placed(svg: str, x: float, y: float, width: float) -> str:
    """As an image, since its ids would clash with those of its neighbours."""
    encoded = b64encode(svg.encode()).decode()
    return f'<image x="{x}" y="{y}" width="{width}" href="data:image/svg+xml;base64,{encoded}"/>'


def _print_all() -> None:
    from PIL import Image
    from playwright.sync_api import sync_playwright  # Only developers have it.

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser")
        )
        for name, (svg, width, height) in emblems().items():
            page = browser.new_page(viewport={"width": width, "height": height})
            page.set_content(f"<style>body {{ margin: 0 }} svg {{ display: block }}</style>{svg}")
            picture: Image.Image = Image.open(BytesIO(page.screenshot(omit_background=True)))
            if width != height:  # Chat apps drop a preview that is much over 300 KB.
                picture = picture.quantize(method=Image.Quantize.FASTOCTREE)
            picture.save(FOLDER / name, optimize=True)


if __name__ == "__main__":
    _print_all()
