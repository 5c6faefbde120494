"""Whole deals of Bezique played out at speed, each player going by a policy like the steady bot's.

A card is a bit: sixteen to a suit, trumps highest, and within a suit two to a rank from low to high. The tables come
from the engine by way of `encoding`. The ending is played roughly: it only helps to rank the cards of the stock phase.
"""

from coach.solver.native import Floats, Ints, as_int64, bit_count, entry_point, inlined, lowest_bit, pointer, subroutine

MOST_MELDS, MOST_NEEDS = 14, 5
# The rules, by card and then by meld. Bit 63 would be the sign, which is why masks are only ever tested against zero.
POINTS, BEATERS, MELDS, SEVENS, SEVEN_POINTS, SEVEN_IS_MELD, LAST_STOCK_TRICK, LAST_TRICK = 0, 64, *range(128, 134)
MELD_POINTS, MELD_CARDS, BARS, TOUCHES, NEEDS = (134 + MOST_MELDS * row for row in range(5))
RULES_SIZE = NEEDS + 2 * MOST_MELDS * MOST_NEEDS
# The state of a deal. What belongs to a player comes twice, the viewer's first.
HAND, SEEN, SCORE, LIVE, TURN_UP, TRICKS_LEFT, FRESH_SEVENS, DRAWN, SPENT = 0, 2, 4, *range(6, 12)
TOUCHED = SPENT + 2 * MOST_MELDS
HELD = TOUCHED + 2 * MOST_MELDS
STATE_SIZE = HELD + MOST_MELDS
FIRST_TRUMP = 48
MOST_OUTS, MOST_WANTED = 8, 4


@inlined
def _chance(chances: Floats, draws: int, outs: int, wanted: int) -> float:
    return chances[(draws * (MOST_OUTS + 1) + outs) * (MOST_WANTED + 1) + wanted]  # type: ignore[no-any-return]


@subroutine
def _value_hand(rules: Ints, chances: Floats, state: Ints, seat: int, values: Floats) -> int:
    """Set the value of each card in the hand, and the cards of each meld. Return the melds that are ready."""
    hand, ready = state[HAND + seat], 0
    hidden = state[LIVE] & ~hand & ~state[SEEN + 1 - seat] & ~(1 << state[TURN_UP])
    left = hand
    while left:
        card = lowest_bit(left)
        left &= left - 1
        values[card] = (card >> 1 & 7) / 10
        if card >= FIRST_TRUMP:
            values[card] += 6 + rules[POINTS + card] + 10 * (state[FRESH_SEVENS] >> card & 1)
    for meld in range(rules[MELDS]):
        usable = hand & rules[MELD_CARDS + meld] & ~state[SPENT + seat * MOST_MELDS + meld]
        if not usable:
            continue
        held, missing, value = 0, 0, float(rules[MELD_POINTS + meld])
        for need in range(NEEDS + 2 * MOST_NEEDS * meld, NEEDS + 2 * MOST_NEEDS * (meld + 1), 2):
            have, wanted = usable & rules[need], rules[need + 1]
            if not wanted:
                break
            while have and wanted:
                held |= have & -have
                have &= have - 1
                wanted -= 1
            if wanted:
                missing += wanted
                value *= _chance(chances, state[TRICKS_LEFT] - 1, bit_count(hidden & rules[need]), wanted)
        if not missing:
            if not held & ~state[TOUCHED + seat * MOST_MELDS + meld]:
                continue
            ready |= 1 << meld
        state[HELD + meld] = held
        while held:
            values[lowest_bit(held)] += value
            held &= held - 1
    return ready


@subroutine
def _choose_card(rules: Ints, chances: Floats, state: Ints, seat: int, lead: int, values: Floats) -> int:
    ready, left = _value_hand(rules, chances, state, seat, values), state[HAND + seat]
    urgency, best, best_merit = max(0.3, 1 / state[TRICKS_LEFT]), 0, -1e9
    while left:
        card = lowest_bit(left)
        left &= left - 1
        points, prize, melds = rules[POINTS + card], 0.0, ready
        while melds:
            meld = lowest_bit(melds)
            melds &= melds - 1
            if not state[HELD + meld] >> card & 1:
                prize = max(prize, rules[MELD_POINTS + meld] * urgency)
        if not prize and state[HAND + seat] & state[FRESH_SEVENS] & ~(1 << card):
            prize = 5.0
        merit = -values[card] - 2 * points
        if lead >= 0 and rules[BEATERS + lead] >> card & 1:
            merit += 2 * rules[POINTS + lead] + 3.2 * points + prize
        elif lead < 0 and card >= FIRST_TRUMP and points and state[TRICKS_LEFT] <= bit_count(ready) + 2:
            merit += 2 * points + prize
        elif lead < 0 and card < FIRST_TRUMP and card >> 1 & 7 == 7:
            merit += 2 * points - 3 + 0.5 * (25 * urgency + prize)
        if merit > best_merit:
            best, best_merit = card, merit
    return best


@subroutine
def _score(rules: Ints, chances: Floats, state: Ints, seat: int, values: Floats) -> None:
    """The winner of a trick melds, and uses the seven."""
    ready, best = _value_hand(rules, chances, state, seat, values), -1
    for meld in range(rules[MELDS]):
        if ready >> meld & 1 and (best < 0 or rules[MELD_POINTS + meld] > rules[MELD_POINTS + best]):
            best = meld
    if best >= 0:
        if state[TRICKS_LEFT] > 5 and not state[TOUCHED + seat * MOST_MELDS + best]:
            for meld in range(rules[MELDS]):
                if ready >> meld & 1 and not state[HELD + meld] & ~state[HELD + best] and meld != best:
                    best = meld
                    break
        held = state[HELD + best]
        state[SCORE + seat] += rules[MELD_POINTS + best]
        state[SEEN + seat] |= held
        for meld in range(rules[MELDS]):
            state[SPENT + seat * MOST_MELDS + meld] |= held * (rules[BARS + best] >> meld & 1)
            state[TOUCHED + seat * MOST_MELDS + meld] |= held * (rules[TOUCHES + best] >> meld & 1)
    sevens = state[HAND + seat] & state[FRESH_SEVENS]
    if sevens and (best < 0 or not rules[SEVEN_IS_MELD]):
        seven = lowest_bit(sevens)
        state[SCORE + seat] += rules[SEVEN_POINTS]
        state[FRESH_SEVENS] &= ~(1 << seven)
        if not rules[SEVENS] >> state[TURN_UP] & 1:
            state[HAND + seat] ^= 1 << seven | 1 << state[TURN_UP]
            state[TURN_UP] = seven


@inlined
def _trick(rules: Ints, state: Ints, leader: int, lead: int, reply: int) -> int:
    winner: int = leader ^ (rules[BEATERS + lead] >> reply & 1)
    state[SCORE + winner] += rules[POINTS + lead] + rules[POINTS + reply]
    state[LIVE] &= ~(1 << lead | 1 << reply)
    state[HAND] &= state[LIVE]
    state[HAND + 1] &= state[LIVE]
    return winner


@inlined
def _ending(rules: Ints, state: Ints, leader: int) -> None:
    while state[HAND]:
        theirs, left, lead, reply, best = state[HAND + 1 - leader], state[HAND + leader], 0, 0, -999
        while left:
            card = lowest_bit(left)
            left &= left - 1
            replies = theirs & 0xFFFF << (card & 48) or theirs & 0xFFFF << FIRST_TRUMP or theirs
            winning = replies & rules[BEATERS + card]
            answer = lowest_bit(winning or replies)
            if winning:
                merit = -2 * rules[POINTS + card] - (card >> 1 & 7) - 8 * (card >= FIRST_TRUMP)
                while winning and not rules[POINTS + lowest_bit(winning)]:
                    winning &= winning - 1
                answer = lowest_bit(winning) if winning else answer
            else:
                merit = 1 + rules[POINTS + card] * (card < FIRST_TRUMP)
            if merit > best:
                lead, reply, best = card, answer, merit
        leader = _trick(rules, state, leader, lead, reply)
    state[SCORE + leader] += rules[LAST_TRICK]


@entry_point
def simulate(
    tables: Ints, odds: Floats, start: Ints, led: int, cards: Ints, worlds: Ints, work: Ints, notes: Floats, out: Ints
) -> None:
    """For each world (a row of `out`) and each of the viewer's cards, the viewer's gain on the other player.

    A world lists the hidden cards: those of the other hand, and then the stock. `led` is negative if the viewer leads.
    """
    rules, chances, state, values = pointer(tables), pointer(odds), pointer(work), pointer(notes)
    for world in range(len(worlds)):
        for choice in range(len(cards)):
            for field in range(STATE_SIZE):
                state[field] = start[field]
            for place in range(state[DRAWN]):
                state[HAND + 1] |= 1 << worlds[world, place]
            leader, lead, reply = (1, led, cards[choice]) if led >= 0 else (0, cards[choice], -1)
            while state[TRICKS_LEFT]:
                if lead < 0:
                    lead = _choose_card(rules, chances, state, leader, as_int64(-1), values)
                if reply < 0:
                    reply = _choose_card(rules, chances, state, 1 - leader, lead, values)
                leader, lead, reply = _trick(rules, state, leader, lead, reply), -1, -1
                _score(rules, chances, state, leader, values)
                state[TRICKS_LEFT] -= 1
                if state[TRICKS_LEFT]:
                    # Any order is as likely as another. Drawing by seat gives every choice the same luck.
                    state[HAND] |= 1 << worlds[world, state[DRAWN]]
                    state[HAND + 1] |= 1 << worlds[world, state[DRAWN] + 1]
                    state[DRAWN] += 2
            state[HAND + leader] |= 1 << worlds[world, state[DRAWN]]
            state[HAND + 1 - leader] |= 1 << state[TURN_UP]
            state[SCORE + leader] += rules[LAST_STOCK_TRICK]
            _ending(rules, state, leader)
            out[world, choice] = state[SCORE] - state[SCORE + 1]
