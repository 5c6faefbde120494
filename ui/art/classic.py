"""Faces with spades, hearts, diamonds and clubs."""

from engine.cards import Card, Rank
from ui.art.pen import both_ways, lettering, sign_at

_LEFT, _RIGHT = 37.5, 62.5
_SIX = [(x, y) for x in (_LEFT, _RIGHT) for y in (26, 70, 114)]
_EIGHT = [(x, y) for x in (_LEFT, _RIGHT) for y in (22, 54, 86, 118)]
_PIPS = {
    Rank.SEVEN: [*_SIX, (50, 48)],
    Rank.EIGHT: [*_SIX, (50, 48), (50, 92)],
    Rank.NINE: [*_EIGHT, (50, 70)],
    Rank.TEN: [*_EIGHT, (50, 38), (50, 102)],
}


def face(card: Card, index: str, ink: str) -> str:
    corner = lettering(index, 15.5, 8.5, ink) + sign_at(15.5, 45, 20)
    if card.rank in _PIPS:
        return both_ways(corner) + "".join(sign_at(x, y, 18, 180 * (y > 70)) for x, y in _PIPS[card.rank])
    return both_ways(corner) + sign_at(50, 70, 40)
