"""The comparison's one choice between the families: Bezique scores melds, and Belote and bela declarations."""

from typing import ClassVar, Protocol

from engine.cards import Cards, Suit
from engine.reasons import Rule
from engine.rules import BeziqueRules, Rules
from lessons.compare.declarations import DeclarationScoring
from lessons.compare.melds import MeldScoring
from lessons.compare.rulings import Ruling, ScoringExample
from lessons.compare.spread import Spread


class HandScoring(Protocol):
    card_points_rule: ClassVar[Rule]
    """The rule under which the cards of a trick count."""

    def examples(self, trump: Suit, plain: Suit) -> tuple[ScoringExample, ...]:
        """One of each combination that scores."""

    def best_known(self, trump: Suit, plain: Suit) -> Cards:
        """A small combination that stands for all that scores."""

    def hand_worth(self, trump: Suit, hand: Cards) -> Ruling:
        """What a hand holds, whether or not it gets to score it."""

    def settle(self, spread: Spread) -> Ruling | None:
        """The ruling on cards laid out for this family's own dispute. None until there are cards enough."""


def scoring_of(rules: Rules) -> HandScoring:
    return MeldScoring(rules) if isinstance(rules, BeziqueRules) else DeclarationScoring(rules)
