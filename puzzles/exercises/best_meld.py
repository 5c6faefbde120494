"""Finding the meld that scores most in a hand of Bezique."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from engine.bezique.melds import (
    BEZIQUE_CARDS,
    VALUES,
    Combination,
    available_melds,
    combination_of,
    combinations_in,
    meld_refusal,
    reuse_refusal,
)
from engine.cards import Cards, Rank, Suit, codes
from engine.reasons import Reason, Rule
from engine.rules import BeziqueRules, Rules
from engine.tricks import sorted_hand
from puzzles import misconceptions as wrong
from puzzles.exercise import Answer, Ask, Exercise, Explanation, Pick, Picture, Slips
from puzzles.exercises.meld_lists import Melds, distinct_melds, named, read_scored, scored_field
from puzzles.fields import Fields, bezique
from words.message import Message, all_of, any_of, sentences
from words.reasons import say
from words.rows import row_of

NOTHING_TO_MELD = Message("There is nothing to meld.")


class _NearMiss(NamedTuple):
    rule: Rule
    text: Message


@dataclass(frozen=True)
class BestMeld(Exercise):
    """`meld H/KS QS KS' JD 7C 8C AH`, perhaps with the earlier melds: `/scored KS QS, QS JD`."""

    rules: BeziqueRules
    trump: Suit
    hand: Cards
    """The face-up cards included."""
    scored: Melds = ()

    word = "meld"
    beliefs = (wrong.PLAIN_SEQUENCE, wrong.SEVEN_AND_MELD, wrong.SEVEN_OR_MELD)

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        rules, trump, hand = bezique(rules), fields.trump(), fields.cards("hand", 2, rules.hand_size)
        return cls(rules, trump, hand, read_scored(rules, trump, fields))

    def fields(self) -> list[str]:
        return [self.trump, codes(self.hand), *scored_field(self.scored)]

    @cached_property
    def available(self) -> Melds:
        return available_melds(self.rules, self.trump, self.hand, self.scored)

    @property
    def face_up(self) -> Cards:
        return tuple(dict.fromkeys(card for meld in self.scored for card in meld.cards if card in self.hand))

    @property
    def prompt(self) -> Message:
        return Message("You have won a trick. Select the meld that scores most now.")

    @property
    def printed_prompt(self) -> Message:
        return Message("You have won a trick. Circle the meld that scores most now.")

    @property
    def picture(self) -> Picture:
        hidden = sorted_hand(self.rules, self.trump, set(self.hand) - set(self.face_up))
        rows = (row_of(self.face_up, Message("Face up, and still yours")),) if self.face_up else ()
        facts = (Message("Scored earlier: {melds}.", melds=all_of(map(named, self.scored))),) if self.scored else ()
        return Picture(self.trump, rows=rows, hand=hidden, facts=facts)

    @property
    def ask(self) -> Ask:
        return Pick(self.hand, many=True, none=Message("Nothing to meld"))

    @property
    def best(self) -> Melds:
        return tuple(meld for meld in self.available if meld.points == self.available[0].points)

    @property
    def key(self) -> Answer:
        return Answer(self.best[0].cards if self.best else ())

    def accepts(self, answer: Answer) -> bool:
        return any(self.same(answer, Answer(meld.cards)) for meld in self.best) or self.same(answer, self.key)

    @property
    def explanation(self) -> Explanation:
        miss = self._near_miss()
        aside = miss.text if miss else None
        if not self.best:
            return Explanation(sentences(NOTHING_TO_MELD, aside), miss.rule if miss else Rule.ONE_MELD)
        meld = self.best[0]
        equals = distinct_melds(self.best)[1:]
        also = Message("Worth the same: {melds}.", melds=any_of(map(named, equals))) if equals else None
        text = sentences(say(meld.reason), self._why_allowed(meld), also, aside)
        rule = miss.rule if miss else meld.reason.rule
        if self._reused_in(meld):
            rule = Rule.MELD_REUSE
        return Explanation(text, rule, meld.cards, opens_with_answer=meld.reason.rule is not Rule.FOUR_ALIKE)

    def _reused_in(self, meld: Combination) -> Cards:
        return tuple(card for card in meld.cards if card in self.face_up)

    def _why_allowed(self, meld: Combination) -> Message | None:
        """For a meld that earlier ones might seem to bar."""
        if reused := self._reused_in(meld):
            same_family = (
                earlier for earlier in self.scored if VALUES[earlier.kind].meld_class == VALUES[meld.kind].meld_class
            )
            if any(set(earlier.cards) & set(reused) for earlier in same_family):
                return Message(
                    "You may use {cards} again, since a card may move up to a bigger meld.", cards=all_of(reused)
                )
            return Message("You may use {cards} again, since this is a different kind of meld.", cards=all_of(reused))
        if meld.faces in (meld.faces for meld in self.scored):
            return Message("Their twins have scored, but these cards are fresh.")
        return None

    def _near_miss(self) -> _NearMiss | None:
        """Why the most tempting group of cards that would beat the answer does not score."""
        points = self.best[0].points if self.best else 0
        earlier = [set(meld.cards) for meld in self.scored]
        for meld in sorted(combinations_in(self.rules, self.trump, self.hand), key=lambda meld: -meld.points):
            refused = reuse_refusal(self.rules, meld, self.scored)
            if refused and meld.points > points and set(meld.cards) not in earlier:
                barred = Message("{cards} do not score.", cards=meld.cards)
                return _NearMiss(refused.rule, sentences(barred, say(refused)))
        lenient = available_melds(replace(self.rules, plain_sequence=True), self.trump, self.hand, self.scored)
        for group in (self._tens, lenient[0].cards if lenient else ()):
            if group and (refused := meld_refusal(self.rules, self.trump, group, self.scored)):
                return _NearMiss(refused.rule, say(refused))
        return None if self.best else self._why_nothing()

    def _why_nothing(self) -> _NearMiss | None:
        """For a hand with no meld, whose cards might suggest one."""
        if self.face_up:
            return _NearMiss(Rule.MELD_REUSE, Message("What lies face up has scored already, and makes nothing new."))
        ranks, misses = {card.rank for card in self.hand}, []
        if ranks >= {Rank.KING, Rank.QUEEN}:
            misses.append(_NearMiss(Rule.MARRIAGE, Message("A marriage needs a king and {queen:a} of the same suit.")))
        if ranks >= {Rank.QUEEN, Rank.JACK}:
            misses.append(_NearMiss(Rule.BEZIQUE, Message("Only {cards} make a bezique.", cards=all_of(BEZIQUE_CARDS))))
        return _NearMiss(misses[0].rule, sentences(*(miss.text for miss in misses))) if misses else None

    @property
    def _tens(self) -> Cards:
        tens = tuple(card for card in self.hand if card.rank is Rank.TEN)
        return tens[:4] if len(tens) >= 4 else ()

    def consequence(self, answer: Answer) -> Message:
        if not answer.cards:
            return Message("You would be passing up points: there is a meld here.")
        if refused := meld_refusal(self.rules, self.trump, answer.cards, self.scored):
            return say(refused)
        meld = combination_of(self.rules, self.trump, answer.cards)
        assert meld
        return sentences(say(meld.reason), Message("You can do better."))

    def slips(self) -> Slips:
        yield from super().slips()
        for meld in combinations_in(self.rules, self.trump, self.hand):
            if refused := reuse_refusal(self.rules, meld, self.scored):
                yield _belief_behind(meld, refused), self._claiming(meld)
        if self.face_up:
            hidden = tuple(card for card in self.hand if card not in self.face_up)
            yield wrong.NEVER_AGAIN, replace(self, hand=hidden).key
        if self._tens:
            yield wrong.FOUR_TENS, Answer(self._tens)

    def _claiming(self, meld: Combination) -> Answer:
        """The answer of someone who takes this meld for the best."""
        return Answer(meld.cards)


def _belief_behind(meld: Combination, refusal: Reason) -> wrong.Misconception:
    """What someone believes who claims a meld that earlier ones bar."""
    if refusal.case == "down":
        return wrong.MOVES_DOWN
    return wrong.MARRIES_TWICE if meld.reason.rule is Rule.MARRIAGE else wrong.SCORES_TWICE
