"""What to keep in mind while tricks go by: your side's total, and the trumps that are still out."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self

from engine.cards import Cards, MalformedError, Suit, codes, of_suit
from engine.reasons import Rule
from engine.rules import Rules
from engine.tricks import Trick, sorted_hand, worth
from puzzles import misconceptions as wrong
from puzzles.counting_slips import Winnings, winnings_of
from puzzles.exercise import Answer, Count, Exercise, Explanation, Pick, Picture, Slips
from puzzles.exercises.pile import counts_brisques
from puzzles.fields import Fields, optional
from words.message import Message, counted, in_context, sentences, sum_of
from words.rows import row_of

_GONE, _OUT = in_context("under a trump", "gone"), in_context("under a trump", "out")


@dataclass(frozen=True)
class Watching(Exercise):
    """A deal's first tricks are shown one at a time, and are gone when the question is asked."""

    trump: Suit
    plays: Cards
    leader: int

    task: ClassVar[Message]
    """What to attend to while the tricks go by."""

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        rules, tricks, leader = self.rules, [], self.leader
        for start in range(0, len(self.plays), rules.players):
            trick = Trick()
            for place, card in enumerate(self.plays[start : start + rules.players]):
                trick = trick.plus(rules, self.trump, (leader + place) % rules.players, card)
            tricks.append(trick)
            leader = trick.winner
        return tuple(tricks)


def _read_plays(rules: Rules, fields: Fields) -> Cards:
    plays = fields.cards("tricks", rules.players, 32)
    if len(plays) % rules.players:
        raise MalformedError(Message("The cards must make whole tricks."))
    return plays


@dataclass(frozen=True)
class RunningTotal(Watching):
    """`running H/AS 7S 8S KS JH 7H 8H QH`: the cards in the order played, perhaps with `/leader 1`."""

    word = "running"
    task = Message("Watch the tricks go by, and **keep one number in your head: your own side's points**.")

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        return cls(rules, fields.trump(), _read_plays(rules, fields), fields.leader())

    def fields(self) -> list[str]:
        return [self.trump, codes(self.plays), *optional("leader", self.leader)]

    def _winnings(self, side: int = 0) -> Winnings:
        return winnings_of(self.rules, self.trump, self.tricks, side)

    @property
    def prompt(self) -> Message:
        if self.rules.partnerships:
            return Message("How many points has your side won in tricks?")
        return Message("How many points have you won in tricks?")

    @property
    def picture(self) -> Picture:
        is_over = len(self.tricks) == self.rules.tricks_in_deal
        return Picture(self.trump, facts=(Message("The deal is over."),) if is_over else ())

    @property
    def ask(self) -> Count:
        return Count()

    @property
    def key(self) -> Answer:
        return Answer(numbers=(self._winnings().total,))

    @property
    def explanation(self) -> Explanation:
        ours = self._winnings()
        terms = [worth(self.rules, self.trump, trick) for trick in ours.tricks]
        in_cards = sum(terms)
        if len(terms) > 1:
            text = Message("Trick by trick: {terms} = {total}.", terms=sum_of(terms), total=in_cards)
        elif terms:
            text = Message("Only one trick was yours, and it held {total}.", total=in_cards)
        else:
            text = Message("None of these tricks was yours.")
        if ours.last:
            bonus = Message("Winning the last trick of the deal adds {bonus}, making {total}.")
            text = sentences(text, bonus.filled(bonus=self.rules.last_trick_bonus, total=ours.total))
        return Explanation(text, Rule.BRISQUE if counts_brisques(self.rules) else Rule.CARD_POINTS)

    def slips(self) -> Slips:
        ours = self._winnings()
        partners = [card for trick in self.tricks if trick.winner == 2 for card in trick.cards]
        if sum(trick.winner == 2 for trick in self.tricks) > 1:
            yield wrong.PARTNERS_TRICKS, Answer(numbers=(ours.total - worth(self.rules, self.trump, partners),))
        for slip, total in ours.miscounts(other_side=self._winnings(1).total):
            yield slip, Answer(numbers=(total,))


@dataclass(frozen=True)
class TrumpsOut(Watching):
    """`trumps-out H/JH 7H 8H QH/AH 7S`: the cards in the order played, then the hand, perhaps with `/leader 1`.

    In a double pack there are too many trumps to hold in mind, so only those that score are asked about.
    """

    hand: Cards

    word = "trumps-out"
    task = Message("Watch the tricks go by, and **notice every trump that is played**.")

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        trump, plays, hand = fields.trump(), _read_plays(rules, fields), fields.cards("hand", 1, rules.hand_size)
        exercise = cls(rules, trump, plays, fields.leader(), hand)
        if not exercise.asked:
            raise MalformedError(Message("The hand leaves no trump to ask about."))
        return exercise

    def fields(self) -> list[str]:
        return [self.trump, codes(self.plays), codes(self.hand), *optional("leader", self.leader)]

    @cached_property
    def asked(self) -> Cards:
        """The trumps to choose among: those that the learner does not hold."""
        trumps = [card for card in of_suit(self.rules.pack, self.trump) if card not in self.hand]
        if counts_brisques(self.rules):
            trumps = [card for card in trumps if self.rules.points(card, self.trump)]
        return sorted_hand(self.rules, self.trump, trumps)

    @property
    def gone(self) -> Cards:
        return tuple(card for card in self.asked if card in self.plays)

    @property
    def prompt(self) -> Message:
        return Message("Select the trumps that are still out: not played, and not in your hand.")

    @property
    def printed_prompt(self) -> Message:
        return Message("Circle the trumps that are still out: not played, and not in your hand.")

    @property
    def picture(self) -> Picture:
        if counts_brisques(self.rules):
            label = Message("The other aces and tens of trumps")
        else:
            label = Message("The other trumps")
        hand = sorted_hand(self.rules, self.trump, self.hand)
        return Picture(self.trump, rows=(row_of(self.asked, label),), hand=hand)

    @property
    def ask(self) -> Pick:
        return Pick(self.asked, many=True, none=Message("None is out"))

    @property
    def key(self) -> Answer:
        return Answer(tuple(card for card in self.asked if card not in self.plays))

    def same(self, one: Answer, other: Answer) -> bool:
        return _faces(one) == _faces(other)

    @property
    def explanation(self) -> Explanation:
        out = self.key.cards
        text = sentences(
            Message("You saw {cards} played.", cards=self.gone) if self.gone else Message("None of these was played."),
            Message("That leaves {cards}.", cards=out) if out else Message("That leaves none."),
        )
        tags = {str(card): _OUT if card in out else _GONE for card in self.asked}
        advice = "count-brisques" if counts_brisques(self.rules) else "count-trumps"
        return Explanation(text, None, out, tags, custom=advice)

    def consequence(self, answer: Answer) -> Message:
        if played := (_faces(answer) - _faces(self.key)).total():
            return counted(
                "{count} of those has been played already.", "{count} of those have been played already.", count=played
            )
        return Message("More are out than that.")

    def slips(self) -> Slips:
        on_plain_suits = {
            card for trick in self.tricks if trick.cards[0].suit is not self.trump for card in trick.cards
        }
        overlooked = tuple(card for card in self.gone if card in on_plain_suits)
        yield wrong.TRUMPING_UNSEEN, Answer(self.key.cards + overlooked)
        yield wrong.GONE_FOR_OUT, Answer(self.gone)


def _faces(answer: Answer) -> Counter[str]:
    return Counter(str(card.face) for card in answer.cards)
