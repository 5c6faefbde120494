"""The exact search for Belote and bela: null-window alpha-beta, with a transposition table between tricks."""

import numpy as np

from coach.solver.bits import TRUMPS, WHOLE_PACK, KernelRules, above, beating, legal, points, suit_of, worth
from coach.solver.move_ordering import cashable, lead_merit, power, reply_merit, strength
from coach.solver.native import (
    Ints,
    as_int64,
    bit_count,
    bit_length,
    entry_point,
    inlined,
    lowest_bit,
    pointer,
    recursive,
)
from coach.solver.state import (
    DUTIES,
    LAST_TRICK_BONUS,
    LED,
    PLAYED,
    POT,
    SEAT,
    SIZE,
    TOP,
    WINNER,
    WON,
    play,
    start_deal,
)

# One array holds all that a search writes, so threads share nothing: a state, the counts, the killer lead of each seat
# at each trick, and the transposition table, whose entries are: cards left, leader, best lead + 1, ceiling, floor.
_NODES, _SLOTS, _KILLERS, _TRANSPOSITIONS = SIZE, SIZE + 1, SIZE + 2, 64
_MOST_SLOTS = 1 << 16
_MEMORY = _TRANSPOSITIONS + _MOST_SLOTS


@inlined
def _trick(turn: int, led: int, top: int, winner: int, pot: int) -> int:
    return turn | led << 2 | top << 7 | winner << 12 | pot << 14


@inlined
def _neighbours(card: int, walls: int) -> int:
    """The cards of a card's suit that none of `walls` separates from it in rank."""
    higher = walls & (-1 << card)
    return suit_of(card) & (-1 << bit_length(walls & ((1 << card) - 1))) & ((higher & -higher) - 1)


@recursive("int64(CPointer(int64), int64, int64, int64, int64, int64)")
def _search(memory: Ints, left: int, seat: int, trick: int, total: int, need: int) -> int:
    """How much of the `total` still to be won goes to the side of `seat`.

    A result of `need` or more is a floor under the true value, and any other is a ceiling over it.
    """
    memory[_NODES] += 1
    mine, partner = memory[seat] & left, memory[seat ^ 2] & left
    second, fourth = memory[seat + 1 & 3] & left, memory[seat + 3 & 3] & left
    turn, led, top, winner, pot = trick & 3, trick >> 2 & 31, trick >> 7 & 31, trick >> 12 & 3, trick >> 14
    theirs, moves, key, killer = second | fourth, mine, left << 2 | seat, _KILLERS + 4 * bit_count(mine) + seat
    slot = floor = ceiling = ally = rival = hint = 0
    if not turn:
        if not mine & mine - 1:
            suit = suit_of(lowest_bit(mine))
            ours = max(power(mine, suit), power(partner, suit)) > max(power(second, suit), power(fourth, suit))
            return total if ours else 0
        ceiling = total - points(above(theirs & TRUMPS, (mine | partner) & TRUMPS))
        if ceiling < need:
            return ceiling
        slot = _TRANSPOSITIONS + (key * 0x2545F4914F6CDD1D >> 40 & memory[_SLOTS] - 1)
        known, other = as_int64(memory[slot]), as_int64(memory[slot ^ 1])
        if known >> 24 != key and (other >> 24 == key or bit_count(other >> 26) < bit_count(known >> 26)):
            slot, known = slot ^ 1, other
        if known >> 24 == key:
            floor, ceiling, hint = known & 0xFF, known >> 8 & 0xFF, known >> 16 & 0xFF
            if ceiling < need:
                return ceiling
        else:
            floor = cashable(mine, second, partner, fourth, memory[LAST_TRICK_BONUS])
        if floor >= need:
            return floor
    else:
        moves = legal(memory[DUTIES], mine, led, top, winner == seat ^ 2)
        if moves & moves - 1:
            ally, rival = (strength(top), 0) if winner == seat ^ 2 else (0, strength(top))
            if turn < 3:
                rival = max(rival, power(second, suit_of(led)))
            if turn == 1:
                ally = power(partner, suit_of(led))

    best = 0
    while moves:
        card = lowest_bit(moves)
        if hint and moves == mine:
            card = hint - 1
        elif moves & moves - 1:
            most, rest = -9999, moves
            while rest:
                one = lowest_bit(rest)
                rest &= rest - 1
                if turn:
                    merit = reply_merit(one, suit_of(led), top, ally, rival, mine, theirs)
                else:
                    merit = lead_merit(one, mine, second, partner, fourth) + (120 if memory[killer] == one else 0)
                if merit > most:
                    most, card = merit, one
        moves &= ~(1 << card)
        after, stake = left & ~(1 << card), pot + worth(card)
        new_top, new_winner = (card, seat) if not turn or beating(top) >> card & 1 else (top, winner)
        if turn < 3:
            onward = _trick(turn + 1, led if turn else card, new_top, new_winner, stake)
            value = total - _search(memory, after, seat + 1 & 3, onward, total, total - need + 1)
        elif (new_winner ^ seat) & 1:
            value = total - stake
            if value >= need:
                value -= _search(memory, after, new_winner, as_int64(0), value, value - need + 1)
        else:
            value = stake
            if value < need:
                value += _search(memory, after, new_winner, as_int64(0), total - stake, need - stake)
        if value >= need:
            if not turn:
                memory[slot], memory[killer] = key << 24 | card + 1 << 16 | ceiling << 8 | value, card
            return value
        best = max(best, value)
        # Neighbours in one hand take the same tricks, so their values differ by no more than their points do.
        alike = moves & _neighbours(card, left & ~mine | (1 << top if turn else 0))
        while alike:
            one = lowest_bit(alike)
            alike &= alike - 1
            bound = value + abs(worth(one) - worth(card))
            if bound < need:
                moves &= ~(1 << one)
                best = max(best, bound)
    if not turn:
        memory[slot] = key << 24 | hint << 16 | best << 8 | floor
    return best


@inlined
def _value(state: Ints, memory: Ints, guess: int) -> int:
    """Side 0's trick points at the end, found by null windows that move out from a guess and then close in."""
    left = state[0] | state[1] | state[2] | state[3]
    while 0 < bit_count(left) < 4:
        left ^= state[state[SEAT]]
        play(state, lowest_bit(state[state[SEAT]]))
    won, seat = as_int64(state[WON]), state[SEAT]
    total = points(left) + state[POT] + state[LAST_TRICK_BONUS] if left else 0
    trick = _trick(state[PLAYED], state[LED], state[TOP], state[WINNER], state[POT])
    floor, ceiling, step, need = 0, total, 0, total - guess + won if seat & 1 else guess - won
    while floor < ceiling:
        need = min(max(need, floor + 1), ceiling)
        value = _search(memory, left, seat, trick, total, need)
        floor, ceiling, need = (value, ceiling, value + 1 + step) if value >= need else (floor, value, value - step)
        step += 2
        if floor > 0 and ceiling < total:
            need = (floor + ceiling + 1) // 2
    return won + (total - floor if seat & 1 else floor)


@entry_point
def _fill(
    worlds: Ints, duties: int, bonus: int, plays: Ints, cards: Ints, budget: int, scratch: Ints, values: Ints
) -> int:
    memory, state = pointer(scratch), pointer(scratch[_MEMORY:])
    memory[_NODES], memory[_SLOTS] = 0, min(_MOST_SLOTS, 64 << (4 * bit_count(worlds[0, 0]) - len(plays)) * 3 // 8)
    for world in range(len(worlds)):
        for field in range(_KILLERS, _TRANSPOSITIONS + memory[_SLOTS]):
            memory[field] = 0
        start_deal(memory, pointer(worlds[world]), duties, bonus, as_int64(0))
        for card in plays:
            play(memory, card)
        walls = (memory[0] | memory[1] | memory[2] | memory[3]) & ~memory[memory[SEAT]]
        walls |= 1 << memory[TOP] if memory[PLAYED] else 0
        value, previous = (points(as_int64(WHOLE_PACK)) + bonus) // 2, -1
        for index in range(len(cards)):
            card = cards[index]
            if previous < 0 or worth(previous) != worth(card) or not _neighbours(card, walls) >> previous & 1:
                for field in range(SIZE):
                    state[field] = memory[field]
                play(state, card)
                value = _value(state, memory, value)
            values[world, index], previous = value, card
        if memory[_NODES] >= budget:
            return world + 1
    return len(worlds)


def search_worlds(worlds: Ints, rules: KernelRules, plays: Ints, cards: Ints, budget: int) -> Ints:
    """Side 0's final trick points after each of `cards` (a column) in each world (a row: four hands before `plays`).

    No further world is begun once `budget` positions have been searched, so there may be fewer rows than worlds.
    """
    values = np.empty((len(worlds), len(cards)), np.int64)
    return values[: _fill(worlds, *rules, plays, cards, budget, np.empty(_MEMORY + SIZE, np.int64), values)]
