"""The pair's part in a dispute about declarations, from whose contest it stands apart."""

from collections.abc import Iterator
from dataclasses import replace

from engine.belote.pair import PAIR, pair_cards, pair_holder
from engine.reasons import Reason, Rule
from engine.rules import BeloteRules
from engine.tricks import side_of
from lessons.compare.rulings import PointsScored, Ruling
from lessons.compare.spread import Spread
from words.message import Message, sentences
from words.reasons import say

_ALONE = (
    Message("The first and third players score {pair} for the pair"),
    Message("The second and fourth players score {pair} for the pair"),
)
_WITH_THEIR_DECLARATIONS = (
    Message("The first and third players score {points}, and {pair} more for the pair"),
    Message("The second and fourth players score {points}, and {pair} more for the pair"),
)
_AGAINST_DECLARATIONS = (
    Message("The second and fourth players score {points}, and the others {pair} for the pair"),
    Message("The first and third players score {points}, and the others {pair} for the pair"),
)
"""All three are by the side that holds the pair."""


def with_the_pair(rules: BeloteRules, spread: Spread, contest: Ruling, any_declared: bool) -> Ruling:
    """`contest` is the ruling on the runs and fours, of which there may be none."""
    cards, holder = pair_cards(spread.trump), pair_holder(spread.trump, spread.rows)
    if not isinstance(contest.outcome, PointsScored):
        return contest
    if holder is None:
        is_split = all(any(card in row for row in spread.rows) for card in cards)
        split = Message("{cards} are no pair here: one player must hold both.", cards=cards)
        return replace(contest, why=(split, *contest.why)) if is_split else contest
    side, points = side_of(holder), sum(contest.outcome.amounts)
    calling = sentences(
        say(Reason(Rule.PAIR, rules.pair_call, cards)), Message("If it is not called, it scores nothing.")
    )
    about_the_pair = (calling, sentences(*_when_it_counts(rules)))
    about_the_rest = contest.why if any_declared else ()
    why = (*about_the_rest, *about_the_pair) if points else (*about_the_pair, *about_the_rest)
    if not points:
        outcome, verdict = PointsScored((PAIR,), side), _ALONE[side]
    elif contest.outcome.side == side:
        outcome, verdict = PointsScored((points + PAIR,), side), _WITH_THEIR_DECLARATIONS[side].filled(points=points)
    else:
        outcome, verdict = contest.outcome, _AGAINST_DECLARATIONS[side].filled(points=points)
    return Ruling(
        replace(outcome, pair_side=side),
        verdict.filled(pair=PAIR),
        why,
        Rule.PAIR if points or not any_declared else contest.rule,
    )


def _when_it_counts(rules: BeloteRules) -> Iterator[Message]:
    if rules.declarations:
        yield Message("It counts whichever side has the best declaration.")
    else:
        yield Message("It counts even at a table that plays no declarations.")
    if not rules.pair_counts:
        yield Message("It does not count towards the contract.")
    if rules.pair_safe:
        yield Message("Its holders keep it even if they fail their contract or win no trick.")
        return
    yield Message("If its holders chose trumps and fail, it goes to the other side with the rest.")
    if rules.trickless != "kept":
        yield Message("They also lose it if they win no trick.")
