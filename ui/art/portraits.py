"""A face for each seat, drawn like the court cards' but with no crown, so that none is taken for a card."""

from urllib.parse import quote

from ui.art.pen import document, drawing, outlined

_COMPLEXIONS = {
    "you": ("#f0c79c", "#e2866a"),
    "partner": ("#fbe2c6", "#ee9c82"),
    "left": ("#f6d2b2", "#e88a76"),
    "right": ("#c48a5e", "#b8553f"),
}
SITTERS = tuple(_COMPLEXIONS)
"""Left and right look towards the middle of the table."""


def portrait_svg(sitter: str) -> str:
    """A round picture that can be told from the others at 32 px."""
    complexion, cheeks = _COMPLEXIONS[sitter]
    face = drawing("portraits", "face", complexion=complexion, cheeks=cheeks)
    bust = drawing("portraits", sitter, face=face, smile=drawing("portraits", "smile"), complexion=complexion)
    return document("-23 -23 46 46", drawing("portraits", "medallion", bust=outlined(bust, 0.65)))


def portraits_css() -> str:
    """Rules that paint any element with `data-portrait`. They hold the pictures, which so cost no request."""
    return "\n".join(map(_rule, SITTERS))


def _rule(sitter: str) -> str:
    picture = quote(portrait_svg(sitter).replace('"', "'"), safe=" '=/:,()")
    return f'[data-portrait="{sitter}"] {{ background: url("data:image/svg+xml,{picture}") 0 0 / 100% 100%; }}'
