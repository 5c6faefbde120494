"""The last few tricks with every hand open, played out against perfect defence."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from coach.plain_search import card_values
from coach.values import BIG_CARD
from engine.actions import Play
from engine.cards import Card, Cards, Suit, codes, distinct_faces
from engine.open_play import OpenPlay
from engine.rules import Rules
from engine.tricks import cards_won, side_of, sorted_hand, worth
from puzzles.exercise import Answer, Exercise, Explanation, Pick, Picture
from puzzles.fields import Fields
from puzzles.strategy import ending_wording
from puzzles.strategy.bank import banked
from words.message import Message
from words.rows import row_of
from words.seats import seat_names


def most_cards(rules: Rules) -> int:
    """The biggest hand that an ending may have, so that the plain search takes no time."""
    return 4 if rules.partnerships else 6


@dataclass(frozen=True)
class Ending(Exercise):
    """`ending H/JH AS 7C/9H TS 8C/…`: the hands in playing order. The learner holds the first, and leads.

    An answer is the learner's cards in the order played, without the last, which is no choice.
    """

    trump: Suit
    hands: tuple[Cards, ...]

    word = "ending"

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        trump, first = fields.trump(), fields.cards("hand", 2, most_cards(rules))
        others = (fields.cards("hand", len(first), len(first)) for _ in range(1, rules.players))
        return cls(rules, trump, (first, *others))

    def fields(self) -> list[str]:
        return [self.trump, *map(codes, self.hands)]

    @cached_property
    def start(self) -> OpenPlay:
        """Before the first card, with the hands sorted for display."""
        return OpenPlay(self.rules, self.trump, tuple(sorted_hand(self.rules, self.trump, hand) for hand in self.hands))

    @cached_property
    def leads(self) -> dict[Card, int]:
        """What the learner's side takes after each first card, if all then play perfectly."""
        if values := banked(self.rules, str(self)):
            points = {value.action: round(value.points) for value in values}
            return {card: points[Play(card)] for card in self.start.hands[0]}
        return _final_points(self.start)

    @property
    def goal(self) -> int:
        return max(self.leads.values())

    @property
    def is_sharp(self) -> bool:
        """Whether one first card reaches the goal (in Bezique, up to half of them), and its gain can be named."""
        best = {card.face for card, points in self.leads.items() if points == self.goal}
        few = max(len(distinct_faces(self.leads)) // self.rules.players, 1)
        return len(best) <= few and self.goal - self.leads[self._next_best] >= BIG_CARD and bool(self._gains)

    @property
    def chance_by_guessing(self) -> float:
        """That of keeping the goal in reach with a random legal card at each turn of the solution."""
        chance, play = 1.0, self.start
        for card in self.key.cards:
            points = self.leads if play is self.start else _final_points(play)
            chance *= sum(taken >= self.goal for taken in points.values()) / len(points)
            play = self.answered(play, card)
        return chance

    def answered(self, play: OpenPlay, card: Card) -> OpenPlay:
        """After the learner's card, and all that follow it up to their next choice. Raises IllegalError."""
        play = play.play(card)
        while not play.over and (play.turn != 0 or len(play.hands[0]) == 1):
            play = play.play(_perfect_card(play))
        return play

    def played(self, answer: Answer) -> OpenPlay:
        """Where an answer leads, as far as its cards are legal."""
        play = self.start
        for card in answer.cards:
            if card not in play.position.legal:
                break
            play = self.answered(play, card)
        return play

    def answer_in(self, play: OpenPlay) -> Answer:
        """The inverse of `played`."""
        return Answer(play.played_by(0)[: len(self.hands[0]) - 1])

    @cached_property
    def solution(self) -> OpenPlay:
        """The end of a line that reaches the goal."""
        return _played_out(self.start.play(_cheapest(self.start, self.leads, self.goal)))

    @property
    def prompt(self) -> Message:
        return ending_wording.prompt(self.rules, self.goal, _points_left(self.start))

    @property
    def picture(self) -> Picture:
        hands, names = self.start.hands, seat_names(self.rules)
        return Picture(self.trump, rows=tuple(map(row_of, hands[1:], names[1:])), hand=hands[0])

    @property
    def ask(self) -> Pick:
        return Pick(self.hands[0], many=True)

    @property
    def key(self) -> Answer:
        return self.answer_in(self.solution)

    def accepts(self, answer: Answer) -> bool:
        end = self.played(answer)
        return end.over and end.points[0] >= self.goal

    def consequence(self, answer: Answer) -> Message:
        end, play = self.played(answer), self.start
        for tricks_before, card in enumerate(self.answer_in(end).cards):
            if _final_points(play)[card] < self.goal:
                return ending_wording.slip(end, self.goal, tricks_before, card)
            play = self.answered(play, card)
        return ending_wording.UNFINISHED

    @property
    def explanation(self) -> Explanation:
        text = ending_wording.reasoning(self.solution, self.leads, self._next_best, self._gains)
        return Explanation(text, None, self.solution.plays[:1])

    @property
    def _next_best(self) -> Card:
        """The best of the first cards that fall short, if any does."""
        return max(self.leads, key=lambda card: (self.leads[card] < self.goal, self.leads[card]))

    @cached_property
    def _gains(self) -> list[Card | Message]:
        """The big cards, and the last trick, that the solution wins and the next best start does not."""
        good, bad = self.solution, _played_out(self.start.play(self._next_best))
        gains: list[Card | Message] = [
            card.face for card in cards_won(good.tricks, 0) if self.rules.points(card, self.trump) >= BIG_CARD
        ]
        for card in cards_won(bad.tricks, 0):
            if card.face in gains:
                gains.remove(card.face)
        if self.rules.final_trick_bonus and _wins_last_trick(good) and not _wins_last_trick(bad):
            gains.append(ending_wording.THE_LAST_TRICK)
        return gains


def _points_left(play: OpenPlay) -> int:
    """All that is still to be won, before the last trick is finished."""
    return worth(play.rules, play.trump, sum(play.hands, play.trick.cards)) + play.rules.final_trick_bonus


def _final_points(play: OpenPlay) -> dict[Card, int]:
    """For each legal card, the points that the learner's side ends with if all then play perfectly."""
    return {card: play.points[0] + (_points_left(play) + lead) // 2 for card, lead in card_values(play).items()}


def _perfect_card(play: OpenPlay) -> Card:
    if len(legal := play.position.legal) == 1:
        return legal[0]
    values = card_values(play)
    return _cheapest(play, values, max(values.values()) if side_of(play.turn) == 0 else min(values.values()))


def _cheapest(play: OpenPlay, values: Mapping[Card, int], value: int) -> Card:
    """Of the cards that have this value, the one with the fewest points and the lowest rank."""
    equals = (card for card in values if values[card] == value)
    return min(equals, key=lambda card: (play.rules.points(card, play.trump), play.rules.strength(card, play.trump)))


def _played_out(play: OpenPlay) -> OpenPlay:
    while not play.over:
        play = play.play(_perfect_card(play))
    return play


def _wins_last_trick(end: OpenPlay) -> bool:
    return side_of(end.tricks[-1].winner) == 0
