"""Faces with hearts, bells, leaves and acorns. They stand one way up, so that high and low cannot be mistaken."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Card, Rank, Suit
from ui.art.pen import PAPER, drawing, lettering, moved, outlined, sign_at

SIGNS = {Suit.SPADES: "leaf", Suit.HEARTS: "heart", Suit.DIAMONDS: "bell", Suit.CLUBS: "acorn"}
_SEASONS = {Suit.SPADES: "autumn", Suit.HEARTS: "spring", Suit.DIAMONDS: "summer", Suit.CLUBS: "winter"}
COUNTS = {Rank.SEVEN: 7, Rank.EIGHT: 8, Rank.NINE: 9, Rank.TEN: 10}
_ROWS = {3: (47, 82, 117), 4: (43, 68.5, 94, 119.5), 5: (40, 60.5, 81, 101.5, 122)}
"""Of the left column, under its numeral. The right column is the same from the foot of the card."""
_POSES = {Rank.JACK: "under", Rank.QUEEN: "over", Rank.KING: "king"}
# Outlines, 18 units tall and centred on the origin.
_NUMERALS = {
    "VII": "M-13-9h3.8l2.7 12.4L-3.6-9h2.4L-5.4 9h-3zM1.4-9H5V9H1.4zM8.6-9h3.6V9H8.6z",
    "VIII": "M-14-9h3l2 12L-6.8-9h2.2L-7.7 9h-2.8zM-2.4-9H.6V9h-3zM4-9H7V9H4zM10.4-9h3V9h-3z",
    "IX": "M-11-9h3.8V9H-11zM-3.6-9H.8L11.6 9H7.2zM8.2-9H11L-.4 9h-2.8z",
    "X": "M-8-9h4.6L8 9H3.4zM4.6-9h3L-4.6 9h-3z",
}


class _Livery(NamedTuple):
    coat: str
    cape: str
    hose: str
    braid: str
    hair: str
    horse: str
    mane: str


_LIVERIES = {
    Suit.SPADES: _Livery("#35843f", "#a9c860", "#c9483a", "#f2c12e", "#6b4028", "#b9773f", "#4a2c1c"),
    Suit.HEARTS: _Livery("#cf3429", "#34558b", "#6f93c4", "#f2c12e", "#b9622b", "#fffdf7", "#d9b36a"),
    Suit.DIAMONDS: _Livery("#f2c12e", "#c9483a", "#35843f", "#b23328", "#4a3328", "#c5cad1", "#565b66"),
    Suit.CLUBS: _Livery("#8a4d26", "#6f7a35", "#6f93c4", "#f2c12e", "#a39a90", "#e2bd83", "#6b4028"),
}
_KNAVES = {
    Card(Rank.QUEEN, Suit.SPADES): ("hunting-hat", "spear"),
    Card(Rank.QUEEN, Suit.HEARTS): ("fur-hat", "pennant"),
    Card(Rank.QUEEN, Suit.DIAMONDS): ("plumed-hat", "axe"),
    Card(Rank.QUEEN, Suit.CLUBS): ("fur-hat", "spear"),
    Card(Rank.JACK, Suit.SPADES): ("soft-cap", "crook"),
    Card(Rank.JACK, Suit.HEARTS): ("plumed-hat", "spear"),
    Card(Rank.JACK, Suit.DIAMONDS): ("soft-cap", "pennant"),
    Card(Rank.JACK, Suit.CLUBS): ("hunting-hat", "axe"),
}


def face(card: Card, index: str, ink: str) -> str:
    """What is printed on the card. The corner has no sign of its own, so every sign on a number card counts."""
    if card.rank in COUNTS:
        plaque = numeral_plaque(index, ground=ink, rim=ink, letters=PAPER)
        return _number(COUNTS[card.rank]) + moved(plaque, 20, 16.5) + moved(plaque, 80, 123.5)
    corner = lettering(index, 18, 8.5, ink) + sign_at(18, 46, 24)
    if card.rank is Rank.ACE:
        window = drawing("seasons", "window", scene=season(card.suit)) + drawing("hungarian", "garland")
        return window + corner + sign_at(82, 46, 24)
    standing = drawing("hungarian", "ground") + figure(card, "hungarian")
    if card.rank is Rank.QUEEN:
        return standing + sign_at(18, 20, 28) + lettering(index, 18, 42, ink)
    if card.rank is Rank.JACK:
        return standing + sign_at(18, 105, 28) + lettering(index, 18, 8.5, ink)
    return standing + corner


def numeral_plaque(numeral: str, *, ground: str, rim: str, letters: str) -> str:
    """A Roman numeral, centred on the origin. Its plaque keeps it apart from the next card's in a hand."""
    return drawing("hungarian", "plaque", numeral=_NUMERALS[numeral], ground=ground, rim=rim, letters=letters)


def plant(pips: Sequence[tuple[float, float]], size: float, foot: float) -> str:
    """A stem up the middle of the card, with a twig to each sign beside it. It flowers unless a sign is at its tip."""
    twigs = "".join(_twig(x, y) for x, y in pips if x != 50)
    tip = "" if any(x == 50 for x, _ in pips) else drawing("hungarian", "blossom")
    stem = drawing("hungarian", "stem", foot=f"{foot:g}")
    return stem + twigs + tip + "".join(sign_at(x, y, size) for x, y in pips)


def figure(card: Card, sheet: str) -> str:
    """A king or a knave, in his suit's livery. `sheet` has the body, whole or down to the waist."""
    pose, livery = _POSES[card.rank], _LIVERIES[card.suit]._asdict()
    parts = {"face": drawing("people", "face"), "hand": drawing("people", "hand"), **livery}
    if card.face in _KNAVES:
        parts["hat"], parts["arms"] = (drawing("hungarian", part, **livery) for part in _KNAVES[card.face])
    return outlined(drawing(sheet, pose, head=drawing("hungarian", f"{pose}-head", **parts), **parts))


def season(suit: Suit) -> str:
    return drawing("seasons", _SEASONS[suit])


def _twig(x: float, y: float) -> str:
    leaf = drawing("hungarian", "twig-leaf") if y > 25 else ""  # Higher up it would lie behind the tip.
    return f'<g transform="translate(50 {y:g})scale({1 if x < 50 else -1} 1)">{drawing("hungarian", "twig")}{leaf}</g>'


def _number(count: int) -> str:
    pips = [pip for y in _ROWS[count // 2] for pip in ((20, y), (80, 140 - y))]
    at_the_tip = [(50, 17.0)] * (count % 2)
    return plant(pips + at_the_tip, 19.5 if count == 10 else 23, foot=134) + drawing("hungarian", "mound")
