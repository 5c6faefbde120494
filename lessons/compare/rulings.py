"""What one set of rules says about some cards: an outcome to compare, and words to show."""

from dataclasses import dataclass

from engine.cards import Card, Cards, Suit, distinct_faces
from engine.position import Position
from engine.reasons import Reason, Rule
from engine.rules import Rules
from engine.tricks import why_wins, winner, worth
from words.message import Message, all_of, any_of, counted, in_context
from words.reasons import say


@dataclass(frozen=True)
class WinningCard:
    place: int
    """In the order of play, from 0."""


@dataclass(frozen=True)
class AllowedCards:
    faces: frozenset[Card]


@dataclass(frozen=True)
class Legality:
    legal: bool


@dataclass(frozen=True)
class PointsScored:
    amounts: tuple[int, ...] = ()
    """Empty if nothing scores. Several are melds, of which a won trick scores one."""
    side: int | None = None
    """Who scores, where that is the question."""
    pair_side: int | None = None
    """Who has the pair, where that is the question."""


@dataclass(frozen=True)
class MatchWon:
    side: int | None = None
    """Who wins, where that is the question."""


RulingOutcome = WinningCard | AllowedCards | Legality | PointsScored | MatchWon


@dataclass(frozen=True)
class Ruling:
    outcome: RulingOutcome | None
    """None if the question cannot come up under these rules."""
    verdict: Message
    """The outcome as a heading, with no full stop."""
    why: tuple[Message, ...]
    rule: Rule | None
    """None if the question cannot come up."""

    @staticmethod
    def of(outcome: RulingOutcome, verdict: Message, reason: Reason) -> "Ruling":
        return Ruling(outcome, verdict, (say(reason),), reason.rule)

    def agrees_with(self, other: "Ruling") -> bool:
        """Whether the two come to the same result, for whatever reasons."""
        return self.outcome == other.outcome


@dataclass(frozen=True)
class ScoringExample:
    name: Message
    example: Cards
    points: int


SCORES_NOTHING = in_context("what a hand scores", "Nothing")


def points_label(points: int) -> Message:
    return counted("{count} point", "{count} points", count=points)


def trick_winner(rules: Rules, trump: Suit, trick: Cards, finished: bool) -> Ruling:
    place = winner(rules, trump, trick)
    best = trick[place].face
    if sum(card.face == best for card in trick) > 1:
        verdict = Message("The first {card:bare} wins") if finished else Message("The first {card:bare} is winning")
    else:
        verdict = Message("{card} wins") if finished else Message("{card} is winning")
    return Ruling.of(WinningCard(place), verdict.filled(card=best), why_wins(rules, trump, trick))


def trick_worth(rules: Rules, trump: Suit, trick: Cards, rule: Rule) -> Ruling:
    """`rule` is the one under which these rules count the cards."""
    each = (
        in_context("in a list", "{card} counts {points}", card=card, points=rules.points(card, trump)) for card in trick
    )
    total = worth(rules, trump, trick)
    return Ruling(PointsScored((total,)), points_label(total), (Message("{items}.", items=all_of(each)),), rule)


def legal_cards(turn: Position) -> Ruling:
    faces = distinct_faces(turn.legal)
    verdict = Message("Any card") if turn.legal == turn.hand else Message("Only {cards}", cards=any_of(faces))
    return Ruling.of(AllowedCards(frozenset(faces)), verdict, turn.duty)
