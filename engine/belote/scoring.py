"""The arithmetic at the end of a deal of Belote or bela."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from engine.belote.pair import PAIR
from engine.board import Totals, added, for_side, trick_points
from engine.cards import Suit
from engine.reasons import Reason, Rule
from engine.rules import BeloteRules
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
    """The tally of a deal from all its tricks. `takers` and `pair` are sides."""
    last = side_of(tricks[-1].winner)
    swept = all(side_of(trick.winner) == last for trick in tricks)
    return Tally(takers, trick_points(rules, trump, tricks), declarations, pair, last if swept else None, last)


def running_count(tricks: Totals, declarations: Totals, pair: int | None, with_trick: Iterable[int]) -> Totals:
    """What counts towards the target in mid-deal under `at_once`. Only sides `with_trick` count what they called."""
    called = added(declarations, _pair_points(pair))
    return added(tricks, *(for_side(side, called[side]) for side in set(with_trick)))


def rounded(rules: BeloteRules, points: int) -> int:
    """A side's score for a deal, as these rules write it down.

    >>> from engine.rules import parse_rules
    >>> [rounded(parse_rules("belote rounding=tens"), points) for points in (44, 45, 116)]
    [40, 50, 120]
    """
    return nearest_ten(points) if rules.rounding == "tens" else points


def nearest_ten(points: int) -> int:
    """A 5 goes up, where Python's `round` would take it to the even ten."""
    return (points + 5) // 10 * 10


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
    outcome = _outcome(rules, compared[takers], compared[defenders])
    safe = pair[takers] if rules.pair_safe and outcome != "made" else 0
    at_stake = totals[takers] - safe
    points = {
        "made": totals,
        "fails": for_side(defenders, totals[defenders] + at_stake),
        "held": for_side(defenders, totals[defenders]),
    }[outcome]
    numbers = (compared[takers], compared[defenders], at_stake)
    if compared[takers] == compared[defenders]:
        verdict = Reason(Rule.TIE, outcome, numbers=numbers)
    elif outcome == "made":
        verdict = Reason(Rule.CONTRACT, numbers=numbers)
    else:
        verdict = Reason(Rule.FALL, "" if at_stake else "nothing", numbers=numbers)
    lines.append(Line(verdict, points, total=True))

    extras = [Line(Reason(Rule.PAIR_SAFE), for_side(takers, safe))] if safe else []
    if held and outcome != "held":
        extras.append(Line(Reason(Rule.HELD), for_side(takers if outcome == "made" else defenders, held)))
    if extras:
        points = added(points, *(line.points for line in extras))
        lines += [*extras, Line(Reason(Rule.CONTRACT, "result"), points, total=True)]
    written = rounded(rules, points[0]), rounded(rules, points[1])
    waiting = rounded(rules, at_stake)
    if outcome == "held" and waiting != at_stake:
        lines.append(Line(Reason(Rule.ROUNDING, "held", numbers=(at_stake, waiting)), written, total=True))
    elif written != points:
        lines.append(Line(Reason(Rule.ROUNDING), written, total=True))
    if outcome == "held":
        return Score(written, held + waiting, None, tuple(lines))
    return Score(written, 0, outcome == "made", tuple(lines))


def _outcome(rules: BeloteRules, takers: int, defenders: int) -> Literal["made", "fails", "held"]:
    if takers == defenders:
        return rules.tie
    return "made" if takers > defenders else "fails"


def _pair_points(side: int | None) -> Totals:
    return (0, 0) if side is None else for_side(side, PAIR)


def _earnings(rules: BeloteRules, tally: Tally) -> tuple[list[Line], Totals]:
    """The lines that add up to each side's total, and the part of those totals that is the pair."""
    if tally.last_trick is None:
        lines = [Line(Reason(Rule.CARD_POINTS, "with-last"), tally.tricks)]
    else:
        lines = [
            Line(Reason(Rule.CARD_POINTS), added(tally.tricks, for_side(tally.last_trick, -rules.last_trick_bonus))),
            Line(Reason(Rule.LAST_TRICK), for_side(tally.last_trick, rules.last_trick_bonus)),
        ]
    if any(tally.declarations):
        lines.append(Line(Reason(Rule.STRONGEST_DECLARATION, "line"), tally.declarations))
    pair = _pair_points(tally.pair)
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
            lines.append(Line(reason, for_side(loser, -lost, lost if handed else 0)))
            pair = added(pair, for_side(loser, -lost_pair, lost_pair if handed else 0))
    return lines, pair
