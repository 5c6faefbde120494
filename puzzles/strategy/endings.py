"""The last few tricks with every hand open, played out against perfect defence."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from coach.order import Order, order_of
from coach.review.faults import BIG, top_of
from engine.cards import Card, Cards, Suit, codes, of_suit
from engine.cards import card as parse_card
from engine.names import chips, listed, series
from engine.position import Position
from engine.replay import Replay, replay
from engine.rules import Rules
from engine.tricks import Trick, side_of, sorted_hand, worth
from puzzles.exercise import Answer, Exercise, Explanation, Pick, Picture, Row, seat_name, sentences
from puzzles.fields import Fields
from puzzles.strategy.bank import banked
from puzzles.strategy.perfect import last_trick_bonus, values
from puzzles.strategy.suits import canonical

MOST_CARDS = {2: 6, 4: 4}
"""In each hand, by the number of players."""
_ORDINALS = ("first", "second", "third", "fourth", "fifth")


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
        trump, first = fields.trump(), fields.cards("hand", 2, MOST_CARDS[rules.players])
        others = (fields.cards("hand", len(first), len(first)) for _ in range(1, rules.players))
        return cls(rules, trump, (first, *others))

    def fields(self) -> list[str]:
        return [self.trump, *map(codes, self.hands)]

    @property
    def _order(self) -> Order:
        return order_of(self.rules, self.trump)

    @property
    def _bonus(self) -> int:
        return last_trick_bonus(self.rules)

    @cached_property
    def leads(self) -> dict[Card, int]:
        """What the learner's side takes after each first card, if all then play perfectly."""
        text, back = canonical(self.rules, str(self))
        known = {parse_card(word.translate(back)): round(value) for word, value, *_ in banked(self.rules, text) or ()}
        return {card: known[card] for card in self.left(())[0]} if known else self._values(())

    @property
    def goal(self) -> int:
        return max(self.leads.values())

    @property
    def is_sharp(self) -> bool:
        """Whether one first card reaches the goal (in Bezique, up to half of them), and its gain can be named."""
        best = {card.face for card, value in self.leads.items() if value == self.goal}
        few = max(len({card.face for card in self.leads}) // self.rules.players, 1)
        return len(best) <= few and self.goal - self.leads[self._second] >= BIG and bool(self._gains)

    def table(self, plays: Cards) -> Replay:
        return replay(self.rules, self.trump, plays)

    def left(self, plays: Cards) -> tuple[Cards, ...]:
        return tuple(sorted_hand(self.rules, self.trump, set(hand) - set(plays)) for hand in self.hands)

    def position(self, plays: Cards) -> Position:
        table = self.table(plays)
        return Position(self.rules, self.trump, table.trick.cards, self.left(plays)[table.turn])

    def is_over(self, plays: Cards) -> bool:
        return len(plays) == sum(map(len, self.hands))

    def taken(self, plays: Cards) -> int:
        """The points of the learner's side so far."""
        tricks = self.table(plays).tricks
        last = self.is_over(plays) and not side_of(tricks[-1].winner)
        return worth(self.rules, self.trump, _won(tricks)) + self._bonus * last

    def answered(self, plays: Cards, card: Card) -> Cards:
        """The plays after a legal card of the learner's, and all that follow it up to their next choice."""
        plays += (card,)
        while not self.is_over(plays) and (self.table(plays).turn or len(self.left(plays)[0]) == 1):
            plays += (self._perfect(plays),)
        return plays

    def played(self, answer: Answer) -> Cards:
        """The plays that an answer leads to, as far as its cards are legal."""
        plays: Cards = ()
        for card in answer.cards:
            if card not in self.position(plays).legal:
                break
            plays = self.answered(plays, card)
        return plays

    def answer_in(self, plays: Cards) -> Answer:
        return Answer(self.table(plays).played_by(0)[: len(self.hands[0]) - 1])

    @property
    def prompt(self) -> str:
        total = worth(self.rules, self.trump, sum(self.hands, ())) + self._bonus
        share = f"all {total} points" if self.goal == total else f"{self.goal} of the {total} points"
        bonus = f"They include {self._bonus} for the last trick." * bool(self._bonus)
        if self.rules.players == 2:
            return sentences(f"**Take {share} that are left.**", bonus, "Your opponent plays perfectly.")
        others = f"{seat_name(self.rules, 1)} plays after you, and the others play perfectly."
        return sentences(f"**With your partner, take {share} that are left.**", bonus, others)

    @property
    def picture(self) -> Picture:
        mine, *others = self.left(())
        rows = tuple(Row(seat_name(self.rules, seat), hand) for seat, hand in enumerate(others, 1))
        return Picture(self.trump, rows=rows, hand=mine)

    @property
    def ask(self) -> Pick:
        return Pick(self.hands[0], many=True)

    @property
    def key(self) -> Answer:
        return self.answer_in(self.solution)

    @cached_property
    def solution(self) -> Cards:
        return self._to_the_end((self._cheapest(self.leads, self.goal),))

    def accepts(self, answer: Answer) -> bool:
        plays = self.played(answer)
        return self.is_over(plays) and self.taken(plays) >= self.goal

    def consequence(self, answer: Answer) -> str:
        plays = self.played(answer)
        for number, card in enumerate(self.answer_in(plays).cards):
            before = plays[: plays.index(card)]
            if self.taken(before) + self._values(before)[card] < self.goal:
                took = f"That makes {self.taken(plays)}, not {self.goal}." * self.is_over(plays)
                return sentences(took, f"It slipped away in the {_ORDINALS[number]} trick, with {chips([card])}.")
        return "Play the ending to its last trick."

    @property
    def explanation(self) -> Explanation:
        first, second = self.solution[0], self._second
        equals = dict.fromkeys(c.face for c in self.leads if self.leads[c] == self.goal and c.face != first.face)
        text = f"Lead {chips([first])}. {self._idea}"
        if self.leads[second] < self.goal:
            text += f" This way you win {series(self._gains)}." * bool(self._gains)
            text += (
                f" Begin with {chips([second])}, and you take {self.leads[second] or 'nothing'} instead of {self.goal}."
            )
        return Explanation(text + f" Just as good a start: {listed(equals, 'or')}." * bool(equals), None, (first,))

    @property
    def _second(self) -> Card:
        """The best of the first cards that fall short, if any does."""
        return max(self.leads, key=lambda card: (self.leads[card] < self.goal, self.leads[card]))

    @cached_property
    def _gains(self) -> list[str]:
        good, bad = (self.table(line).tricks for line in (self.solution, self._to_the_end((self._second,))))
        faces = [card.face for card in _won(good) if self.rules.points(card, self.trump) >= BIG]
        for card in _won(bad):
            if card.face in faces:
                faces.remove(card.face)
        last = self._bonus and side_of(bad[-1].winner) > side_of(good[-1].winner)
        return [*(chips([face]) for face in faces), *["the last trick"] * bool(last)]

    @property
    def _idea(self) -> str:
        """What the first trick of the solution does."""
        trick = self.table(self.solution).tricks[0]
        lead, top = trick.cards[0], top_of(trick)
        drawn = of_suit(trick.cards[1::2], self.trump)
        if side_of(trick.winner):
            if top.suit is self.trump:
                return f"It loses the trick, but the other side spends a trump on it, {chips([top])}."
            return "It loses the trick, but the other side must then lead."
        if trick.winner:
            return f"Your partner wins with {chips([top])}, and leads next."
        if lead.suit is self.trump and drawn:
            return f"It draws {listed(drawn)} from the other side's trumps."
        threats = [c for c in trick.cards[1::2] if any(c in self._order.above[mine] for mine in self.hands[0])]
        if threats:
            return f"It wins, and brings down {listed(threats)}, which could have beaten another card of yours."
        return "It wins now, and you keep the lead."

    def _values(self, plays: Cards) -> dict[Card, int]:
        table = self.table(plays)
        return values(self._order, self.left(plays), table.trick.cards, table.turn)

    def _perfect(self, plays: Cards) -> Card:
        if len(legal := self.position(plays).legal) == 1:
            return legal[0]
        each = self._values(plays)
        return self._cheapest(each, (min if side_of(self.table(plays).turn) else max)(each.values()))

    def _cheapest(self, each: dict[Card, int], value: int) -> Card:
        order, equals = self._order, (card for card in each if each[card] == value)
        return min(equals, key=lambda card: (order.points[card], order.strength[card]))

    def _to_the_end(self, plays: Cards) -> Cards:
        while not self.is_over(plays):
            plays += (self._perfect(plays),)
        return plays


def _won(tricks: tuple[Trick, ...]) -> Cards:
    return tuple(card for trick in tricks if not side_of(trick.winner) for card in trick.cards)
