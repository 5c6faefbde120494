"""Faces with spades, hearts, diamonds and clubs."""

from engine.cards import Card, Rank, Suit
from ui.art.pen import both_ways, drawing, lettering, moved, outlined, sign_at

_COLUMNS = (34.5, 65.5)
_SIX = [(x, y) for x in _COLUMNS for y in (21, 70, 119)]
_EIGHT = [(x, y) for x in _COLUMNS for y in (21, 53.7, 86.3, 119)]
_PIPS: dict[Rank, list[tuple[float, float]]] = {
    Rank.SEVEN: [*_SIX, (50, 45.5)],
    Rank.EIGHT: [*_SIX, (50, 45.5), (50, 94.5)],
    Rank.NINE: [*_EIGHT, (50, 70)],
    Rank.TEN: [*_EIGHT, (50, 37.3), (50, 102.7)],
}
_COURTS = {Rank.JACK: "jacks", Rank.QUEEN: "queens", Rank.KING: "kings"}
_TRIMS = {Suit.SPADES: "#7385a8", Suit.HEARTS: "#e88f86", Suit.DIAMONDS: "#e58a2f", Suit.CLUBS: "#5d9c79"}


def face(card: Card, index: str, ink: str) -> str:
    """What is printed on the card."""
    if card.rank in _PIPS:
        # The corner's sign is smaller than a pip, so that it is not counted as one.
        corner = lettering(index, 13, 8.3, ink, scale=0.9) + sign_at(13, 39.5, 15)
        pips = "".join(sign_at(x, y, 19.5, upside_down=y > 70) for x, y in _PIPS[card.rank])
        return both_ways(corner) + pips
    corner = lettering(index, 15, 8.5, ink) + sign_at(15, 45, 20)
    if card.rank in _COURTS:
        figure = both_ways(corner + _court(card, ink))
        return drawing("ornaments", "frame") + figure + drawing("ornaments", "belt", suit=ink)
    return drawing("ornaments", "ace", suit=ink) + both_ways(corner) + sign_at(50, 69.5, 36)


def _court(card: Card, ink: str) -> str:
    sheet = _COURTS[card.rank]
    fields = {
        "suit": ink,
        "trim": _TRIMS[card.suit],
        "face": drawing("people", "face"),
        "lips": drawing("queens", "lips"),
    }
    figure = drawing(sheet, "robe", **fields) + drawing(sheet, card.suit.name.lower(), **fields)
    return moved(outlined(figure + moved(drawing("people", "hand"), 27.7, 24)), 56, 33)
