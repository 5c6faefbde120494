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
# Its outcome: points, melds as bits and sevens; the viewer's cards in tricks, and their tricks as bits by how many
# were left; who won the latest trick; and one more than the seat that first scored all that it lacked.
SCORE, MELDED, SEVENS_SCORED, TAKEN, STOCK_TRICKS_WON, LAST_WINNER, FIRST_OUT, OUTCOME = 0, 2, 4, *range(6, 11)
HAND, SEEN, LACKS, LIVE, TURN_UP, TRICKS_LEFT, FRESH_SEVENS, DRAWN, SPENT = 10, 12, 14, *range(16, 22)
TOUCHED = SPENT + 2 * MOST_MELDS
HELD = TOUCHED + 2 * MOST_MELDS
STATE_SIZE = HELD + MOST_MELDS
FIRST_TRUMP = 48
MOST_OUTS, MOST_WANTED = 8, 4
_DENIAL, _MATCH = 20, 1000
"""What the policy gives to shut the other player out of the last meld, and to win the match."""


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
        while held and state[TRICKS_LEFT] > 1:
            values[lowest_bit(held)] += value
            held &= held - 1
    return ready


@subroutine
def _choose_card(rules: Ints, chances: Floats, state: Ints, seat: int, lead: int, values: Floats) -> int:
    ready, left = _value_hand(rules, chances, state, seat, values), state[HAND + seat]
    urgency, best, best_merit = max(0.3, 1 / state[TRICKS_LEFT]), 0, -1e9
    denial = _DENIAL / state[TRICKS_LEFT] ** 2
    lacks, other_lacks = state[LACKS + seat] - state[SCORE + seat], state[LACKS + 1 - seat] - state[SCORE + 1 - seat]
    is_racing = not state[FIRST_OUT]
    while left:
        card = lowest_bit(left)
        left &= left - 1
        points, biggest, melds = rules[POINTS + card], 0, ready
        while melds:
            meld = lowest_bit(melds)
            melds &= melds - 1
            if not state[HELD + meld] >> card & 1:
                biggest = max(biggest, rules[MELD_POINTS + meld])
        prize = biggest * urgency
        if not prize and state[HAND + seat] & state[FRESH_SEVENS] & ~(1 << card):
            prize = 5.0
        pot = points + (rules[POINTS + lead] if lead >= 0 else 0)
        if is_racing and pot + biggest >= lacks:
            prize += _MATCH
        merit = -values[card] - 2 * points
        is_urgent = state[TRICKS_LEFT] <= bit_count(ready) + 2 or prize > _MATCH
        if lead >= 0 and rules[BEATERS + lead] >> card & 1:
            merit += 2 * rules[POINTS + lead] + 3.2 * points + prize + denial
        elif lead < 0 and card >= FIRST_TRUMP and points and is_urgent:
            merit += 2 * points + prize + denial
        else:
            if lead < 0 and card < FIRST_TRUMP and card >> 1 & 7 == 7:
                merit += 2 * points - 3 + 0.5 * (25 * urgency + prize)
            if is_racing and pot >= other_lacks:
                merit -= _MATCH
        if merit > best_merit:
            best, best_merit = card, merit
    return best


@inlined
def _mark(state: Ints, seat: int, points: int) -> None:
    state[SCORE + seat] += points
    if not state[FIRST_OUT] and state[SCORE + seat] >= state[LACKS + seat]:
        state[FIRST_OUT] = 1 + seat


@subroutine
def _meld(rules: Ints, state: Ints, seat: int, scored: int, held: int) -> None:
    _mark(state, seat, rules[MELD_POINTS + scored])
    state[SEEN + seat] |= held
    state[MELDED + seat] |= 1 << scored
    for meld in range(rules[MELDS]):
        state[SPENT + seat * MOST_MELDS + meld] |= held * (rules[BARS + scored] >> meld & 1)
        state[TOUCHED + seat * MOST_MELDS + meld] |= held * (rules[TOUCHES + scored] >> meld & 1)


@inlined
def _seven(rules: Ints, state: Ints, seat: int, seven: int) -> None:
    _mark(state, seat, rules[SEVEN_POINTS])
    state[FRESH_SEVENS] &= ~(1 << seven)
    state[SEVENS_SCORED + seat] += 1
    if not rules[SEVENS] >> state[TURN_UP] & 1:
        state[HAND + seat] ^= 1 << seven | 1 << state[TURN_UP]
        state[TURN_UP] = seven


@subroutine
def _score(rules: Ints, chances: Floats, state: Ints, seat: int, values: Floats) -> None:
    """The winner of a trick melds, and uses the seven."""
    ready, best = _value_hand(rules, chances, state, seat, values), -1
    for meld in range(rules[MELDS]):
        if ready >> meld & 1 and (best < 0 or rules[MELD_POINTS + meld] > rules[MELD_POINTS + best]):
            best = meld
    if best >= 0:
        goes_out = not state[FIRST_OUT] and state[SCORE + seat] + rules[MELD_POINTS + best] >= state[LACKS + seat]
        if state[TRICKS_LEFT] > 5 and not state[TOUCHED + seat * MOST_MELDS + best] and not goes_out:
            for meld in range(rules[MELDS]):
                if ready >> meld & 1 and not state[HELD + meld] & ~state[HELD + best] and meld != best:
                    best = meld
                    break
        _meld(rules, state, seat, best, state[HELD + best])
    sevens = state[HAND + seat] & state[FRESH_SEVENS]
    if sevens and (best < 0 or not rules[SEVEN_IS_MELD]):
        _seven(rules, state, seat, lowest_bit(sevens))


@inlined
def _trick(rules: Ints, state: Ints, leader: int, lead: int, reply: int) -> int:
    winner: int = leader ^ (rules[BEATERS + lead] >> reply & 1)
    _mark(state, winner, rules[POINTS + lead] + rules[POINTS + reply])
    state[TAKEN] |= (1 << lead | 1 << reply) * (1 - winner)
    state[LIVE] &= ~(1 << lead | 1 << reply)
    state[HAND] &= state[LIVE]
    state[HAND + 1] &= state[LIVE]
    state[LAST_WINNER] = winner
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
    _mark(state, leader, rules[LAST_TRICK])


@entry_point
def simulate(
    tables: Ints, odds: Floats, start: Ints, led: int, choices: Ints, worlds: Ints, work: Ints, notes: Floats, out: Ints
) -> None:
    """For each world and each of the viewer's choices, how the deal ends: the first `OUTCOME` fields of its state.

    A world lists the hidden cards: those of the other hand, and then the stock. `led` is negative if the viewer leads.
    A choice is a card to play, or else what to score with the trick just won: a meld, its cards and a seven.
    """
    rules, chances, state, values = pointer(tables), pointer(odds), pointer(work), pointer(notes)
    for world in range(len(worlds)):
        for choice in range(len(choices)):
            for field in range(STATE_SIZE):
                state[field] = start[field]
            for place in range(state[DRAWN]):
                state[HAND + 1] |= 1 << worlds[world, place]
            card, meld, seven = choices[choice, 0], choices[choice, 1], choices[choice, 3]
            leader, lead, reply = (1, led, card) if led >= 0 else (0, card, -1)
            if meld >= 0:
                _meld(rules, state, as_int64(0), meld, choices[choice, 2])
            if seven >= 0:
                _seven(rules, state, as_int64(0), seven)
            trick_is_owed = card >= 0
            while state[TRICKS_LEFT]:
                if trick_is_owed:
                    if lead < 0:
                        lead = _choose_card(rules, chances, state, leader, as_int64(-1), values)
                    if reply < 0:
                        reply = _choose_card(rules, chances, state, 1 - leader, lead, values)
                    leader, lead, reply = _trick(rules, state, leader, lead, reply), -1, -1
                    _mark(state, leader, rules[LAST_STOCK_TRICK] * (state[TRICKS_LEFT] == 1))
                    _score(rules, chances, state, leader, values)
                trick_is_owed = True
                state[STOCK_TRICKS_WON] |= (1 - leader) << state[TRICKS_LEFT]
                state[TRICKS_LEFT] -= 1
                if state[TRICKS_LEFT]:
                    # Any order is as likely as another. Drawing by seat gives every choice the same luck.
                    state[HAND] |= 1 << worlds[world, state[DRAWN]]
                    state[HAND + 1] |= 1 << worlds[world, state[DRAWN] + 1]
                    state[DRAWN] += 2
            state[HAND + leader] |= 1 << worlds[world, state[DRAWN]]
            state[HAND + 1 - leader] |= 1 << state[TURN_UP]
            _ending(rules, state, leader)
            for field in range(OUTCOME):
                out[field, choice, world] = state[field]
