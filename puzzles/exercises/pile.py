"""What some won cards are worth."""

from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil
from typing import Self

from engine.cards import Card, Cards, Rank, Suit, codes
from engine.reasons import Rule
from engine.rules import Rules
from engine.tricks import sorted_hand, worth
from puzzles import misconceptions as wrong
from puzzles.exercise import Answer, Count, Exercise, Explanation, Picture, Slips
from puzzles.fields import Fields, optional
from words.message import Message, alone, counted, sentences, sum_of
from words.rows import CardRow, row_of

_ROW_LENGTH, _MOST_ROWS, _MOST_SMALL_ROWS = 8, 4, 6


@dataclass(frozen=True)
class Pile(Exercise):
    """`pile H/JH 9H AS 7C`, with `/last` if the trick that earns the bonus is among them."""

    trump: Suit
    cards: Cards
    last: bool = False

    word = "pile"
    beliefs = (wrong.PLAIN_POINTS, wrong.TRUMP_POINTS)

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        return cls(rules, fields.trump(), fields.cards("pile", 1, 32), fields.flag("last"))

    def fields(self) -> list[str]:
        return [self.trump, codes(self.cards), *optional("last", self.last)]

    @property
    def prompt(self) -> Message:
        if self.last:
            return Message("How many points are these tricks worth?")
        return Message("How many points are in these cards?")

    @property
    def picture(self) -> Picture:
        if self.rules.bonus_comes_early:
            won_last = Message("You won the last trick before the stock ran out, and it is among these cards.")
        else:
            won_last = Message("You won the last trick of the deal, and it is among these cards.")
        rows = pile_rows(Message("Cards won"), self.cards)
        return Picture(self.trump, rows=rows, facts=(won_last,) if self.last else ())

    @property
    def ask(self) -> Count:
        return Count()

    @property
    def key(self) -> Answer:
        bonus = self.rules.last_trick_bonus if self.last else 0
        return Answer(numbers=(worth(self.rules, self.trump, self.cards) + bonus,))

    @property
    def explanation(self) -> Explanation:
        points = scoring_cards(self.rules, self.trump, self.cards)
        if counts_brisques(self.rules):
            text, rule = why_brisques(self.rules, self.trump, self.cards), Rule.BRISQUE
        else:
            text, rule = sentences(_addition(points), self._raised_trumps()), Rule.CARD_POINTS
        if self.last:
            text, rule = sentences(text, self._bonus_added()), Rule.LAST_TRICK
        return Explanation(text, rule, tuple(points), point_tags(self.rules, self.trump, self.cards))

    def _raised_trumps(self) -> Message | None:
        """Names the trumps that are worth more than they would be in a plain suit. There are at most two."""
        raised = [
            (card.rank, points)
            for card in sorted_hand(self.rules, self.trump, self.cards)
            if (points := self.rules.points(card, self.trump)) != self.rules.points(card, None)
        ]
        match raised:
            case [(rank, points)]:
                return Message("In trumps the {rank} is worth {points}.", rank=rank, points=points)
            case [(high, high_points), (low, low_points)]:
                return Message(
                    "In trumps the {high} is worth {high_points} and the {low} is worth {low_points}.",
                    high=high,
                    high_points=high_points,
                    low=low,
                    low_points=low_points,
                )
        return None

    def _bonus_added(self) -> Message:
        if self.rules.bonus_comes_early:
            added = Message("Winning the last trick before the stock ran out adds {bonus}, making {total}.")
        else:
            added = Message("Winning the last trick of the deal adds {bonus}, making {total}.")
        return added.filled(bonus=self.rules.last_trick_bonus, total=self.key.numbers[0])

    def slips(self) -> Slips:
        if self.last:
            yield wrong.LAST_FORGOTTEN, replace(self, last=False).key
        yield from super().slips()
        if counts_brisques(self.rules):
            yield wrong.PICTURES_COUNT, replace(self, rules=wrong.PICTURES_COUNT.bend(self.rules)).key


@dataclass(frozen=True)
class Worth(Pile):
    """`worth H/KS TS 9H AS`: one whole trick, perhaps with `/last`."""

    word = "worth"

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        return cls(rules, fields.trump(), fields.cards("trick", rules.players, rules.players), fields.flag("last"))

    @property
    def prompt(self) -> Message:
        return Message("How many points is this trick worth?")

    @property
    def picture(self) -> Picture:
        if self.rules.bonus_comes_early:
            is_last = Message("This is the last trick before the stock ran out.")
        else:
            is_last = Message("This is the last trick of the deal.")
        return Picture(self.trump, self.cards, facts=(is_last,) if self.last else ())


def counts_brisques(rules: Rules) -> bool:
    """Whether aces and tens are the only cards worth points in a trick."""
    return {rank for rank, points in rules.plain_ranks.items() if points} == {Rank.ACE, Rank.TEN}


def scoring_cards(rules: Rules, trump: Suit, pile: Cards) -> dict[Card, int]:
    """The cards that are worth something, with their points."""
    return {card: points for card in pile if (points := rules.points(card, trump))}


def point_tags(rules: Rules, trump: Suit, pile: Cards) -> dict[str, Message]:
    return {str(card): alone(points) for card, points in scoring_cards(rules, trump, pile).items()}


def why_brisques(rules: Rules, trump: Suit, pile: Cards) -> Message:
    points = [*scoring_cards(rules, trump, pile).values()]
    if not points:
        return Message("Only aces and tens count in a trick, and there are none here.")
    return sentences(
        Message("Only aces and tens count in a trick, {points} each.", points=points[0]),
        counted(
            "You have one such card, making {total}.",
            "You have {count} such cards, making {total}.",
            count=len(points),
            total=sum(points),
        ),
    )


def pile_rows(label: Message | None, pile: Cards, *, small: bool = False) -> tuple[CardRow, ...]:
    """Even rows, few enough to fit a phone, and short enough to be read on one. Only the first has the label."""
    count = min(ceil(len(pile) / _ROW_LENGTH), _MOST_SMALL_ROWS if small else _MOST_ROWS)
    starts = [ceil(len(pile) * row / count) for row in range(count)]
    spans = pairwise([*starts, len(pile)])
    return tuple(row_of(pile[start:end], label if start == 0 else None, small=small) for start, end in spans)


def _addition(points: dict[Card, int]) -> Message:
    total = sum(points.values())
    if not points:
        return Message("None of these cards is worth a point.")
    if len(points) == 1:
        return Message("Only {card} counts: {total}.", card=next(iter(points)), total=total)
    return Message("{terms} = {total}.", terms=sum_of(sorted(points.values(), reverse=True)), total=total)
