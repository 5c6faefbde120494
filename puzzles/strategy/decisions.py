"""“Which card?” and “Take or pass?”: one turn of a real deal, graded on what the learner's seat can know.

The text form holds the deal and never the answer. That comes from the bank if the bank has the position under the
same rules, and otherwise from the solver, so no link can carry an answer that is wrong for its rules.
"""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from typing import ClassVar, Self

from coach.review.judging import figures_for
from coach.review.wording import criticism
from coach.searcher import IN_PROCESS, Searcher
from coach.values import ActionValue, Figures, margin_for
from engine.actions import Action, Pass, Play, Take, parse_action
from engine.belote.bidding import turn_up_receiver
from engine.board import Phase
from engine.cards import Card, Cards, MalformedError, codes, of_suit, quoted
from engine.layout import Layout, dealt_in_order
from engine.match import Deal, View, forced_action, history, start_deal
from engine.reasons import IllegalError
from engine.rules import Rules, with_distant_end
from puzzles.exercise import Answer, Choose, Exercise, Explanation, Pick, Picture
from puzzles.fields import Fields, partnership
from puzzles.strategy.bank import banked, rounded, without_match_options
from puzzles.strategy.decision_wording import facts_in_play, reasoning
from puzzles.strategy.suits import canonical, renamed
from words.message import Message, in_context
from words.reasons import say
from words.rows import row_of

_BUDGET = 0.6
"""It is not shared with other searches, so that a link gives every visitor the same answer."""


def lone_deal(rules: Rules, layout: Layout) -> Deal:
    """A deal that is played for its own score, with no match to cut it short."""
    return start_deal(with_distant_end(rules), layout)


@dataclass(frozen=True)
class Decision(Exercise):
    """The dealer, the pack as dealt and the moves so far, without those that were no choice. Seat 0 is to act."""

    text: str
    """All three fields. Only `read` checks them."""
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
    def from_text(cls, rules: Rules, text: str) -> Self:
        """The inverse of `str`. Raises MalformedError if these rules would not have allowed the position."""
        return cls.read(rules, Fields(rules, cls.word, text.removeprefix(cls.word)))

    @classmethod
    def at(cls, rules: Rules, deal: Deal) -> Self:
        """The decision that seat 0 now faces in this deal."""
        layout, steps = deal.layout, zip(history(deal), deal.moves, strict=False)
        moves = (str(move.action) for state, move in steps if not forced_action(state.view(move.seat)))
        return cls(rules, f"{layout.dealer}/{codes(sum(layout.hands, ()) + layout.rest)}/{' '.join(moves)}")

    def fields(self) -> list[str]:
        return self.text.split("/")

    @property
    def deal(self) -> Deal:
        return _replayed(self.rules, self.word, self.text)

    @cached_property
    def view(self) -> View:
        return self.deal.view(0)

    @cached_property
    def canonical_text(self) -> str:
        """The same for every renaming of the suits."""
        return canonical(self.rules, str(self))[0]

    @property
    def needs_solver(self) -> bool:
        return not banked(self.rules, self.canonical_text)

    @cached_property
    def figures(self) -> Figures:
        """If it `needs_solver`, this waits until that is ready."""
        text, back = canonical(self.rules, str(self))
        values = _canonical_values(type(self), without_match_options(self.rules), text, self.searcher)
        return Figures(renamed(values, back), margin_for(self.view))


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
        view, trick, melded = self.view, self.view.trick, self.view.face_up(0)
        return Picture(
            view.trump,
            trick.cards,
            leader=trick.seats[0] if trick.seats else 0,
            winning=trick.seats.index(trick.winner) if trick.seats else None,
            rows=(row_of(melded, Message("Your melds: you may still play these")),) if melded else (),
            hand=tuple(card for card in view.hand if card not in melded),
            facts=facts_in_play(view),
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

    @property
    def explanation(self) -> Explanation:
        barred = tuple(card for card in self.view.hand if card not in self.view.position.legal)
        return Explanation(reasoning(self.view, self.figures), None, self.right, barred=barred)


@dataclass(frozen=True)
class TakeOrPass(Decision):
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
            return Picture(hand=view.hand)
        facts = [Message("Everybody has turned that suit down.")] if view.second_round else []
        facts.append(self._who_picks_up(view.turn_up))
        return Picture(rows=(row_of([view.turn_up], Message("The turn-up")),), hand=view.hand, facts=tuple(facts))

    @property
    def ask(self) -> Choose:
        return Choose({str(action): self._label(action) for action in self.view.actions()})

    @property
    def key(self) -> Answer:
        return Answer(choice=str(self.figures.best.action))

    def accepts(self, answer: Answer) -> bool:
        return answer.choice in self.ask.options and self.figures.is_near(parse_action(answer.choice))

    def consequence(self, answer: Answer) -> Message:
        return criticism(self.view, self.figures, parse_action(answer.choice))

    @property
    def explanation(self) -> Explanation:
        best = self.figures.best.action
        trumps = of_suit(self.view.hand, best.suit) if isinstance(best, Take) else ()
        return Explanation(reasoning(self.view, self.figures), None, trumps)

    def _label(self, action: Action) -> Message:
        if not isinstance(action, Take):
            return in_context("a bid", "Pass")
        label = Message("Take {suit}") if self.view.turn_up_on_offer else Message("{Suit}")
        return label.filled(suit=action.suit)

    def _who_picks_up(self, turn_up: Card) -> Message:
        view = self.view
        if turn_up_receiver(partnership(self.rules), view.seat, view.dealer) == view.seat:
            if view.turn_up_on_offer:
                return Message("If you take, you pick up {card}.", card=turn_up)
            return Message("If you choose trumps, you pick up {card}.", card=turn_up)
        if view.turn_up_on_offer:
            return Message("If you take, the dealer picks up {card}.", card=turn_up)
        return Message("If you choose trumps, the dealer picks up {card}.", card=turn_up)


@lru_cache(maxsize=512)
def _canonical_values(kind: type[Decision], rules: Rules, text: str, searcher: Searcher) -> tuple[ActionValue, ...]:
    return banked(rules, text) or _searched(kind.from_text(rules, text).view, searcher)


def _searched(view: View, searcher: Searcher) -> tuple[ActionValue, ...]:
    return rounded(searcher.run_in_full(partial(figures_for, view, 0), _BUDGET).values)


@lru_cache(maxsize=128)
def _replayed(rules: Rules, word: str, text: str) -> Deal:
    fields = Fields(rules, word, text)
    dealer, pack = fields.number("dealer", rules.players - 1), fields.cards("pack", len(rules.pack), len(rules.pack))
    deal = lone_deal(rules, dealt_in_order(rules, dealer, pack))
    for move in fields.text("moves").split():
        try:
            deal = deal.apply(parse_action(move))
        except IllegalError:
            raise MalformedError(Message("These rules do not allow the move {text}.", text=quoted(move))) from None
        while not deal.over and (action := forced_action(deal.view(deal.turn))):
            deal = deal.apply(action)
    fields.finish()
    return deal
