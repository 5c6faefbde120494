"""Who wins a trick, and what some cards are worth."""

from dataclasses import dataclass, replace
from typing import Self

from engine.cards import Card, Cards, Suit, codes
from engine.names import chips, listed, rank_name, series, suit_card
from engine.reasons import Rule
from engine.rules import LAST_TRICK, BeziqueRules, Rules
from engine.tricks import sorted_hand, why_wins, winner, worth
from engine.wording import say
from puzzles import misconceptions as wrong
from puzzles.exercise import Answer, Count, Exercise, Explanation, Pick, Picture, Row, Slips, sentences
from puzzles.fields import Fields, optional


@dataclass(frozen=True)
class Winner(Exercise):
    """`winner H/KS TS 7H AS`, perhaps with `/leader 2`. The trick may be unfinished."""

    trump: Suit
    trick: Cards
    leader: int = 0

    word = "winner"
    beliefs = (wrong.ACE_HIGH, wrong.KING_OVER_TEN, wrong.JACK_HIGH, wrong.BELOTE_TRUMPS)

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        return cls(rules, fields.trump(), fields.cards("trick", 2, rules.players), fields.leader())

    def fields(self) -> list[str]:
        return [self.trump, codes(self.trick), *optional("leader", self.leader)]

    @property
    def prompt(self) -> str:
        if len(self.trick) == self.rules.players:
            return "Tap the card that wins the trick."
        return "Tap the card that is winning so far."

    @property
    def picture(self) -> Picture:
        return Picture(self.trump, self.trick, self.leader)

    @property
    def ask(self) -> Pick:
        return Pick(self.trick)

    @property
    def key(self) -> Answer:
        return Answer((self.trick[winner(self.rules, self.trump, self.trick)],))

    @property
    def explanation(self) -> Explanation:
        reason, best = why_wins(self.rules, self.trump, self.trick), self.key.cards[0]
        higher = [
            card
            for card in self.trick
            if card.suit not in (self.trump, self.trick[0].suit)
            and self.rules.strength(card, None) > self.rules.strength(best, None)
        ]
        aside = ""
        if higher and best.suit is not self.trump and not reason.case:
            aside = f"{chips(higher[:1])} is neither a {suit_card(best.suit)} nor a trump, so it cannot win."
        surprising = reason.rule is Rule.HIGHEST_TRUMP or any(belief in self.beliefs for belief, _ in self.traps())
        order = suit_order(self.rules, self.trump, best.suit) * surprising
        return Explanation(sentences(say(reason), aside, order), reason.rule, (best,), winner=best)

    def consequence(self, answer: Answer) -> str:
        if answer.cards[0].face == self.key.cards[0].face:
            return f"The second {chips(answer.cards)} does not take this trick."
        return f"{chips(answer.cards)} does not take this trick."

    def slips(self) -> Slips:
        yield from super().slips()
        if self.trick[0].face == self.trick[1].face:
            yield wrong.SECOND_TWIN, Answer(self.trick[1:2])
        if self.trick[0].suit is not self.trump:
            yield wrong.TRUMP_UNSEEN, Answer((self.trick[winner(self.rules, None, self.trick)],))
        highest = max(self.trick, key=lambda card: self.rules.strength(card, None))
        if highest.suit is not self.key.cards[0].suit:
            yield wrong.ANY_HIGH_CARD, Answer((highest,))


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
    def prompt(self) -> str:
        return "How many points are these tricks worth?" if self.last else "How many points are in these cards?"

    @property
    def picture(self) -> Picture:
        facts = (f"You won {last_trick(self.rules)}, and it is among these cards.",) * self.last
        return Picture(self.trump, rows=pile_rows("Cards won", self.cards), facts=facts)

    @property
    def ask(self) -> Count:
        return Count()

    @property
    def key(self) -> Answer:
        return Answer(numbers=(worth(self.rules, self.trump, self.cards) + LAST_TRICK * self.last,))

    @property
    def explanation(self) -> Explanation:
        points = {card: n for card in self.cards if (n := self.rules.points(card, self.trump))}
        total, is_bezique = sum(points.values()), isinstance(self.rules, BeziqueRules)
        if is_bezique:
            text = why_brisques(self.rules, self.trump, self.cards)
        elif len(points) < 2:
            text = f"Only {listed(points)} counts: {total}." if points else "None of these cards is worth a point."
        else:
            text = f"{' + '.join(map(str, sorted(points.values(), reverse=True)))} = {total}."
        raised = [
            f"the {rank_name(card.rank)} is worth {points[card]}"
            for card in sorted_hand(self.rules, self.trump, points)
            if points[card] != self.rules.points(card, None)
        ]
        bonus = f"Winning {last_trick(self.rules)} adds {LAST_TRICK}, making {self.key}." * self.last
        rule = Rule.LAST_TRICK if self.last else Rule.BRISQUE if is_bezique else Rule.CARD_POINTS
        tags = {str(card): str(n) for card, n in points.items()}
        return Explanation(
            sentences(text, f"In trumps {series(raised)}." * bool(raised), bonus), rule, tuple(points), tags
        )

    def slips(self) -> Slips:
        if self.last:
            yield wrong.LAST_FORGOTTEN, replace(self, last=False).key
        yield from super().slips()
        if isinstance(self.rules, BeziqueRules):
            yield wrong.PICTURES_COUNT, replace(self, rules=wrong.PICTURES_COUNT.bend(self.rules)).key


@dataclass(frozen=True)
class Worth(Pile):
    """`worth H/KS TS 9H AS`: one whole trick, perhaps with `/last`."""

    word = "worth"

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        return cls(rules, fields.trump(), fields.cards("trick", rules.players, rules.players), fields.flag("last"))

    @property
    def prompt(self) -> str:
        return "How many points is this trick worth?"

    @property
    def picture(self) -> Picture:
        return Picture(self.trump, self.cards, facts=(f"This is {last_trick(self.rules)}.",) * self.last)


def why_brisques(rules: Rules, trump: Suit, pile: Cards) -> str:
    counted = [points for card in pile if (points := rules.points(card, trump))]
    if not counted:
        return "Only aces and tens count in a trick, and there are none here."
    some = "is one" if len(counted) == 1 else f"are {len(counted)}"
    return f"Only aces and tens count in a trick, {counted[0]} each. There {some} here, making {sum(counted)}."


def suit_order(rules: Rules, trump: Suit, suit: Suit) -> str:
    return f"High to low: {chips(Card(rank, suit) for rank in rules.ranks(suit is trump))}."


def last_trick(rules: Rules) -> str:
    """The trick that earns the bonus."""
    early = isinstance(rules, BeziqueRules) and rules.last_trick == rules.stock_tricks
    return "the last trick before the stock ran out" if early else "the last trick of the deal"


def pile_rows(label: str, pile: Cards) -> tuple[Row, ...]:
    """Rows of a hand's length, so that every card can be read on a phone."""
    return tuple(Row(label * (not start), pile[start : start + 8]) for start in range(0, len(pile), 8))
