"""Faces with hearts, bells, leaves and acorns. They stand one way up, so that high and low cannot be mistaken."""

from typing import NamedTuple

from engine.cards import Card, Rank, Suit
from ui.art.pen import drawing, lettering, moved, outlined, sign_at

SIGNS = {Suit.SPADES: "leaf", Suit.HEARTS: "heart", Suit.DIAMONDS: "bell", Suit.CLUBS: "acorn"}
_SEASONS = {Suit.SPADES: "autumn", Suit.HEARTS: "spring", Suit.DIAMONDS: "summer", Suit.CLUBS: "winter"}
_COUNTS = {Rank.SEVEN: 7, Rank.EIGHT: 8, Rank.NINE: 9, Rank.TEN: 10}
_ROWS = {3: (48, 83, 118), 4: (47, 71.5, 96, 120.5), 5: (44, 64, 84, 104, 124)}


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
    if card.rank in _COUNTS:
        return _number(_COUNTS[card.rank]) + lettering(index, 20, 8.5, ink) + lettering(index, 80, 8.5, ink)
    if card.rank is Rank.QUEEN:
        return _knave(card, "over") + sign_at(18, 20, 28) + lettering(index, 18, 42, ink)
    if card.rank is Rank.JACK:
        return _knave(card, "under") + sign_at(18, 105, 28) + lettering(index, 18, 8.5, ink)
    corner = lettering(index, 18, 8.5, ink) + sign_at(18, 46, 24)
    if card.rank is Rank.KING:
        return _figure(card.suit, "king") + corner
    return _season(card.suit) + corner + lettering(index, 82, 8.5, ink) + sign_at(82, 46, 24)


def _number(count: int) -> str:
    rows = _ROWS[count // 2]
    size = 19.5 if count == 10 else 23
    plant = drawing("hungarian", "stem") + "".join(moved(drawing("hungarian", "sprig"), 50, y) for y in rows)
    top = sign_at(50, 27, size) if count % 2 else moved(drawing("hungarian", "garland"), 0, -4)
    return outlined(plant) + top + "".join(sign_at(x, y, size) for x in (20, 80) for y in rows)


def _knave(card: Card, pose: str) -> str:
    hat, arms = (drawing("hungarian", part, **_LIVERIES[card.suit]._asdict()) for part in _KNAVES[card.face])
    return _figure(card.suit, pose, hat=hat, arms=arms, hand=drawing("people", "hand"))


def _figure(suit: Suit, pose: str, **parts: str) -> str:
    figure = drawing("hungarian", pose, face=drawing("people", "face"), **_LIVERIES[suit]._asdict(), **parts)
    return drawing("hungarian", "ground") + outlined(figure)


def _season(suit: Suit) -> str:
    return drawing("seasons", "window", scene=drawing("seasons", _SEASONS[suit])) + drawing("hungarian", "garland")
