"""Bezique's melds: finding the best, scoring a won trick, and choosing their order."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from engine.actions import Meld, Seven
from engine.bezique.melds import (
    BEZIQUE_CARDS,
    SEVEN,
    VALUES,
    Combination,
    available_melds,
    combination_of,
    combinations_in,
    meld_refusal,
    reuse_refusal,
)
from engine.bezique.view import BeziqueView
from engine.board import Phase
from engine.cards import Card, Cards, MalformedError, Rank, Suit, cards, codes, of_suit, quoted, without
from engine.names import chips, listed, plain, series
from engine.reasons import Reason, Rule
from engine.rules import BeziqueRules, Rules
from engine.tricks import sorted_hand
from engine.wording import say
from puzzles import misconceptions as wrong
from puzzles.exercise import Answer, Ask, Count, Exercise, Explanation, Pick, Picture, Row, Slips, sentences
from puzzles.fields import Fields, bezique, optional

Melds = tuple[Combination, ...]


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
    def prompt(self) -> str:
        return "You have won a trick. Select the meld that scores most now."

    @property
    def picture(self) -> Picture:
        hidden = sorted_hand(self.rules, self.trump, set(self.hand) - set(self.face_up))
        rows = (Row("Face up, and still yours", self.face_up),) * bool(self.face_up)
        facts = (f"Scored earlier: {series(map(_named, self.scored))}.",) * bool(self.scored)
        return Picture(self.trump, rows=rows, hand=hidden, facts=facts)

    @property
    def ask(self) -> Ask:
        return Pick(self.hand, many=True, none="Nothing to meld")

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
        if not self.best:
            text = sentences("There is nothing to meld.", miss[1] if miss else "")
            return Explanation(text, miss[0] if miss else Rule.ONE_MELD)
        meld = self.best[0]
        reused = [card for card in meld.cards if card in self.face_up]
        family = VALUES[meld.kind].family
        upward = any(VALUES[one.kind].family == family and {*one.cards} & {*reused} for one in self.scored)
        why = "a card may move up to a bigger meld" if upward else "this is a different kind of meld"
        again = f"You may use {listed(reused)} again, since {why}." * bool(reused)
        if not reused and any(chips(one.cards) == chips(meld.cards) for one in self.scored):
            again = "Their twins have scored, but these cards are fresh."
        equal = [_named(other) for other in _distinct(self.best)[1:]]
        also = f"Worth the same: {series(equal, 'or')}." * bool(equal)
        text = sentences(say(meld.reason), again, also, miss[1] if miss else "")
        rule = Rule.MELD_REUSE if reused else miss[0] if miss else meld.reason.rule
        return Explanation(text, rule, meld.cards)

    def _near_miss(self) -> tuple[Rule, str] | None:
        """Why the most tempting group of cards that would beat the answer does not score."""
        points = self.best[0].points if self.best else 0
        earlier = [set(meld.cards) for meld in self.scored]
        for meld in sorted(combinations_in(self.rules, self.trump, self.hand), key=lambda meld: -meld.points):
            refused = reuse_refusal(self.rules, meld, self.scored)
            if refused and meld.points > points and set(meld.cards) not in earlier:
                return refused.rule, f"{chips(meld.cards)} do not score. {say(refused)}"
        lenient = available_melds(replace(self.rules, plain_sequence=True), self.trump, self.hand, self.scored)
        for group in (self._tens, lenient[0].cards if lenient else ()):
            if group and (refused := meld_refusal(self.rules, self.trump, group, self.scored)):
                return refused.rule, say(refused)
        if points:
            return None
        if self.face_up:
            return Rule.MELD_REUSE, "What lies face up has scored already, and makes nothing new."
        ranks = {card.rank for card in self.hand}
        marriage = "A marriage needs a king and a queen of the same suit." * (ranks >= {Rank.KING, Rank.QUEEN})
        pair = f"Only {listed(BEZIQUE_CARDS)} make a bezique." * (ranks >= {Rank.QUEEN, Rank.JACK})
        return (Rule.MARRIAGE if marriage else Rule.BEZIQUE, sentences(marriage, pair)) if marriage or pair else None

    @property
    def _tens(self) -> Cards:
        tens = tuple(card for card in self.hand if card.rank is Rank.TEN)
        return tens[:4] if len(tens) >= 4 else ()

    def consequence(self, answer: Answer) -> str:
        if not answer.cards:
            return "You would be passing up points: there is a meld here."
        if refused := meld_refusal(self.rules, self.trump, answer.cards, self.scored):
            return say(refused)
        meld = combination_of(self.rules, self.trump, answer.cards)
        assert meld
        return f"{say(meld.reason)} You can do better."

    def slips(self) -> Slips:
        yield from super().slips()
        for meld in combinations_in(self.rules, self.trump, self.hand):
            if refused := reuse_refusal(self.rules, meld, self.scored):
                again = wrong.MARRIES_TWICE if meld.reason.rule is Rule.MARRIAGE else wrong.SCORES_TWICE
                yield wrong.MOVES_DOWN if refused.case == "down" else again, self._claiming(meld)
        if self.face_up:
            yield wrong.NEVER_AGAIN, replace(self, hand=tuple(c for c in self.hand if c not in self.face_up)).key
        if self._tens:
            yield wrong.FOUR_TENS, Answer(self._tens)

    def _claiming(self, meld: Combination) -> Answer:
        return Answer(meld.cards)


@dataclass(frozen=True)
class MeldOrder(BestMeld):
    """`order H/AH TH KH QH JH 7C 8C/tricks 2`: the fields of `meld`, then how many chances to meld there are."""

    tricks: int = 2

    word = "order"

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        exercise = super().read(rules, fields)
        return replace(exercise, tricks=max(1, fields.number("tricks", 3))) if fields.has("tricks") else exercise

    def fields(self) -> list[str]:
        return [*super().fields(), f"tricks {self.tricks}"]

    @property
    def prompt(self) -> str:
        return "Select the meld to score now, so as to make the most in all."

    @property
    def picture(self) -> Picture:
        chances = (
            "You have won the last trick before the stock runs out.",
            "You have won a trick. Suppose that you will keep these cards and meld once more.",
            "You have won a trick. Suppose that you will keep these cards and meld twice more.",
        )
        return replace(super().picture, facts=(*super().picture.facts, chances[self.tricks - 1]))

    @cached_property
    def plans(self) -> dict[Combination, Melds]:
        """For each meld, the best order that begins with it."""
        return {meld: self._plan((meld,)) for meld in self.available}

    def _plan(self, begun: Melds) -> Melds:
        if len(begun) == self.tricks:
            return begun
        free = [meld for meld in self.available if not reuse_refusal(self.rules, meld, self.scored + begun)]
        return max((self._plan((*begun, meld)) for meld in free), key=_total, default=begun)

    @property
    def best(self) -> Melds:
        most = max(map(_total, self.plans.values()), default=0)
        return tuple(meld for meld, plan in self.plans.items() if _total(plan) == most)

    @property
    def explanation(self) -> Explanation:
        if not self.best:
            return super().explanation
        plan, greedy = self.plans[self.best[0]], self.plans[self.available[0]]
        steps = ", then ".join(f"{_named(meld)} for {meld.points}" for meld in plan)
        text = f"Score {steps}" + (f": {_total(plan)} in all." if len(plan) > 1 else ".")
        if _total(greedy) < _total(plan):
            why = f"Starting with the {greedy[0].kind} makes only {_total(greedy)}: a card may move up, never down."
            return Explanation(sentences(text, why), Rule.MELD_REUSE, plan[0].cards)
        why = "There will be no other chance to meld, so take the biggest." * (self.tricks == 1)
        return Explanation(sentences(text, why), Rule.ONE_MELD, plan[0].cards)

    def consequence(self, answer: Answer) -> str:
        for meld, plan in self.plans.items():
            if self.same(answer, Answer(meld.cards)):
                return f"Starting with that, you make at most {_total(plan)} in all. You can do better."
        return super().consequence(answer)

    def slips(self) -> Slips:
        yield from ((wrong.BIGGEST_FIRST, Answer(meld.cards)) for meld in super().best)
        yield from super().slips()


@dataclass(frozen=True)
class MeldPoints(BestMeld):
    """`meld-points H/KS QS 7H 8C 9C AD TD/turn-up KH`: the fields of `meld`, and the turn-up if the seven matters."""

    turn_up: Card | None = None

    word = "meld-points"

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        exercise = super().read(rules, fields)
        turn_up = fields.card("turn-up") if fields.has("turn-up") else None
        if turn_up and turn_up.suit is not exercise.trump:
            raise MalformedError("The turn-up must be a trump.")
        return replace(exercise, turn_up=turn_up)

    def fields(self) -> list[str]:
        return [*super().fields(), *optional("turn-up", self.turn_up)]

    @property
    def prompt(self) -> str:
        return "You have won a trick. What is the most that your hand can score before you draw?"

    @property
    def picture(self) -> Picture:
        rows = (Row("The turn-up", (self.turn_up,)),) if self.turn_up else ()
        return replace(super().picture, rows=rows + super().picture.rows)

    @property
    def ask(self) -> Count:
        return Count()

    def _seven(self, *after: Meld) -> Card | None:
        """A seven that could score now."""
        view = BeziqueView(
            rules=self.rules,
            dealer=1,
            phase=Phase.MELD,
            turn=0,
            trump=self.trump,
            scored_now=after,
            seat=0,
            hand=self.hand,
            other_count=len(self.hand),
        )
        return next((card for card in of_suit(self.hand, self.trump) if not view.refusal(Seven(card))), None)

    @property
    def key(self) -> Answer:
        if not self.best:
            return Answer(numbers=(SEVEN if self._seven() else 0,))
        return Answer(numbers=(self.best[0].points + (SEVEN if self._seven(Meld(self.best[0].cards)) else 0),))

    def accepts(self, answer: Answer) -> bool:
        return answer == self.key

    @property
    def explanation(self) -> Explanation:
        found, seven = super().explanation, self._seven()
        if not seven:
            return self._without_seven(found)
        if self.best and not self._seven(Meld(self.best[0].cards)):
            choice = f"{say(Reason(Rule.SEVEN, 'either'))} The seven is worth only {SEVEN}."
            return replace(found, text=sentences(found.text, choice), rule=Rule.SEVEN)
        use, late = f"{chips([seven])}, the seven of trumps, scores {SEVEN}.", ""
        if self.turn_up and self.turn_up.rank is not seven.rank:
            use = say(Reason(Rule.SEVEN, "swapped", (seven,), (self.turn_up,), numbers=(SEVEN,)))
            if self._after_swap().best != self.best:
                late = f"{chips([self.turn_up])} can be melded only after a later trick."
        once = say(Reason(Rule.SEVEN, "once")) * (sum(card.face == seven.face for card in self.hand) > 1)
        if not self.best:
            return Explanation(sentences(use, once, late or "There is nothing to meld."), Rule.SEVEN, (seven,))
        text = sentences(found.text, use, f"That makes {self.key}.", once, late)
        return Explanation(text, Rule.SEVEN, (*found.cards, seven))

    def _without_seven(self, found: Explanation) -> Explanation:
        if self.turn_up and any(card.rank is Rank.SEVEN for card in self.hand):
            only = say(Reason(Rule.SEVEN, "not", (Card(Rank.SEVEN, self.trump),)))
            return replace(found, text=sentences(found.text, only), rule=Rule.SEVEN)
        later = available_melds(self.rules, self.trump, self.hand, self.scored + self.best[:1])
        if self.best and any(chips(meld.cards) != chips(self.best[0].cards) for meld in later):
            return replace(found, text=sentences(found.text, say(Reason(Rule.ONE_MELD))), rule=Rule.ONE_MELD)
        return found

    def _after_swap(self) -> Self:
        seven = self._seven()
        assert seven and self.turn_up
        return replace(self, hand=(*without(self.hand, seven), self.turn_up), turn_up=seven)

    def consequence(self, answer: Answer) -> str:
        return Exercise.consequence(self, answer)

    def slips(self) -> Slips:
        yield from ((belief, slip) for belief, slip in super().slips() if slip.numbers)
        if self.turn_up and self._seven() and (melds := self._after_swap().best) and melds != self.best:
            yield wrong.SEVEN_FIRST, Answer(numbers=(melds[0].points + SEVEN,))
        if len(melds := _distinct(self.available)) > 1:
            yield wrong.ALL_AT_ONCE, Answer(numbers=(_total(melds),))

    def _claiming(self, meld: Combination) -> Answer:
        return Answer(numbers=(meld.points,))


def read_scored(rules: BeziqueRules, trump: Suit, fields: Fields) -> Melds:
    """The optional field `scored KS QS, QS JD`: melds that could have scored in that order."""
    scored: Melds = ()
    for group in fields.text("melds").split(",") if fields.has("scored") else ():
        if refused := meld_refusal(rules, trump, cards(group), scored):
            raise MalformedError(f"{quoted(group.strip())} could not have scored. {plain(say(refused))}")
        scored += tuple(filter(None, [combination_of(rules, trump, cards(group))]))
    return scored


def scored_field(scored: Melds) -> list[str]:
    return optional("scored", ", ".join(codes(meld.cards) for meld in scored))


def _total(melds: Melds) -> int:
    return sum(meld.points for meld in melds)


def _distinct(melds: Melds) -> Melds:
    """One of each, whichever twins it uses."""
    return tuple({chips(meld.cards): meld for meld in melds}.values())


def _named(meld: Combination) -> str:
    return f"{'the ' * (meld.reason.rule is not Rule.FOUR_ALIKE)}{meld.kind} {chips(meld.cards)}"
