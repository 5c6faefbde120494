"""A deal in progress as a row of integers, which compiled code can copy and play on."""

from coach.solver.bits import (
    BEAT_PLAIN,
    OVERTRUMP,
    PARTNER_EXEMPT,
    TRUMPS,
    UNDERTRUMP,
    beating,
    legal,
    suit_of,
    worth,
)
from coach.solver.native import Ints, as_int64, bit_count, inlined

# The four hands come first. RULED_OUT has, for each seat, the suits that it failed to follow and the cards that it
# would have had to play. SIGNALS has a byte for each suit: who first led it, and who has thrown it away. PLAYED counts
# the cards of the trick in progress, and POT their points.
RULED_OUT, SIGNALS, DUTIES, TAKER, SEAT, PLAYED, LED, TOP, WINNER, POT, WON, SIDES_WITH_TRICKS = 4, *range(8, 19)
# ON_TABLE has the cards of the trick in progress, CAPTURED those that side 0 has won, and TRUMPED those of the tricks
# that were won by trumping. TRICKS has a bit for each trick that side 0 has won, the lowest for the last trick.
ON_TABLE, CAPTURED, TRUMPED, TRICKS = range(19, 23)
LAST_TRICK_BONUS = 23
SIZE = 24


@inlined
def start_deal(state: Ints, hands: Ints, duties: int, bonus: int, taker: int) -> None:
    for field in range(SIZE):
        state[field] = hands[field] if field < 4 else 0
    state[DUTIES], state[LAST_TRICK_BONUS], state[TAKER] = duties, bonus, taker


@inlined
def legal_cards(state: Ints) -> int:
    seat = state[SEAT]
    if not state[PLAYED]:
        return as_int64(state[seat])
    return legal(state[DUTIES], state[seat], state[LED], state[TOP], state[WINNER] == seat ^ 2)


@inlined
def play(state: Ints, card: int) -> None:
    """Play a legal card. WON counts the trick points of side 0."""
    seat, turn, led, top, byte = state[SEAT], state[PLAYED], state[LED], state[TOP], card & 24
    state[seat] &= ~(1 << card)
    state[POT] += worth(card)
    state[ON_TABLE] |= 1 << card
    if not turn:
        state[LED] = card
        if not state[SIGNALS] >> byte & 4:
            state[SIGNALS] |= (4 | seat) << byte
    else:
        duties, follows = state[DUTIES], byte == led & 24
        ruled_out = 0 if follows else suit_of(led)
        if not follows:
            state[SIGNALS] |= 16 << seat << byte
        if not beating(top) >> card & 1:
            if follows:
                ruled_out = suit_of(led) & beating(top) if duties & (OVERTRUMP if led < 8 else BEAT_PLAIN) else 0
            elif not (duties & PARTNER_EXEMPT and state[WINNER] == seat ^ 2):
                if card > 7:
                    ruled_out |= TRUMPS if duties & UNDERTRUMP else TRUMPS & beating(top)
                elif duties & OVERTRUMP:
                    ruled_out |= TRUMPS & beating(top)
        state[RULED_OUT + seat] |= ruled_out
    if not turn or beating(top) >> card & 1:
        state[TOP], state[WINNER] = card, seat
    state[SEAT], state[PLAYED] = seat + 1 & 3, turn + 1 & 3
    if turn == 3:
        winner = state[SEAT] = state[WINNER]
        state[SIDES_WITH_TRICKS] |= 1 << (winner & 1)
        if not winner & 1:
            state[WON] += state[POT] + (0 if state[seat] else state[LAST_TRICK_BONUS])
            state[CAPTURED] |= state[ON_TABLE]
            state[TRICKS] |= 1 << bit_count(state[seat])
        if state[TOP] < 8 <= state[LED]:
            state[TRUMPED] |= state[ON_TABLE]
        state[POT] = state[ON_TABLE] = 0
