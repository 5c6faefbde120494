"""Rows of a pad for Belote and bela."""

from dataclasses import replace
from functools import cache
from itertools import combinations, combinations_with_replacement

from engine.belote.declarations import FOURS, RUNS
from engine.belote.pair import PAIR
from engine.belote.scoring import Tally, rounded, running_count, score_deal
from engine.board import Totals, added, for_side, winner_at_once
from engine.cards import MalformedError, Rank, Suit
from engine.pad.entries import Belot, PadEntry, PadOutcome, PadRow, PadStanding, Passed, Penalty, Played, WentOut
from engine.reasons import Reason, Rule
from engine.rules import BeloteRules
from engine.sheet import Line
from words.message import Message, any_of, counted

_OUTCOME_IF_MADE = {True: PadOutcome.MADE, False: PadOutcome.FELL, None: PadOutcome.HELD}


def belote_row(rules: BeloteRules, before: PadStanding, entry: PadEntry) -> PadRow:
    """Raises MalformedError for an entry that no deal under these rules could give."""
    match entry:
        case Played():
            return _played(rules, before, entry)
        case Passed():
            return _passed(rules, before)
        case Belot(side):
            return _belot(rules, before, side)
        case Penalty():
            return _penalty(rules, before, entry)
        case WentOut(side, points):
            _check_went_out(rules, before.totals[side], points)
            return _went_out(rules, before, side, for_side(side, points))
    raise MalformedError(Message("That line belongs to another game."))


def penalty_points(rules: BeloteRules) -> int:
    """What a fault gives the other side, before any declarations."""
    return rounded(rules, rules.trick_total)


def penalty_takes_declarations(rules: BeloteRules) -> bool:
    """Declarations that come before the first trick are on the table when a fault is made, and go with the deal."""
    return rules.declare_first


@cache
def declaration_totals(rules: BeloteRules) -> tuple[int, ...]:
    """Every total that two partners' hands have room for, from 0 up. Which cards they need is not checked."""
    if not rules.declarations:
        return (0,)
    hands: set[tuple[frozenset[Rank], int]] = set()
    for fours in (some for count in range(3) for some in combinations(FOURS, count)):
        for runs in (some for count in range(3) for some in combinations_with_replacement(RUNS, count)):
            if _fit_one_hand(rules, len(fours), runs):
                hands.add((frozenset(fours), sum(FOURS[rank] for rank in fours) + sum(RUNS[size] for size in runs)))
    return tuple(sorted({one + other for mine, one in hands for theirs, other in hands if not mine & theirs}))


def _fit_one_hand(rules: BeloteRules, fours: int, run_lengths: tuple[int, ...]) -> bool:
    if fours == 2:
        return not run_lengths
    shared = fours * len(run_lengths) if rules.shared_cards else 0
    return len(Suit) * fours + sum(run_lengths) - shared <= rules.hand_size


def _passed(rules: BeloteRules, before: PadStanding) -> PadRow:
    if rules.forced_call:
        raise MalformedError(
            Message("Under these rules a deal cannot be passed: after three passes the dealer must name a trump.")
        )
    note = Message("Nobody scores, and the next player deals.")
    return PadRow(before, replace(before, deals=before.deals + 1), PadOutcome.PASSED, note=note)


def _belot(rules: BeloteRules, before: PadStanding, side: int) -> PadRow:
    if rules.eight_run != "wins":
        raise MalformedError(
            Message(
                "Under these rules eight cards of a suit do not win the match. They are a run, worth {points}.",
                points=RUNS[max(RUNS)],
            )
        )
    note = Message("All eight cards of one suit win the match at once.")
    return PadRow(before, before.after_winning_deal(side), PadOutcome.BELOT, note=note)


def _penalty(rules: BeloteRules, before: PadStanding, fault: Penalty) -> PadRow:
    if (fault.declarations or fault.pair) and not penalty_takes_declarations(rules):
        raise MalformedError(Message("Under these rules a penalty does not include declarations or the pair."))
    _check_declared(rules, fault.declarations)
    wronged = 1 - fault.side
    parts = {
        Reason(Rule.CARD_POINTS, "with-last"): penalty_points(rules),
        Reason(Rule.STRONGEST_DECLARATION, "line"): fault.declarations,
        Reason(Rule.PAIR, "line"): PAIR if fault.pair else 0,
        Reason(Rule.HELD): 0 if fault.misdeal else before.held,
    }
    lines = [Line(reason, for_side(wronged, points)) for reason, points in parts.items() if points]
    points = for_side(wronged, sum(parts.values()))
    sheet = (*lines, Line(Reason(Rule.CONTRACT, "result"), points, total=True)) if len(lines) > 1 else ()
    if fault.misdeal:
        note = Message("The other side scores the penalty, and the same dealer deals again.")
        return PadRow(before, before.between_deals(rules, points), PadOutcome.MISDEAL, sheet, note)
    note = Message("The other side scores the whole deal, and the next player deals.")
    return PadRow(before, before.after_deal(rules, points), PadOutcome.ILLEGAL_CARD, sheet, note)


def _played(rules: BeloteRules, before: PadStanding, deal: Played) -> PadRow:
    _check_tricks(rules, deal)
    _check_calls(rules, deal)
    pair = deal.pair.index(True) if any(deal.pair) else None
    score = score_deal(rules, Tally(deal.takers, deal.tricks, deal.declarations, pair, deal.sweep), before.held)

    with_tricks = (0, 1) if deal.sweep is None else (deal.sweep,)
    count = running_count(deal.tricks, deal.declarations, pair, with_tricks)
    reached = added(before.totals, count)
    if rules.ends_at_once and min(reached) >= rules.target:
        raise MalformedError(
            Message(
                "Both sides passed {target} during this deal, and the first to get there wins. "
                "Write it down as “Reached the target” for that side.",
                target=rules.target,
            )
        )
    if (winner := winner_at_once(rules, reached)) is not None:
        called = [line for line in score.lines if line.reason.rule in (Rule.STRONGEST_DECLARATION, Rule.PAIR)]
        kept = [line for line in called if any(line.points[side] for side in with_tricks)]
        return replace(_went_out(rules, before, winner, count), lines=(score.lines[0], *kept))

    return PadRow(before, before.after_deal(rules, score.points, score.held), _OUTCOME_IF_MADE[score.made], score.lines)


def _went_out(rules: BeloteRules, before: PadStanding, side: int, count: Totals) -> PadRow:
    note = Message(
        "The first side to reach {target} wins there and then, so the contract is not scored.", target=rules.target
    )
    return PadRow(before, before.after_winning_deal(side, count), PadOutcome.OUT, note=note)


def _check_went_out(rules: BeloteRules, before: int, points: int) -> None:
    if not rules.ends_at_once:
        raise MalformedError(
            Message("Under these rules the deal is always finished, even if a side has reached the target.")
        )
    if not 0 <= points <= rules.trick_total + PAIR + max(declaration_totals(rules)):
        raise MalformedError(Message("No side can count {points} in one deal.", points=points))
    if before + points < rules.target:
        raise MalformedError(
            Message(
                "{before} and {points} make {total}, which is short of {target}.",
                before=before,
                points=points,
                total=before + points,
                target=rules.target,
            )
        )


def _check_tricks(rules: BeloteRules, deal: Played) -> None:
    whole, (fewer, more) = rules.trick_total, sorted(deal.tricks)
    if fewer < 0 or more > whole:
        raise MalformedError(
            counted(
                "{count} trick point cannot be right: a side has from 0 to {whole}, the last trick included. "
                "Leave out declarations and the pair, which have boxes of their own.",
                "{count} trick points cannot be right: a side has from 0 to {whole}, the last trick included. "
                "Leave out declarations and the pair, which have boxes of their own.",
                count=more if more > whole else fewer,
                whole=whole,
            )
        )
    if fewer + more != whole:
        raise MalformedError(
            Message(
                "The trick points add up to {total}, but the tricks of a deal always hold {whole}.",
                total=fewer + more,
                whole=whole,
            )
        )
    if fewer not in _trick_totals(rules):
        raise MalformedError(
            Message(
                "The tricks cannot come to {ours} and {theirs}: no cards add up to exactly {points}. Count them again.",
                ours=deal.tricks[0],
                theirs=deal.tricks[1],
                points=fewer,
            )
        )
    if deal.sweep is not None and deal.tricks[deal.sweep] != whole:
        raise MalformedError(
            counted(
                "A side that wins all eight tricks has all {count} trick point, not {points}.",
                "A side that wins all eight tricks has all {count} trick points, not {points}.",
                count=whole,
                points=deal.tricks[deal.sweep],
            )
        )


def _check_calls(rules: BeloteRules, deal: Played) -> None:
    if all(deal.pair):
        raise MalformedError(
            Message(
                "Both sides cannot have the pair: the pack holds only one, and one player must have both its cards."
            )
        )
    if any(deal.declarations) and not rules.declarations:
        raise MalformedError(Message("These rules have no declarations."))
    if all(deal.declarations):
        raise MalformedError(
            Message("Only one side scores declarations: the side with the strongest single one. The other scores none.")
        )
    _check_declared(rules, sum(deal.declarations))


def _check_declared(rules: BeloteRules, points: int) -> None:
    if points not in declaration_totals(rules):
        raise MalformedError(
            Message(
                "Two partners cannot declare exactly {points}. Each declaration is worth {values}.",
                points=points,
                values=any_of(sorted({*RUNS.values(), *FOURS.values()})),
            )
        )


@cache
def _trick_totals(rules: BeloteRules) -> frozenset[int]:
    """Every number of trick points that some cards add up to, with or without the last trick."""
    sums = {0, rules.last_trick_bonus}
    for card in rules.pack:
        sums |= {total + rules.points(card, Suit.HEARTS) for total in sums}
    return frozenset(sums)
