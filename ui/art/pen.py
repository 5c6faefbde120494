"""What every deck draws with: the blank card, the stored drawings and the lettering of the indices."""

import re
from functools import cache
from pathlib import Path
from string import Template
from xml.etree import ElementTree

PAPER = "#fffdf7"
INK = "#2a2124"
_SHARED = {"paper": PAPER, "ink": INK, "gold": "#e8b33c", "skin": "#f9dcbc", "blush": "#ee9c82", "steel": "#d5dde2"}
_DRAWINGS = Path(__file__).parent / "drawings"

# Centre lines, 21 units tall and centred on x = 0. Strokes need no font, so they look alike everywhere.
_LETTERING = {
    "1": "M-4.5 3.5 1 0V21M-4.5 21H6",
    "7": "M-6.5 3V0H7C2 6.5-1 13-1.2 21",
    "8": "M0 9.6c-7.6 0-7.6-9.8 0-9.8s7.6 9.8 0 9.8c-9.2 0-9.2 11.6 0 11.6s9.2-11.6 0-11.6",
    "9": "M6.6 6.5C6.6-2.5-6.7-2.5-6.7 6.4S6.6 15 6.6 6.5V10C6.6 21-1 23-5.6 19.4",
    "10": "M-8.2 1.6-6.4 0V21M.3 5.5c0-7.5 8.2-7.5 8.2 0v10c0 7.5-8.2 7.5-8.2 0z",
    "J": "M-.5 0H7.5M4 0V15C4 23-6.5 23-6.5 15.5",
    "Q": "M-7.5 9c0-12.2 15-12.2 15 0v2.5c0 12.2-15 12.2-15 0zM.5 14.5Q4 23 8.5 23",
    "K": "M-5.5 0V21M-7.5 0h4M-7.5 21h4M6 0-5.5 12.5M-1 8.5 6.5 21M4.5 0h3M5 21h3",
    "A": "M-7 21-.4 0H.4L7 21M-4.5 14.5h9M-8.8 21h4M4.8 21h4",
    "R": "M-5.5 0V21M-7.5 21h4M-7.5 0H0c8.5 0 8.5 11 0 11h-5.5M.5 11 6.5 21H8",
    "D": "M-5.5 0V21M-7.5 0H-1C10.5 0 10.5 21-1 21H-7.5",
    "V": "M-7 0-.4 21H.4L7 0M-8.8 0h4M4.8 0h4",
    "O": "M-8 10.5c0-14.4 16-14.4 16 0s-16 14.4-16 0z",
    "U": "M-6.5 0V14c0 9.6 13 9.6 13 0V0M-8.5 0h4M4.5 0h4",
}


def drawing(sheet: str, part: str, **fields: str) -> str:
    """The group with id `part` in `drawings/SHEET.svg`, with its `$fields` and the shared colours filled in."""
    return _parts(sheet)[part].substitute(_SHARED, **fields)


@cache
def _parts(sheet: str) -> dict[str, Template]:
    parts = {}
    for group in ElementTree.parse(_DRAWINGS / f"{sheet}.svg").getroot():
        name = group.attrib.pop("id")
        parts[name] = Template(re.sub(r"\n *", "", ElementTree.tostring(group, encoding="unicode")))
    return parts


def outlined(figure: str, weight: float = 0.8) -> str:
    """The figure with the thin dark line that all people are drawn in."""
    return f'<g fill="none" stroke="{INK}" stroke-width="{weight:g}">{figure}</g>'


def moved(body: str, x: float, y: float) -> str:
    return f'<g transform="translate({x:g} {y:g})">{body}</g>'


def lettering(text: str, x: float, y: float, ink: str, scale: float = 1) -> str:
    """An index centred on `x`, with its top at `y`."""
    return (
        f'<path transform="translate({x:g} {y:g})scale({scale:g})" d="{_LETTERING[text]}" '
        f'fill="none" stroke="{ink}" stroke-width="4.2"/>'
    )


def sign_at(x: float, y: float, size: float, *, upside_down: bool = False) -> str:
    """The card's suit sign, `size` units across and centred on a point."""
    turned = "rotate(180)" if upside_down else ""
    return f'<use href="#sign" transform="translate({x:g} {y:g}){turned}scale({size / 20:g})"/>'


def both_ways(half: str) -> str:
    """The top half of a card, and the same again upside down."""
    return f'<g id="half">{half}</g><use href="#half" transform="rotate(180 50 70)"/>'


def document(view_box: str, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}" '
        f'stroke-linecap="round" stroke-linejoin="round">{body}</svg>'
    )


def on_card(body: str, sign: str = "") -> str:
    """A whole card. `sign` is the drawing that `sign_at` repeats, 20 units across and centred on the origin."""
    defs = f'<defs><g id="sign">{sign}</g></defs>' if sign else ""
    blank = f'<rect x=".5" y=".5" width="99" height="139" rx="7" fill="{PAPER}" stroke="#b5aa94"/>'
    return document("0 0 100 140", defs + blank + body)
