"""The arithmetic at the end of a deal of Belote or bela."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.belote.pair import PAIR
from engine.board import Totals, added, for_side
from engine.board import trick_points as trick_points
from engine.cards import Suit
from engine.reasons import Reason, Rule
from engine.rules import LAST_TRICK, BeloteRules
from engine.sheet import Line
from engine.tricks import Trick, side_of


@dataclass(frozen=True)
class Tally:
    """What a deal came to, before any rule of scoring. Sides are 0 and 1."""

    takers: int
    tricks: Totals
    """Trick points, the last trick's included and no sweep bonus: together they make `rules.trick_total`."""
    declarations: Totals = (0, 0)
    """After the contest, so at most one side has any."""
    pair: int | None = None
    sweep: int | None = None
    last_trick: int | None = None
    """If known, the sheet gives its points a line of their own."""


@dataclass(frozen=True)
class Score:
    points: Totals
    held: int
    """Points left waiting for the winners of the next deal."""
    made: bool | None
    """Whether the takers made their contract. None when their points are held."""
    lines: tuple[Line, ...]


def tally_of(
    rules: BeloteRules, trump: Suit, takers: int, tricks: Sequence[Trick], declarations: Totals, pair: int | None
) -> Tally:
    last = side_of(tricks[-1].winner)
    swept = all(side_of(trick.winner) == last for trick in tricks)
    return Tally(takers, trick_points(rules, trump, tricks), declarations, pair, last if swept else None, last)


def running_count(tricks: Totals, declarations: Totals, pair: int | None, with_trick: Iterable[int]) -> Totals:
    """What counts towards the target in mid-deal under `at_once`. Only sides `with_trick` count what they called."""
    return added(tricks, *(for_side(side, declarations[side] + PAIR * (pair == side)) for side in set(with_trick)))


def score_deal(rules: BeloteRules, tally: Tally, held: int = 0) -> Score:
    """Score a deal. `held` is what earlier tied deals left waiting.

    >>> from engine.rules import rules_for
    >>> score_deal(rules_for("bela"), Tally(takers=0, tricks=(80, 82))).points
    (0, 162)
    """
    lines, pair = _earnings(rules, tally)
    takers, defenders = tally.takers, 1 - tally.takers
    totals = added(*(line.points for line in lines))
    lines.append(Line(Reason(Rule.CONTRACT, "totals"), totals, total=True))

    compared = totals
    if any(pair) and not rules.pair_counts:
        compared = added(totals, (-pair[0], -pair[1]))
        lines.append(Line(Reason(Rule.PAIR_COUNTS), compared, total=True))
    numbers = (compared[takers], compared[defenders])
    level = numbers[0] == numbers[1]
    outcome = rules.tie if level else "made" if numbers[0] > numbers[1] else "fails"
    safe = pair[takers] if rules.pair_safe and outcome != "made" else 0
    at_stake = totals[takers] - safe
    points = totals if outcome == "made" else for_side(defenders, totals[defenders] + at_stake * (outcome == "fails"))
    rule = Rule.TIE if level else Rule.CONTRACT if outcome == "made" else Rule.FALL
    case = outcome if level else "nothing" * (rule is Rule.FALL and not at_stake)
    lines.append(Line(Reason(rule, case, numbers=(*numbers, at_stake)), points, total=True))

    extras = [Line(Reason(Rule.PAIR_SAFE), for_side(takers, safe))] if safe else []
    if held and outcome != "held":
        extras.append(Line(Reason(Rule.HELD), for_side(takers if outcome == "made" else defenders, held)))
    if extras:
        points = added(points, *(line.points for line in extras))
        lines += [*extras, Line(Reason(Rule.CONTRACT, "result"), points, total=True)]
    if outcome == "held":
        return Score(points, held + at_stake, None, tuple(lines))
    return Score(points, 0, outcome == "made", tuple(lines))


def _earnings(rules: BeloteRules, tally: Tally) -> tuple[list[Line], Totals]:
    """The lines that add up to each side's total, and the part of those totals that is the pair."""
    if tally.last_trick is None:
        lines = [Line(Reason(Rule.CARD_POINTS, "with-last"), tally.tricks)]
    else:
        lines = [
            Line(Reason(Rule.CARD_POINTS), added(tally.tricks, for_side(tally.last_trick, -LAST_TRICK))),
            Line(Reason(Rule.LAST_TRICK), for_side(tally.last_trick, LAST_TRICK)),
        ]
    if any(tally.declarations):
        lines.append(Line(Reason(Rule.STRONGEST_DECLARATION, "line"), tally.declarations))
    pair = (0, 0) if tally.pair is None else for_side(tally.pair, PAIR)
    if any(pair):
        lines.append(Line(Reason(Rule.PAIR, "line"), pair))
    if tally.sweep is not None:
        loser, bonus = 1 - tally.sweep, rules.sweep - rules.trick_total
        lines.append(Line(Reason(Rule.SWEEP, numbers=(rules.sweep, rules.trick_total)), for_side(tally.sweep, bonus)))
        lost_pair = 0 if rules.pair_safe else pair[loser]
        lost = tally.declarations[loser] + lost_pair
        if lost and rules.trickless != "kept":
            handed = rules.trickless == "handed_over"
            reason = Reason(Rule.TRICKLESS, rules.trickless, numbers=(lost,))
            lines.append(Line(reason, for_side(loser, -lost, lost * handed)))
            pair = added(pair, for_side(loser, -lost_pair, lost_pair * handed))
    return lines, pair
