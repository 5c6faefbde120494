"""Rulings on the runs, the fours and the pair of Belote and bela."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from engine.belote.declarations import FOURS, RUNS, Contest, Declaration, contest, declarations_in
from engine.belote.pair import PAIR, holds_pair, pair_cards
from engine.cards import Card, Cards, Rank, Suit
from engine.reasons import Rule
from engine.rules import BeloteRules
from lessons.compare.pair import with_the_pair
from lessons.compare.rulings import SCORES_NOTHING, MatchWon, PointsScored, Ruling, ScoringExample, points_label
from lessons.compare.spread import Spread
from words.message import Message, all_of
from words.reasons import say

PLAYERS = (Message("First to lead"), Message("Second player"), Message("Third player"), Message("Fourth player"))

_NOBODY_SCORES = Message("Nobody scores")
_VERDICTS = {
    (None, False): (_NOBODY_SCORES, Message("At a table that plays them: **nobody scores**.")),
    (0, False): (
        Message("The first and third players score {points}"),
        Message("At a table that plays them: **the first and third players score {points}**."),
    ),
    (1, False): (
        Message("The second and fourth players score {points}"),
        Message("At a table that plays them: **the second and fourth players score {points}**."),
    ),
    (0, True): (
        Message("The first and third players win the match"),
        Message("At a table that plays them: **the first and third players win the match**."),
    ),
    (1, True): (
        Message("The second and fourth players win the match"),
        Message("At a table that plays them: **the second and fourth players win the match**."),
    ),
}
"""By the winning side and whether it wins the match: the verdict, and the aside for rules with no declarations."""


@dataclass(frozen=True)
class DeclarationScoring:
    """Meets `lessons.compare.scoring.HandScoring`."""

    rules: BeloteRules

    card_points_rule: ClassVar[Rule] = Rule.CARD_POINTS

    def examples(self, trump: Suit, plain: Suit) -> tuple[ScoringExample, ...]:
        found = [ScoringExample(Message("The pair"), pair_cards(trump), PAIR)]
        if self.rules.declarations:
            for size, points in RUNS.items():
                name = Message("Run of {size} or more") if size == max(RUNS) else Message("Run of {size}")
                run = tuple(Card(rank, plain) for rank in [*Rank][:size])
                found.append(ScoringExample(name.filled(size=size), run, points))
            for rank, points in FOURS.items():
                four = tuple(Card(rank, suit) for suit in Suit)
                found.append(ScoringExample(Message("Four {rank:plural}", rank=rank), four, points))
        return tuple(found)

    def best_known(self, trump: Suit, plain: Suit) -> Cards:
        pair, *runs_and_fours = self.examples(trump, plain)
        return (runs_and_fours[0] if runs_and_fours else pair).example

    def hand_worth(self, trump: Suit, hand: Cards) -> Ruling:
        declared = declarations_in(self.rules, hand)
        unopposed = contest(self.rules, trump, [declared, (), (), ()])
        if unopposed.wins_match:
            return Ruling.of(MatchWon(), Message("The match"), unopposed.reason)
        why, total = [say(one.reason) for one in declared], sum(one.points for one in declared)
        if declared:
            why.append(Message("Runs and fours count only for the side with the strongest one."))
        elif self.rules.declarations:
            why.append(Message("There is no run and no four."))
        else:
            why.append(Message("These rules have no runs or fours."))
        if holds_pair(trump, hand):
            why.append(Message("{cards} is the pair, worth {points}.", cards=pair_cards(trump), points=PAIR))
            total += PAIR
        if not total:
            return Ruling(PointsScored(), SCORES_NOTHING, tuple(why), Rule.RUN)
        rule = declared[0].reason.rule if declared else Rule.PAIR
        return Ruling(PointsScored((total,)), points_label(total), tuple(why), rule)

    def settle(self, spread: Spread) -> Ruling | None:
        """Whose declarations and pair count, with a row for each player in the order of play."""
        if not any(spread.rows):
            return None
        declaring = replace(self.rules, declarations=True)
        declared = [declarations_in(declaring, hand) for hand in spread.rows]
        result = contest(declaring, spread.trump, declared)
        why = tuple(
            _holding(name, some) for name, hand, some in zip(PLAYERS, spread.rows, declared, strict=True) if hand
        )
        if any(declared):
            why = (say(result.reason), *why)
        verdict, aside = (one.filled(points=max(result.points)) for one in _VERDICTS[result.side, result.wins_match])
        if not self.rules.declarations:
            why = (Message("These rules have no declarations."), aside, *why)
            ruling = Ruling(PointsScored(), _NOBODY_SCORES, why, Rule.RUN)
        else:
            ruling = Ruling(_outcome(result), verdict, why, result.reason.rule if any(declared) else Rule.RUN)
        return with_the_pair(self.rules, spread, ruling, any(declared))


def _outcome(result: Contest) -> PointsScored | MatchWon:
    if result.side is None:
        return PointsScored()
    return MatchWon(result.side) if result.wins_match else PointsScored((result.points[result.side],), result.side)


def _holding(player: Message, declared: Sequence[Declaration]) -> Message:
    if not declared:
        return Message("{player}: no run and no four.", player=player)
    each = (Message("{cards} ({points})", cards=one.cards, points=one.points) for one in declared)
    return Message("{player}: {declarations}.", player=player, declarations=all_of(each))
