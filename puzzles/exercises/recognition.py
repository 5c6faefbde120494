"""Reading Hungarian cards."""

from dataclasses import dataclass
from typing import Self

from engine.cards import Card, Cards, MalformedError, Rank, Suit, card, codes
from engine.names import Naming, card_name
from engine.rules import Rules
from puzzles.exercise import Answer, Exercise, Explanation, Pick, Picture, Row, sentences
from puzzles.fields import Fields, partnership

_SUITS = {
    Suit.HEARTS: "Hearts are hearts in both packs.",
    Suit.DIAMONDS: "Bells, which are round, stand for {{diamonds}}.",
    Suit.SPADES: "Green leaves stand for {{spades}}, and have much the same shape.",
    Suit.CLUBS: "Acorns stand for {{clubs}}.",
}
_SEASONS = {Suit.HEARTS: "spring", Suit.DIAMONDS: "summer", Suit.SPADES: "autumn", Suit.CLUBS: "winter"}
_RANKS = {
    Rank.SEVEN: "VII is seven.",
    Rank.EIGHT: "VIII is eight.",
    Rank.NINE: "IX is nine.",
    Rank.TEN: "X is ten.",
    Rank.JACK: "The under-knave has his suit sign low down, and stands for the {{jack}}.",
    Rank.QUEEN: "The over-knave has his suit sign high up, and stands for the {{queen}}.",
    Rank.KING: "The king rides a horse.",
}


@dataclass(frozen=True)
class FindNamed(Exercise):
    """`find QS/JS QS KS QC`: the card that is named, then the Hungarian cards to find it among."""

    wanted: Card
    among: Cards

    word = "find"

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        wanted, among = card(fields.text("card")), fields.cards("row", 2, rules.hand_size)
        if wanted not in among:
            raise MalformedError(f"{wanted} is not among the cards to choose from.")
        return cls(partnership(rules), wanted, among)

    def fields(self) -> list[str]:
        return [str(self.wanted), codes(self.among)]

    @property
    def prompt(self) -> str:
        return f"Tap the **{card_name(self.wanted, Naming.HUNGARIAN)}**."

    @property
    def picture(self) -> Picture:
        return Picture(rows=(Row("Hungarian cards", self.among, hungarian=True),))

    @property
    def ask(self) -> Pick:
        return Pick(self.among)

    @property
    def key(self) -> Answer:
        return Answer((self.wanted,))

    @property
    def explanation(self) -> Explanation:
        rank = (
            _RANKS.get(self.wanted.rank)
            or f"An ace has two suit signs and a season: this is {_SEASONS[self.wanted.suit]}."
        )
        return Explanation(sentences(rank, _SUITS[self.wanted.suit]), None, (self.wanted,))

    def consequence(self, answer: Answer) -> str:
        return sentences(*(f"That is the {card_name(one, Naming.HUNGARIAN)}." for one in answer.cards))

    def spell(self, answer: Answer) -> str:
        return sentences(*(f"card {self.among.index(one) + 1}" for one in answer.cards))


@dataclass(frozen=True)
class FindSame(FindNamed):
    """`same QS/JS QS KS QC`: a French-suited card, then the Hungarian cards to find its equal among."""

    word = "same"

    @property
    def prompt(self) -> str:
        return f"Tap the Hungarian card that stands for the **{{{{{card_name(self.wanted)}}}}}**."

    @property
    def picture(self) -> Picture:
        return Picture(rows=(Row("French-suited card", (self.wanted,), hungarian=False), *super().picture.rows))

    def consequence(self, answer: Answer) -> str:
        renamed = [one for one in answer.cards if card_name(one) != card_name(one, Naming.HUNGARIAN)]
        equals = (f"It stands for the {{{{{card_name(one)}}}}}." for one in renamed)
        return sentences(super().consequence(answer), *equals)
