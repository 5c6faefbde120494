"""The exact search for Bezique's last eight tricks. A hand is a byte, with a bit for each card that it began with."""

from coach.solver.native import Ints, as_int64, entry_point, lowest_bit, pointer, recursive

# For each card, the leader's eight and then the follower's: its points, and which of the other hand's cards follow
# its suit, are trumps and beat it. Then the two rules, and then the transposition table.
POINTS, FOLLOWING, TRUMPS, BEATING, MUST_WIN, LAST_TRICK, _TRANSPOSITIONS = 0, 16, 32, 48, 64, 65, 66
MEMORY = _TRANSPOSITIONS + (2 << 16)


@recursive("int64(CPointer(int64), int64, int64, int64)")
def _value(memory: Ints, left: int, leader: int, lead: int) -> int:
    """The points that side 0 has yet to win, with the card `lead` on the table, or none if that is negative."""
    if not left:
        return 0 if leader else as_int64(memory[LAST_TRICK])
    slot = _TRANSPOSITIONS + 2 * left + leader
    if lead < 0 and memory[slot]:
        return as_int64(memory[slot] - 1)
    side = leader if lead < 0 else 1 - leader
    moves = left & 0xFF << 8 * side
    if lead >= 0:
        following = moves & memory[FOLLOWING + lead]
        winning = following & memory[BEATING + lead] if memory[MUST_WIN] else 0
        moves = winning or following or moves & memory[TRUMPS + lead] or moves
    best = 999 if side else 0
    while moves:
        card = lowest_bit(moves)
        moves &= moves - 1
        if lead < 0:
            value = _value(memory, left & ~(1 << card), leader, card)
        else:
            winner = side if memory[BEATING + lead] >> card & 1 else leader
            value = _value(memory, left & ~(1 << card), winner, as_int64(-1))
            value += 0 if winner else memory[POINTS + lead] + memory[POINTS + card]
        best = min(best, value) if side else max(best, value)
    if lead < 0:
        memory[slot] = best + 1
    return best


@entry_point
def ending(memory: Ints, left: int, leader: int, lead: int) -> int:
    """`_value` for Python to call. The positions that it has solved stay in `memory` for the next call."""
    return _value(pointer(memory), left, leader, lead)
