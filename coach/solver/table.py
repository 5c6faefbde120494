"""A deal in progress as a row of integers, which compiled code can copy and play on."""

from coach.solver.bits import (
    BEAT_PLAIN,
    LAST_TRICK,
    OVERTRUMP,
    PARTNER_EXEMPT,
    TRUMPS,
    UNDERTRUMP,
    beating,
    legal,
    suit_of,
    worth,
)
from coach.solver.native import Ints, inner, whole

# The four hands come first. LACKING has, for each seat, the suits that it failed to follow and the cards that it
# would have had to play. SIGNS has a byte for each suit: who first led it, and who has thrown it away.
LACKING, SIGNS, DUTIES, TAKER, SEAT, TURN, LED, TOP, WINNER, POT, WON, SIDES_WITH_TRICKS = 4, *range(8, 19)
SIZE = 19


@inner
def deal(table: Ints, hands: Ints, duties: int, taker: int) -> None:
    for field in range(SIZE):
        table[field] = hands[field] if field < 4 else 0
    table[DUTIES], table[TAKER] = duties, taker


@inner
def options(table: Ints) -> int:
    seat = table[SEAT]
    if not table[TURN]:
        return whole(table[seat])
    return legal(table[DUTIES], table[seat], table[LED], table[TOP], table[WINNER] == seat ^ 2)


@inner
def play(table: Ints, card: int) -> None:
    """Play a legal card. WON counts the trick points of side 0."""
    seat, turn, led, top, byte = table[SEAT], table[TURN], table[LED], table[TOP], card & 24
    table[seat] &= ~(1 << card)
    table[POT] += worth(card)
    if not turn:
        table[LED] = card
        if not table[SIGNS] >> byte & 4:
            table[SIGNS] |= (4 | seat) << byte
    else:
        duties, follows = table[DUTIES], byte == led & 24
        lacking = 0 if follows else suit_of(led)
        if not follows:
            table[SIGNS] |= 16 << seat << byte
        if not beating(top) >> card & 1:
            if follows:
                lacking = suit_of(led) & beating(top) if duties & (OVERTRUMP if led < 8 else BEAT_PLAIN) else 0
            elif not (duties & PARTNER_EXEMPT and table[WINNER] == seat ^ 2):
                if card > 7:
                    lacking |= TRUMPS if duties & UNDERTRUMP else TRUMPS & beating(top)
                elif duties & OVERTRUMP:
                    lacking |= TRUMPS & beating(top)
        table[LACKING + seat] |= lacking
    if not turn or beating(top) >> card & 1:
        table[TOP], table[WINNER] = card, seat
    table[SEAT], table[TURN] = seat + 1 & 3, turn + 1 & 3
    if turn == 3:
        winner = table[SEAT] = table[WINNER]
        table[SIDES_WITH_TRICKS] |= 1 << (winner & 1)
        if not winner & 1:
            table[WON] += table[POT] + (0 if table[seat] else LAST_TRICK)
        table[POT] = 0
