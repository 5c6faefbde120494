"""Deals cards to a pattern, so that a rare case is built rather than waited for."""

from random import Random
from typing import TypeVar

from coach.searcher import IN_PROCESS, Searcher
from engine.cards import PACK, Card, Cards, Suit
from engine.rules import Rules

T = TypeVar("T")


class Misdeal(Exception):
    """These cards do not show what was wanted. Deal again."""


def require(condition: object) -> None:
    """Raises Misdeal unless the condition holds."""
    if not condition:
        raise Misdeal


class Dealer:
    """One try at one puzzle.

    A pattern has a word for each card, such as `Jt 789p x`. A word is ranks and then suits, and deals a random card
    of one of those ranks in one of those suits.

    - Ranks are capitals and digits, as in a card's code. With none, any rank will do.
    - Suits are small letters. `t` is trumps, `p` one plain suit, `a` and `b` the other two, and `x` either of those.
      `s` and `d` are spades and diamonds, whichever part they play.
    - Bars part alternatives, of which one is chosen: `Jt At|Jp Ap`.

    No card is dealt twice, though in a double pack its twin may follow it. Dealing raises Misdeal if no card fits.

    >>> from engine.rules import rules_for
    >>> dealer = Dealer(rules_for("bela"), level=1, rng=Random(1))
    >>> dealer.trump.value, dealer.deal("Jt 789p")
    ('H', (JH, 9D))
    """

    def __init__(self, rules: Rules, level: int, rng: Random, searcher: Searcher = IN_PROCESS) -> None:
        self.rules, self.level, self.rng, self.searcher = rules, level, rng, searcher
        self.trump, self.plain, one, other = rng.sample([*Suit], 4)
        self._suits = {"t": self.trump, "p": self.plain, "a": one, "b": other, "s": Suit.SPADES, "d": Suit.DIAMONDS}
        self.left = rng.sample(PACK, len(PACK))
        """The cards not yet dealt, shuffled. A twin joins them only once its fellow is dealt."""
        self._twins = any(card.twin for card in rules.pack)

    def by_level(self, easy: T, medium: T, hard: T) -> T:
        return (easy, medium, hard)[self.level - 1]

    def one_of(self, patterns: str) -> str:
        """One of some patterns that have bars between them."""
        return self.rng.choice(patterns.split("|"))

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def any_seat(self) -> int:
        return self.rng.randrange(self.rules.players)

    def without_twins(self) -> "Dealer":
        """Deal no more twins, so that the cards also suit a game with a single pack."""
        self._twins = False
        return self

    def deal(self, patterns: str) -> Cards:
        return tuple(map(self._draw, self.one_of(patterns).split()))

    def fill(self, begun: Cards, size: int, word: str = "tpx") -> Cards:
        """`begun`, and then cards that fit `word`, to `size` in all."""
        require(len(begun) <= size)
        return begun + tuple(self._draw(word) for _ in range(size - len(begun)))

    def take(self, some: Cards) -> Cards:
        """Deal exactly these cards."""
        require(set(some) <= set(self.left))
        for card in some:
            self._remove(card)
        return some

    def _draw(self, word: str) -> Card:
        ranks = word.rstrip("tpabxsd")
        suits = {self._suits[letter] for letter in word.removeprefix(ranks).replace("x", "ab")}
        for card in self.left:
            if card.suit in suits and (not ranks or card.rank in ranks):
                self._remove(card)
                return card
        raise Misdeal

    def _remove(self, card: Card) -> None:
        self.left.remove(card)
        if self._twins and not card.twin:
            self.left.insert(self.rng.randint(0, len(self.left)), card._replace(twin=True))
