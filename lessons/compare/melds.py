"""Rulings on Bezique's melds."""

from dataclasses import dataclass
from typing import ClassVar

from engine.bezique.claims import trump_seven
from engine.bezique.melds import (
    SEVEN,
    Combination,
    MeldKind,
    available_melds,
    combination_of,
    combinations_in,
    meld_refusal,
)
from engine.cards import Cards, Suit
from engine.position import physical
from engine.reasons import Reason, Rule
from engine.rules import BeziqueRules
from lessons.compare.rulings import SCORES_NOTHING, PointsScored, Ruling, ScoringExample, points_label
from lessons.compare.spread import Spread
from words.message import Message, all_of
from words.reasons import say


@dataclass(frozen=True)
class MeldScoring:
    """Meets `lessons.compare.scoring.HandScoring`."""

    rules: BeziqueRules

    card_points_rule: ClassVar[Rule] = Rule.BRISQUE

    def examples(self, trump: Suit, plain: Suit) -> tuple[ScoringExample, ...]:
        melds = combinations_in(self.rules, trump, self.rules.pack)
        by_kind = ([meld for meld in melds if meld.kind is kind] for kind in MeldKind)
        simplest = (min(of_kind, key=_twins_used) for of_kind in by_kind if of_kind)
        return tuple(ScoringExample(Message("{Meld}", meld=meld.kind), meld.cards, meld.points) for meld in simplest)

    def best_known(self, trump: Suit, plain: Suit) -> Cards:
        melds = combinations_in(self.rules, trump, self.rules.pack)
        return min((meld for meld in melds if meld.kind is MeldKind.BEZIQUE), key=_twins_used).cards

    def hand_worth(self, trump: Suit, hand: Cards) -> Ruling:
        available = available_melds(self.rules, trump, physical(self.rules, hand))
        melds = [*{meld.identity: meld for meld in available}.values()]
        outcome = PointsScored(tuple(meld.points for meld in melds))
        if not melds:
            return Ruling(outcome, SCORES_NOTHING, (Message("These cards make no meld."),), Rule.ONE_MELD)
        if len(melds) == 1:
            return Ruling.of(outcome, points_label(available[0].points), available[0].reason)
        why = (*(say(meld.reason) for meld in melds), Message("Only one can score for each trick that you win."))
        return Ruling(outcome, Message("Melds of {points}", points=all_of(outcome.amounts)), why, Rule.ONE_MELD)

    def settle(self, spread: Spread) -> Ruling | None:
        """Whether the first row scores, after the second has been melded."""
        now, before = (physical(self.rules, row) for row in spread.rows)
        if [card.face for card in now] == [trump_seven(spread.trump)]:
            return self._seven_ruling(now)
        if len(now) < 2:
            return None
        earlier = combination_of(self.rules, spread.trump, before)
        asides = []
        if before and not earlier:
            asides.append(Message("{cards} is no meld under these rules, so it changes nothing.", cards=before))
        meld = combination_of(self.rules, spread.trump, now)
        if refused := meld_refusal(self.rules, spread.trump, now, [earlier] if earlier else []):
            if meld:
                asides.insert(0, Message("The other copy of a card is a different card, and may be melded afresh."))
            return Ruling(PointsScored(), Message("It does not score"), (say(refused), *asides), refused.rule)
        assert meld
        verdict = Message("It scores {points}", points=meld.points)
        return Ruling(PointsScored((meld.points,)), verdict, (say(meld.reason), *asides), meld.reason.rule)

    def _seven_ruling(self, seven: Cards) -> Ruling:
        shown = Reason(Rule.SEVEN, "shown", seven, numbers=(SEVEN,))
        limit = Reason(Rule.SEVEN, "either" if self.rules.seven_is_meld else "once")
        verdict = Message("It scores {points}", points=SEVEN)
        return Ruling(PointsScored((SEVEN,)), verdict, (say(shown), say(limit)), Rule.SEVEN)


def _twins_used(meld: Combination) -> int:
    return sum(card.twin for card in meld.cards)
