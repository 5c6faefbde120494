"""One turn of a real deal, a card, a call or a meld, graded on what the learner's seat can know.

The text form holds the deal and never the answer. That comes from the bank if the bank has the position under the
same rules, and otherwise from the solver, so no link can carry an answer that is wrong for its rules.
"""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from typing import ClassVar, Self

from coach.advice import Advice, advice_from
from coach.review.judging import figures_for
from coach.review.wording import criticism
from coach.searcher import IN_PROCESS, Searcher
from coach.values import Figures, margin_for
from engine.actions import Action, Meld, Pass, Play, Take, cards_of, parse_action
from engine.belote.bidding import turn_up_receiver
from engine.board import Phase, Totals, for_side
from engine.cards import Card, Cards, MalformedError, codes, of_suit, quoted
from engine.layout import Layout, dealt_in_order
from engine.match import Deal, View, forced_action, history, restarted_at, start_deal
from engine.reasons import IllegalError
from engine.rules import Rules, with_distant_end
from engine.tricks import side_of
from puzzles.exercise import Answer, Choose, Exercise, Explanation, Pick, Picture
from puzzles.fields import Fields, partnership
from puzzles.strategy.bank import SCORE_FIELD, banked, deciding_rules
from puzzles.strategy.decision_wording import facts_in_play, reasoning
from puzzles.strategy.figures_text import read_values, write_values
from puzzles.strategy.suits import canonical
from words.choices import choice_label
from words.message import Message
from words.reasons import say
from words.rows import row_of

_BUDGET = 0.6
"""It is not shared with other searches, so that a link gives every visitor the same answer."""


def deal_at(rules: Rules, layout: Layout, score: Totals | None = None) -> Deal:
    """A deal that begins at a match score. With none it is played for itself, with no match to cut it short."""
    if score is None:
        return start_deal(with_distant_end(rules), layout)
    return restarted_at(start_deal(rules, layout), score)


@dataclass(frozen=True)
class Decision(Exercise):
    """The dealer, the pack as dealt and the moves so far, without those that were no choice. Seat 0 is to act.

    A last field such as `score 950 880` gives the match score before the deal, that of seat 0 first.
    """

    text: str
    """All the fields. Only `read` checks them."""
    searcher: Searcher = field(default=IN_PROCESS, compare=False, repr=False)
    """Finds the `figures` that the bank lacks."""

    phase: ClassVar[Phase]
    wrong_ending: ClassVar[Message]
    """The error for moves that do not end in `phase` with seat 0 to act."""

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        exercise = cls(rules, fields.rest())
        if exercise.deal.phase is not cls.phase or exercise.deal.turn != 0:
            raise MalformedError(cls.wrong_ending.filled(word=cls.word))
        return exercise

    @classmethod
    def at(cls, deal: Deal) -> Self:
        """The decision that the seat to act now faces, with the table turned so that it is seat 0."""
        layout, seat, steps = deal.layout, deal.turn, zip(history(deal), deal.moves, strict=False)
        moves = (str(move.action) for state, move in steps if not forced_action(state.view(move.seat)))
        pack = sum(layout.hands[seat:] + layout.hands[:seat], ()) + layout.rest
        text = f"{deal.after(layout.dealer, -seat)}/{codes(pack)}/{' '.join(moves)}"
        ours, theirs = for_side(side_of(seat), *deal.before)
        return cls(deal.rules, f"{text}{SCORE_FIELD}{ours} {theirs}" if any(deal.before) else text)

    def fields(self) -> list[str]:
        return self.text.split("/")

    @property
    def deal(self) -> Deal:
        return _replayed(self.rules, self.word, self.text)

    @cached_property
    def view(self) -> View:
        return self.deal.view(0)

    @property
    def needs_solver(self) -> bool:
        return not banked(self.rules, str(self))

    @cached_property
    def figures(self) -> Figures:
        """If it `needs_solver`, this waits until that is ready."""
        if not (values := banked(self.rules, str(self))):
            text, back = canonical(self.rules, str(self))
            rules = deciding_rules(self.rules, at_a_score=SCORE_FIELD in text)
            values = read_values(_searched(type(self), rules, text, self.searcher).translate(back))
        own = {_any_order(action): action for action in self.view.actions()}
        values = tuple(one._replace(action=own.get(_any_order(one.action), one.action)) for one in values)
        return Figures(values, margin_for(self.view))

    @cached_property
    def advice(self) -> Advice:
        """What a hint says of these figures."""
        return advice_from(self.view, self.figures)

    def advice_after(self, answers: Sequence[Answer]) -> Advice:
        """It is set against the first wrong answer that an idea tells from the right one, if there was one."""
        legal = [action for action in map(self._action_of, answers) if not self.view.refusal(action)]
        against_each = (advice_from(self.view, self.figures, action) for action in legal)
        if legal and self.figures.is_near(legal[0]):
            return next(against_each)
        return next((advice for advice in against_each if advice.idea), self.advice)

    @property
    def explanation(self) -> Explanation:
        return self.explanation_after(())

    def explanation_after(self, answers: Sequence[Answer]) -> Explanation:
        return self._explained(reasoning(self.view, self.figures, self.advice_after(answers)))

    @abstractmethod
    def _action_of(self, answer: Answer) -> Action: ...

    @abstractmethod
    def _explained(self, text: Message) -> Explanation:
        """The text, with the cards to mark."""


@dataclass(frozen=True)
class WhichCard(Decision):
    word = "card"
    phase = Phase.PLAY
    wrong_ending = Message("The moves of a {word} exercise must end with seat 0 to play.")

    @property
    def prompt(self) -> Message:
        if self.view.trick.cards:
            return Message("**Which card is best to play?**")
        return Message("**Which card is best to lead?**")

    @property
    def picture(self) -> Picture:
        trick = self.view.trick
        return replace(
            _hand_and_melds(self.view),
            trick=trick.cards,
            leader=trick.seats[0] if trick.seats else 0,
            winning=trick.seats.index(trick.winner) if trick.seats else None,
        )

    @property
    def ask(self) -> Pick:
        return Pick(self.view.hand)

    @property
    def key(self) -> Answer:
        best = self.figures.best.action
        assert isinstance(best, Play)
        return Answer((best.card,))

    @property
    def right(self) -> Cards:
        return tuple(card for card in self.view.position.legal if self.figures.is_near(Play(card)))

    def accepts(self, answer: Answer) -> bool:
        return len(answer.cards) == 1 and answer.cards[0] in self.right

    def consequence(self, answer: Answer) -> Message:
        if refused := self.view.position.judge(answer.cards[0]):
            return say(refused)
        return criticism(self.view, self.figures, Play(answer.cards[0]))

    def _action_of(self, answer: Answer) -> Action:
        return Play(answer.cards[0])

    def _explained(self, text: Message) -> Explanation:
        barred = tuple(card for card in self.view.hand if card not in self.view.position.legal)
        return Explanation(text, None, self.right, barred=barred)


@dataclass(frozen=True)
class _ByButtons(Decision):
    """A decision whose choices are not cards of the hand."""

    @property
    def ask(self) -> Choose:
        return Choose({str(action): choice_label(self.view, action) for action in self.view.actions()})

    @property
    def key(self) -> Answer:
        return Answer(choice=str(self.figures.best.action))

    def accepts(self, answer: Answer) -> bool:
        offered = map(str, self.view.actions())
        return answer.choice in offered and self.figures.is_near(parse_action(answer.choice))

    def consequence(self, answer: Answer) -> Message:
        return criticism(self.view, self.figures, self._action_of(answer))

    def _action_of(self, answer: Answer) -> Action:
        return parse_action(answer.choice)


@dataclass(frozen=True)
class WhatToScore(_ByButtons):
    word = "claim"
    phase = Phase.MELD
    wrong_ending = Message("The moves of a {word} exercise must end with seat 0 to meld.")

    @property
    def prompt(self) -> Message:
        return Message("**You have won the trick. What is best to score with it?**")

    @property
    def picture(self) -> Picture:
        return _hand_and_melds(self.view)

    def _explained(self, text: Message) -> Explanation:
        return Explanation(text, None, cards_of(self.figures.best.action))


@dataclass(frozen=True)
class TakeOrPass(_ByButtons):
    word = "call"
    phase = Phase.BID
    wrong_ending = Message("The moves of a {word} exercise must end with seat 0 to bid.")

    @property
    def prompt(self) -> Message:
        view = self.view
        if view.refusal(Pass()):
            return Message("**You must choose trumps. Which suit?**")
        if view.turn_up and view.turn_up_on_offer:
            return Message("**Take {suit} as trumps, or pass?**", suit=view.turn_up.suit)
        return Message("**Choose trumps, or pass?**")

    @property
    def picture(self) -> Picture:
        view = self.view
        if view.turn_up is None:
            return Picture(hand=view.hand, facts=facts_in_play(view))
        facts = [*facts_in_play(view)]
        if view.second_round:
            facts.append(Message("Everybody has turned that suit down."))
        facts.append(self._who_picks_up(view.turn_up))
        return Picture(rows=(row_of([view.turn_up], Message("The turn-up")),), hand=view.hand, facts=tuple(facts))

    def _explained(self, text: Message) -> Explanation:
        best = self.figures.best.action
        return Explanation(text, None, of_suit(self.view.hand, best.suit) if isinstance(best, Take) else ())

    def _who_picks_up(self, turn_up: Card) -> Message:
        view = self.view
        if turn_up_receiver(partnership(self.rules), view.seat, view.dealer) == view.seat:
            if view.turn_up_on_offer:
                return Message("If you take, you pick up {card}.", card=turn_up)
            return Message("If you choose trumps, you pick up {card}.", card=turn_up)
        if view.turn_up_on_offer:
            return Message("If you take, the dealer picks up {card}.", card=turn_up)
        return Message("If you choose trumps, the dealer picks up {card}.", card=turn_up)


def _hand_and_melds(view: View) -> Picture:
    melded = view.face_up(view.seat)
    return Picture(
        view.trump,
        rows=(row_of(melded, Message("Your melds: you may still play these")),) if melded else (),
        hand=tuple(card for card in view.hand if card not in melded),
        facts=facts_in_play(view),
    )


def _any_order(action: Action) -> object:
    """Renaming suits can reorder the cards of a meld."""
    return frozenset(action.cards) if isinstance(action, Meld) else action


@lru_cache(maxsize=512)
def _searched(kind: type[Decision], rules: Rules, text: str, searcher: Searcher) -> str:
    view = kind.from_text(rules, text).view
    return write_values(searcher.run_in_full(partial(figures_for, view, 0), _BUDGET).values)


@lru_cache(maxsize=128)
def _replayed(rules: Rules, word: str, text: str) -> Deal:
    fields = Fields(rules, word, text)
    dealer, pack = fields.number("dealer", rules.players - 1), fields.cards("pack", len(rules.pack), len(rules.pack))
    moves, score = fields.text("moves").split(), _score(rules, fields) if fields.has("score") else None
    deal = deal_at(rules, dealt_in_order(rules, dealer, pack), score)
    for move in moves:
        try:
            deal = deal.apply(parse_action(move))
        except IllegalError:
            raise MalformedError(Message("These rules do not allow the move {text}.", text=quoted(move))) from None
        while not deal.over and (action := forced_action(deal.view(deal.turn))):
            deal = deal.apply(action)
    fields.finish()
    return deal


def _score(rules: Rules, fields: Fields) -> Totals:
    both = Fields(rules, "score", fields.text("score").replace(" ", "/"))
    score = both.number("score", rules.target - 1), both.number("score", rules.target - 1)
    both.finish()
    return score
