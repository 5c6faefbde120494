"""Reading Hungarian cards."""

from dataclasses import dataclass, replace
from typing import Self

from engine.cards import Card, Cards, MalformedError, Rank, Suit, card, codes
from engine.rules import Rules
from puzzles.exercise import Answer, Exercise, Explanation, Pick, Picture
from puzzles.fields import Fields, partnership
from words.message import Message, in_context, sentences
from words.rows import row_of

_SUITS = {
    Suit.HEARTS: Message("Hearts are red."),
    Suit.DIAMONDS: Message("Bells are round."),
    Suit.SPADES: Message("Leaves are green and pointed."),
    Suit.CLUBS: Message("Acorns are long, and sit in a cup."),
}
_SUITS_STAND_FOR = {
    Suit.HEARTS: Message("Hearts are hearts in both packs."),
    Suit.DIAMONDS: Message("Bells, which are round, stand for {diamonds:standard}."),
    Suit.SPADES: Message("Green leaves stand for {spades:standard}, and have much the same shape."),
    Suit.CLUBS: Message("Acorns stand for {clubs:standard}."),
}
_ACES = {
    Suit.HEARTS: Message("An ace has two suit signs and a season: this is spring."),
    Suit.DIAMONDS: Message("An ace has two suit signs and a season: this is summer."),
    Suit.SPADES: Message("An ace has two suit signs and a season: this is autumn."),
    Suit.CLUBS: Message("An ace has two suit signs and a season: this is winter."),
}
_RANKS = {
    Rank.SEVEN: Message("VII is seven."),
    Rank.EIGHT: Message("VIII is eight."),
    Rank.NINE: Message("IX is nine."),
    Rank.TEN: Message("X is ten."),
    Rank.JACK: Message("The under-knave has his suit sign low down."),
    Rank.QUEEN: Message("The over-knave has his suit sign high up."),
    Rank.KING: Message("The king rides a horse."),
}
_RANKS_STAND_FOR = {
    Rank.JACK: Message("The under-knave has his suit sign low down, and stands for the {jack:standard}."),
    Rank.QUEEN: Message("The over-knave has his suit sign high up, and stands for the {queen:standard}."),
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
            raise MalformedError(Message("{code} is not among the cards to choose from.", code=str(wanted)))
        return cls(partnership(rules), wanted, among)

    def fields(self) -> list[str]:
        return [str(self.wanted), codes(self.among)]

    @property
    def prompt(self) -> Message:
        return Message("Tap the **{card:name:bare:hungarian}**.", card=self.wanted)

    @property
    def printed_prompt(self) -> Message:
        return Message("Circle the **{card:name:bare:hungarian}**.", card=self.wanted)

    @property
    def picture(self) -> Picture:
        row = row_of(self.among, Message("Hungarian cards"), hungarian=True)
        return Picture(rows=(replace(row, real_pack=True),))

    @property
    def ask(self) -> Pick:
        return Pick(self.among)

    @property
    def key(self) -> Answer:
        return Answer((self.wanted,))

    @property
    def explanation(self) -> Explanation:
        return Explanation(sentences(self._clue_to_the_rank, _SUITS[self.wanted.suit]), None, (self.wanted,))

    @property
    def _clue_to_the_rank(self) -> Message:
        return _ACES[self.wanted.suit] if self.wanted.rank is Rank.ACE else _RANKS[self.wanted.rank]

    def consequence(self, answer: Answer) -> Message:
        return Message("That is {card:name:hungarian}.", card=answer.cards[0])

    def spell(self, answer: Answer) -> Message:
        return in_context("answer", "card {place}", place=self.among.index(answer.cards[0]) + 1)


@dataclass(frozen=True)
class FindSame(FindNamed):
    """`same QS/JS QS KS QC`: a French-suited card, then the Hungarian cards to find its equal among."""

    word = "same"

    @property
    def prompt(self) -> Message:
        return Message("Tap the Hungarian card that stands for the **{card:name:bare:standard}**.", card=self.wanted)

    @property
    def printed_prompt(self) -> Message:
        return Message("Circle the Hungarian card that stands for the **{card:name:bare:standard}**.", card=self.wanted)

    @property
    def picture(self) -> Picture:
        asked = row_of((self.wanted,), Message("French-suited card"), hungarian=False)
        return Picture(rows=(asked, *super().picture.rows))

    @property
    def explanation(self) -> Explanation:
        rank = _RANKS_STAND_FOR.get(self.wanted.rank, self._clue_to_the_rank)
        return Explanation(sentences(rank, _SUITS_STAND_FOR[self.wanted.suit]), None, (self.wanted,))

    def consequence(self, answer: Answer) -> Message:
        chosen = answer.cards[0]
        named_alike = chosen.suit is Suit.HEARTS and chosen.rank not in (Rank.JACK, Rank.QUEEN)
        equal = None if named_alike else Message("It stands for {card:name:standard}.", card=chosen)
        return sentences(super().consequence(answer), equal)
