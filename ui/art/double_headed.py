"""Hungarian faces as a real table has them: the same both ways up, and with no letters in the corners."""

from engine.cards import Card, Rank
from ui.art.hungarian import COUNTS, figure, numeral_plaque, plant, season
from ui.art.pen import INK, PAPER, both_ways, drawing, moved, sign_at

_SHEET = "double_headed"
_FOUR: list[tuple[float, float]] = [(x, y) for x in (19, 81) for y in (15, 35.5)]
_PIPS_IN_A_HALF: dict[int, list[tuple[float, float]]] = {
    3: [(19, 29), (50, 17), (81, 29)],
    4: _FOUR,
    5: [*_FOUR, (50, 15)],
}


def face(card: Card, index: str, ink: str) -> str:
    """What is printed on the card. Only a number card shows its `index`."""
    count = COUNTS.get(card.rank, 0)
    half = _number(count, index) if count else _picture(card)
    odd_pip = drawing(_SHEET, "boss") + sign_at(50, 70, 20) if count % 2 else ""
    return drawing(_SHEET, "frame") + both_ways(half) + drawing(_SHEET, "waist", suit=ink) + odd_pip


def _picture(card: Card) -> str:
    in_both_corners = sign_at(17, 17, 23) + sign_at(83, 17, 23)
    match card.rank:
        case Rank.JACK:
            return figure(card, _SHEET) + sign_at(17, 53, 25)
        case Rank.QUEEN:
            return figure(card, _SHEET) + sign_at(17, 18, 25)
        case Rank.KING:
            return figure(card, _SHEET) + in_both_corners
    return drawing(_SHEET, "season", scene=season(card.suit)) + in_both_corners


def _number(count: int, numeral: str) -> str:
    plaque = numeral_plaque(numeral, ground=PAPER, rim="#c99a32", letters=INK)
    return drawing(_SHEET, "village") + plant(_PIPS_IN_A_HALF[count // 2], 20, foot=68) + moved(plaque, 20, 56.7)
