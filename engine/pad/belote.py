"""Rows of a pad for Belote and bela."""

from dataclasses import replace
from functools import cache
from itertools import combinations, combinations_with_replacement

from engine.belote.declarations import FOURS, PAIR, RUNS
from engine.belote.scoring import Tally, running_count, score_deal
from engine.board import Totals, added, for_side, match_winner
from engine.cards import Rank, Suit
from engine.names import series
from engine.pad.entries import Belot, PadEntry, PadRow, PadStanding, Passed, Played, WentOut
from engine.pad.words import NOTES, refusal
from engine.reasons import Rule
from engine.rules import LAST_TRICK, BeloteRules


def belote_row(rules: BeloteRules, before: PadStanding, entry: PadEntry) -> PadRow:
    """Raises MalformedError for an entry that no deal under these rules could give."""
    after = replace(before, deals=before.deals + 1)
    match entry:
        case Played():
            return _played(rules, before, entry)
        case Passed():
            if rules.forced_call:
                raise refusal("forced")
            return PadRow(before, after, "passed", note=NOTES["passed"])
        case Belot(side):
            if rules.eight_run != "wins":
                raise refusal("no-belot", RUNS[max(RUNS)])
            return PadRow(before, replace(after, winner=side, held=0), "belot", note=NOTES["belot"])
        case WentOut(side, points):
            if rules.match_end != "at_once":
                raise refusal("play-on")
            if not 0 <= points <= rules.trick_total + PAIR + max(declaration_totals(rules)):
                raise refusal("too-much", points)
            if before.totals[side] + points < rules.target:
                raise refusal("short", before.totals[side], points, before.totals[side] + points, rules.target)
            return _out(rules, before, side, for_side(side, points))
    raise refusal("other-game")


@cache
def declaration_totals(rules: BeloteRules) -> tuple[int, ...]:
    """Every total that two partners' hands have room for, from 0 up. Which cards they need is not checked."""
    if not rules.declarations:
        return (0,)
    hands: set[tuple[frozenset[Rank], int]] = set()
    for fours in (some for count in range(3) for some in combinations(FOURS, count)):
        for runs in (some for count in range(3) for some in combinations_with_replacement(RUNS, count)):
            shared = len(fours) * len(runs) * rules.shared_cards
            if len(Suit) * len(fours) + sum(runs) - shared <= rules.hand_size and (len(fours) < 2 or not runs):
                hands.add((frozenset(fours), sum(FOURS[rank] for rank in fours) + sum(RUNS[size] for size in runs)))
    return tuple(sorted({one + other for mine, one in hands for theirs, other in hands if not mine & theirs}))


def _played(rules: BeloteRules, before: PadStanding, deal: Played) -> PadRow:
    _check(rules, deal)
    pair = deal.pair.index(True) if any(deal.pair) else None
    score = score_deal(rules, Tally(deal.takers, deal.tricks, deal.declarations, pair, deal.sweep), before.held)
    if rules.match_end == "at_once":
        with_tricks = (0, 1) if deal.sweep is None else (deal.sweep,)
        counted = running_count(deal.tricks, deal.declarations, pair, with_tricks)
        out = [side for side in (0, 1) if before.totals[side] + counted[side] >= rules.target]
        if len(out) == 2:
            raise refusal("both-out", rules.target)
        if out:
            called = (Rule.STRONGEST_DECLARATION, Rule.PAIR)
            lines = [line for line in score.lines if line.reason.rule in called]
            kept = [line for line in lines if any(line.points[side] for side in with_tricks)]
            return replace(_out(rules, before, out[0], counted), lines=(score.lines[0], *kept))
    totals = added(before.totals, score.points)
    winner = match_winner(rules, totals)
    after = PadStanding(totals, before.deals + 1, score.held if winner is None else 0, winner)
    return PadRow(before, after, {True: "made", False: "fell", None: "held"}[score.made], score.lines)


def _out(rules: BeloteRules, before: PadStanding, side: int, counted: Totals) -> PadRow:
    after = PadStanding(added(before.totals, counted), before.deals + 1, winner=side)
    return PadRow(before, after, "out", note=NOTES["out"].format(rules.target))


def _check(rules: BeloteRules, deal: Played) -> None:
    whole = rules.trick_total
    if not 0 <= min(deal.tricks) <= max(deal.tricks) <= whole:
        raise refusal("range", max(deal.tricks) if max(deal.tricks) > whole else min(deal.tricks), whole)
    if sum(deal.tricks) != whole:
        raise refusal("sum", sum(deal.tricks), whole)
    if min(deal.tricks) not in _trick_totals(rules):
        raise refusal("no-cards", *deal.tricks, min(deal.tricks))
    if deal.sweep is not None and deal.tricks[deal.sweep] != whole:
        raise refusal("sweep", whole, deal.tricks[deal.sweep])
    if all(deal.pair):
        raise refusal("pair")
    if any(deal.declarations) and not rules.declarations:
        raise refusal("no-declarations")
    if all(deal.declarations):
        raise refusal("both-declare")
    if sum(deal.declarations) not in declaration_totals(rules):
        values = sorted({*RUNS.values(), *FOURS.values()})
        raise refusal("declarations", sum(deal.declarations), series(map(str, values), "or"))


@cache
def _trick_totals(rules: BeloteRules) -> frozenset[int]:
    sums = {0, LAST_TRICK}
    for card in rules.pack:
        sums |= {total + rules.points(card, Suit.HEARTS) for total in sums}
    return frozenset(sums)
