"""“Which card?” and “Take or pass?”: one turn of a real deal, graded on what the learner's seat can know.

The text form holds the deal and never the answer. That comes from the bank if the bank has the position under the
same rules, and otherwise from the solver, so no link can carry an answer that is wrong for its rules.
"""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import ClassVar, Self

from coach.belote.bidding import cards_if_taking, is_taking
from coach.bezique.wording import MELD_NAMES
from coach.review.judging import figures_for
from coach.review.wording import advice, at_stake, criticism, has_plain_fault, motive, named
from coach.solver import warmup
from coach.values import ActionValue, Figures, margin_for
from engine.actions import Action, Pass, Play, Take, parse_action
from engine.belote.scoring import trick_points
from engine.belote.view import BeloteView
from engine.bezique.view import BeziqueView
from engine.board import Phase
from engine.cards import Card, MalformedError, codes, quoted
from engine.layout import Layout
from engine.match import Deal, View, forced_action, history, start_deal
from engine.names import chips, series, suit_name
from engine.reasons import IllegalError
from engine.rules import TARGETS, Rules
from engine.tricks import side_of
from engine.wording import say
from puzzles.exercise import Answer, Choose, Exercise, Explanation, Pick, Picture, Row, sentences
from puzzles.fields import Fields
from puzzles.strategy.bank import Weighed, banked, essence
from puzzles.strategy.suits import canonical

_BUDGET, _PATIENCE = 0.6, 120
_POOR_ODDS, _GOOD_ODDS = 0.6, 0.72


def lone_deal(rules: Rules, layout: Layout) -> Deal:
    """A deal that is played for its own score, with no match to cut it short."""
    return start_deal(replace(rules, target=TARGETS[-1]), layout)


@dataclass(frozen=True)
class Decision(Exercise):
    """The dealer, the pack as dealt and the moves so far, without those that were no choice. Seat 0 is to act."""

    text: str
    """All three fields. Only `read` checks them."""

    phase: ClassVar[Phase]

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        exercise = cls(rules, fields.rest())
        if exercise.deal.phase is not cls.phase or exercise.deal.turn:
            raise MalformedError(f"The moves of a {cls.word} exercise must end with seat 0 to {cls.phase}.")
        return exercise

    @classmethod
    def at(cls, rules: Rules, deal: Deal) -> Self:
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
    def plain_text(self) -> str:
        """The same for every renaming of the suits."""
        return canonical(self.rules, str(self))[0]

    @property
    def needs_solver(self) -> bool:
        return not banked(self.rules, self.plain_text)

    @cached_property
    def figures(self) -> Figures:
        """If it `needs_solver`, this waits until that is ready."""
        text, back = canonical(self.rules, str(self))
        weighed = _weighed(type(self), essence(self.rules), text)
        options = (ActionValue(parse_action(one[0].translate(back)), *one[1:]) for one in weighed)
        return Figures(tuple(options), margin_for(self.view))

    @property
    def _reasoning(self) -> str:
        view, figures = self.view, self.figures
        choices = {named(view, one.action): one.action for one in figures.values}
        right = [name for name, action in choices.items() if figures.is_near(action)]
        if len(right) == len(choices):
            return "Here every choice does about as well as the others."
        second = min((action for name, action in choices.items() if name not in right), key=figures.loss)
        return sentences(
            advice(view, figures, second),
            f"Just as good: {series(right[1:], 'or')}." * bool(right[1:]),
            f"The next best, {named(view, second)}, is about {round(figures.loss(second))} points worse on average.",
            at_stake(view, figures, second),
        )


@dataclass(frozen=True)
class WhichCard(Decision):
    word = "card"
    phase = Phase.PLAY

    @property
    def prompt(self) -> str:
        return f"**Which card is best to {'play' if self.view.trick.cards else 'lead'}?**"

    @property
    def picture(self) -> Picture:
        view, trick = self.view, self.view.trick
        melded = view.face_up(0) if isinstance(view, BeziqueView) else ()
        return Picture(
            view.trump,
            trick.cards,
            trick.seats[0] if trick.seats else 0,
            trick.seats.index(trick.winner) if trick.seats else None,
            (Row("Your melds: you may still play these", melded),) * bool(melded),
            tuple(card for card in view.hand if card not in melded),
            _standing(view) if isinstance(view, BeloteView) else _scored(view),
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
    def right(self) -> tuple[Card, ...]:
        return tuple(card for card in self.view.position.legal if self.figures.is_near(Play(card)))

    def accepts(self, answer: Answer) -> bool:
        return len(answer.cards) == 1 and answer.cards[0] in self.right

    def consequence(self, answer: Answer) -> str:
        if refused := self.view.position.judge(answer.cards[0]):
            return say(refused)
        return criticism(self.view, self.figures, Play(answer.cards[0]))

    @property
    def explanation(self) -> Explanation:
        barred = tuple(card for card in self.view.hand if card not in self.view.position.legal)
        return Explanation(self._reasoning, None, self.right, barred=barred)


@dataclass(frozen=True)
class TakeOrPass(Decision):
    word = "call"
    phase = Phase.BID

    @property
    def prompt(self) -> str:
        view = self.view
        assert isinstance(view, BeloteView)
        if view.refusal(Pass()):
            return "**You must choose trumps. Which suit?**"
        if view.turn_up and not view.second_round:
            return f"**Take {suit_name(view.turn_up.suit)} as trumps, or pass?**"
        return "**Choose trumps, or pass?**"

    @property
    def picture(self) -> Picture:
        view = self.view
        assert isinstance(view, BeloteView)
        facts = ["Everybody has turned that suit down."] * view.second_round
        if view.turn_up:
            mine = view.turn_up in cards_if_taking(view)
            verb = "take" if is_taking(view) else "choose trumps"
            facts.append(f"If you {verb}, {'you pick' if mine else 'the dealer picks'} up {chips([view.turn_up])}.")
        rows = (Row("The turn-up", (view.turn_up,)),) if view.turn_up else ()
        return Picture(rows=rows, hand=view.hand, facts=tuple(facts))

    @property
    def ask(self) -> Choose:
        return Choose({str(action): _label(self.view, action) for action in self.view.actions()})

    @property
    def key(self) -> Answer:
        return Answer(choice=str(self.figures.best.action))

    def accepts(self, answer: Answer) -> bool:
        return answer.choice in self.ask.options and self.figures.is_near(parse_action(answer.choice))

    def consequence(self, answer: Answer) -> str:
        return criticism(self.view, self.figures, parse_action(answer.choice))

    @property
    def explanation(self) -> Explanation:
        best = self.figures.best.action
        trumps = tuple(card for card in self.view.hand if isinstance(best, Take) and card.suit is best.suit)
        return Explanation(self._reasoning, None, trumps)


@lru_cache(maxsize=512)
def _weighed(kind: type[Decision], rules: Rules, text: str) -> Weighed:
    return banked(rules, text) or _searched(read(kind, rules, text).view)


def _searched(view: View) -> Weighed:
    # Loading the solver here and now might compile it in this process, which would hold up every other visitor.
    warmup.wait(_PATIENCE)
    return written(figures_for(view, 0, _BUDGET))


@lru_cache(maxsize=128)
def _replayed(rules: Rules, word: str, text: str) -> Deal:
    fields, size = Fields(rules, word, text), rules.first_cards
    dealer, pack = fields.number("dealer", rules.players - 1), fields.cards("pack", len(rules.pack), len(rules.pack))
    hands = tuple(pack[seat * size : (seat + 1) * size] for seat in range(rules.players))
    deal = lone_deal(rules, Layout(dealer, hands, pack[rules.players * size :]))
    for move in fields.text("moves").split():
        try:
            deal = deal.apply(parse_action(move))
        except IllegalError:
            raise MalformedError(f"These rules do not allow the move {quoted(move)}.") from None
        while not deal.over and (action := forced_action(deal.view(deal.turn))):
            deal = deal.apply(action)
    fields.finish()
    return deal


def read(kind: type[Decision], rules: Rules, text: str) -> Decision:
    """Raises MalformedError if these rules would not have allowed the position."""
    return kind.read(rules, Fields(rules, kind.word, text.removeprefix(kind.word)))


def written(figures: Figures) -> Weighed:
    return tuple(
        (str(action), round(lead, 1), round(error, 1), made and round(made, 2))
        for action, lead, error, made in figures.values
    )


def is_clear(figures: Figures) -> bool:
    """Whether at most two choices are right, at least as many are wrong, and none lies between."""
    choices = {_face(one.action): one.action for one in figures.values}.values()
    right = sum(map(figures.is_near, choices))
    wrong = sum(figures.is_worse(action, 0.8) for action in choices)
    return right + wrong == len(choices) and right <= min(wrong, 2 if isinstance(figures.best.action, Play) else 1)


def is_reasoned(view: View, figures: Figures) -> bool:
    """Whether a beginner can be told why: a rule of thumb speaks for the right choices, and not for the wrong ones."""
    best, actions = figures.best.action, [one.action for one in figures.values]
    if not isinstance(best, Play):
        chance = max(one.made or 0 for one in figures.values)
        return chance <= _POOR_ODDS if best == Pass() else chance >= _GOOD_ODDS or Pass() not in actions
    reason, wrong = motive(view, best), [action for action in actions if not figures.is_near(action)]
    equals = (action for action in actions if isinstance(action, Play) and action not in wrong)
    return (
        bool(reason)
        and all(action.card.suit is best.card.suit or motive(view, action) == reason for action in equals)
        and all(motive(view, action) != reason for action in wrong)
        and has_plain_fault(view, figures, min(wrong, key=figures.loss))
    )


def _face(action: Action) -> Card | Action:
    return action.card.face if isinstance(action, Play) else action


def _label(view: View, action: Action) -> str:
    if not isinstance(action, Take):
        return "Pass"
    return f"Take {suit_name(action.suit)}" if is_taking(view) else suit_name(action.suit).title()


def _scored(view: BeziqueView) -> tuple[str, ...]:
    """A meld that has lost a card no longer shows on the table, but still limits what its other cards can make."""
    melds = series(MELD_NAMES[meld.kind] for meld in view.melds[0] if set(meld.cards) & set(view.hand))
    return (f"You have already scored {melds}.",) * bool(melds)


def _standing(view: BeloteView) -> tuple[str, ...]:
    assert view.taker is not None
    ours, theirs = trick_points(view.rules, view.trump, view.tricks)
    facts = [f"In tricks your side has {ours}, and the other {theirs}."] * bool(view.tricks)
    if view.contest and view.contest.side is not None and (points := view.contest.points[view.contest.side]):
        facts.append(f"{('Your', 'Their')[view.contest.side]} declarations score {points}.")
    if view.pair_seat is not None:
        facts.append(f"{('Your', 'Their')[side_of(view.pair_seat)]} side has called the pair.")
    return tuple(facts)
