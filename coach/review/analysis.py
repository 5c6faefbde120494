"""Looking back on a deal from seat 0: its expected score turn by turn, and the few moments worth a second look.

Every turn gets a quick look. The turns that stand out get a longer one from fresh samples, and only that one can
convict, since the worst of many noisy figures always looks bad. Figures come from the learner's view alone. What
happened afterwards can acquit, or show that a right choice was unlucky, but never makes a choice a mistake.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf

from coach.advice import Level, choose
from coach.belote.bidding import percent
from coach.belote.knowledge import knowledge
from coach.bezique.wording import MELD_NAMES
from coach.review.faults import BIG, still_to_play, top_of
from coach.review.judging import figures_for
from coach.review.wording import better_suit, criticism, has_plain_fault
from coach.searcher import DEFAULT_SEARCHER
from coach.values import ActionValue, Figures, lead_so_far, margin_for, same_choice
from engine.actions import Action, Declare, Draw, Meld, Play, Take
from engine.belote.deal import BeloteDeal
from engine.belote.view import BeloteView
from engine.bezique.melds import MeldKind, available_melds
from engine.bezique.view import BeziqueView
from engine.board import Phase
from engine.match import Deal, View, history
from engine.names import chips
from engine.reasons import IllegalError
from engine.tricks import side_of

MOST_MOMENTS = 3
_QUICK, _LONG = 0.4, 1.5
_MOST_SUSPECTS, _MOST_MISHAPS = 4, 2
_GOOD_ODDS = 0.7


@dataclass(frozen=True)
class Turn:
    """One of the learner's moves. `index` is its place among all the moves of the deal."""

    index: int
    view: View = field(compare=False)
    action: Action


@dataclass(frozen=True)
class Moment:
    turn: Turn
    figures: Figures
    mistake: bool
    """Otherwise it was right, but unlucky."""
    story: str
    """Card text for what went wrong. It names a better suit, but leaves a better card to be found."""


@dataclass(frozen=True)
class Review:
    """Begin with `review_of`, and replace it with `advanced` until it is `done`."""

    states: tuple[Deal, ...]
    """The deal before each move, and at its end."""
    turns: tuple[Turn, ...]
    quick: Mapping[int, Figures] = field(default_factory=dict)
    long: Mapping[int, Figures] = field(default_factory=dict)

    @property
    def deal(self) -> Deal:
        return self.states[-1]

    @property
    def done(self) -> bool:
        return self._next is None

    @property
    def progress(self) -> float:
        """From 0 to 1. The quick looks make up the first half."""
        if len(self.quick) < len(self._weighed):
            return len(self.quick) / len(self._weighed) / 2
        return (1 + len(self.long) / len(self._standouts)) / 2 if self._standouts else 1

    def advanced(self) -> "Review":
        """The review after one more look, which is at most a few tenths of a second. It loads the solver."""
        if not (turn := self._next):
            return self
        with DEFAULT_SEARCHER.budget() as share:
            if turn.index in self.quick:
                return replace(self, long={**self.long, turn.index: figures_for(turn.view, 2, _LONG * share)})
            return replace(self, quick={**self.quick, turn.index: figures_for(turn.view, 1, _QUICK * share)})

    def figures(self, turn: Turn) -> Figures | None:
        return self.long.get(turn.index) or self.quick.get(turn.index)

    @property
    def expected(self) -> list[tuple[Turn, float]]:
        """After each call and card of the learner's, the lead that their side could expect the deal to end with."""
        return [(turn, figures.of(turn.action).points) for turn in self.turns if (figures := self.figures(turn))]

    @property
    def result(self) -> int | None:
        """The lead that the deal did end with, if it ended."""
        return lead_so_far(self.deal.view(0), 0) if self.deal.over else None

    @cached_property
    def moments(self) -> tuple[Moment, ...]:
        """The costliest mistakes and then, if there is room, bad luck. They come in the order of play."""
        mistakes = sorted([*self._mistakes(), *self._omissions()], key=lambda m: -m.figures.loss(m.turn.action))
        unlucky = [
            Moment(turn, figures, False, story)
            for turn in self._weighed
            if (figures := self.long.get(turn.index)) and (story := self._bad_luck(turn, figures))
        ]
        return tuple(sorted([*mistakes, *unlucky][:MOST_MOMENTS], key=lambda moment: moment.turn.index))

    @property
    def _weighed(self) -> list[Turn]:
        return [turn for turn in self.turns if turn.view.phase in (Phase.BID, Phase.PLAY)]

    @property
    def _next(self) -> Turn | None:
        unseen = next((turn for turn in self._weighed if turn.index not in self.quick), None)
        return unseen or next((turn for turn in self._standouts if turn.index not in self.long), None)

    @cached_property
    def _standouts(self) -> list[Turn]:
        looks = [(turn, self.quick[turn.index]) for turn in self._weighed]
        doubts = {turn: f.loss(turn.action) - f.of(turn.action).error - _bar(turn, f) * f.margin for turn, f in looks}
        suspects = sorted((turn for turn in doubts if doubts[turn] >= 0), key=lambda turn: -doubts[turn])
        mishaps = [turn for turn, _ in looks if doubts[turn] < 0 and self._mishap(turn, self.quick[turn.index])]
        return suspects[:_MOST_SUSPECTS] + mishaps[:_MOST_MISHAPS]

    def _mistakes(self) -> Iterator[Moment]:
        for turn in self._weighed:
            if (figures := self.long.get(turn.index)) and figures.is_worse(turn.action, _bar(turn, figures)):
                story = f"{amiss(turn.view, figures, turn.action)} {better_suit(turn.view, figures)}"
                yield Moment(turn, figures, True, story.strip())

    def _omissions(self) -> Iterator[Moment]:
        """Melds and declarations that were there for the taking, and were never scored."""
        reported = set[MeldKind]()
        for turn in self.turns:
            view, points = turn.view, dict[Action, int]()
            if isinstance(view, BeziqueView) and turn.action == Draw() and not view.scored_now:
                later = self.deal.view(0)
                assert isinstance(later, BeziqueView)
                scored = {meld.kind for meld in later.melds[0][len(view.melds[0]) :]}
                if view.available and view.available[0].kind not in scored | reported:
                    reported.add(view.available[0].kind)
                    points = {Meld(meld.cards): meld.points for meld in view.available}
            elif isinstance(view, BeloteView) and turn.action == Declare() and self._declaring_pays(turn):
                points = {view.actions()[0]: sum(one.points for one in view.declarations)}
            if points:
                natural = choose(view, Level.STEADY, 0)
                points[natural] = max(points.values())
                ranked = sorted(view.actions(), key=lambda action: action != natural)
                figures = Figures(tuple(ActionValue(action, points.get(action, 0)) for action in ranked), margin_for(view))
                yield Moment(turn, figures, True, criticism(view, figures, turn.action))

    def _declaring_pays(self, turn: Turn) -> bool:
        fullest = turn.view.actions()[0]
        if fullest == turn.action:
            return False
        deal = self.states[turn.index].apply(fullest)
        # Declaring may win the match there and then, and no move can follow that.
        with suppress(IllegalError):
            for move in self.deal.moves[turn.index + 1 :]:
                deal = deal.apply(move.action)
        return deal.winner == 0 != self.deal.winner or lead_so_far(deal.view(0), 0) > (self.result or 0)

    def _bad_luck(self, turn: Turn, figures: Figures) -> str:
        mattered = not all(figures.is_near(one.action) for one in figures.values)
        return self._mishap(turn, figures) if mattered and figures.loss(turn.action) <= figures.margin / 3 else ""

    def _mishap(self, turn: Turn, figures: Figures) -> str:
        """What went wrong after a choice, against the odds."""
        view, action = turn.view, turn.action
        if isinstance(action, Take):
            return self._fall(turn, figures.of(action).made or 0)
        if not isinstance(action, Play) or len(view.position.legal) == 1 or len(self.deal.tricks) == len(view.tricks):
            return ""
        return self._capture(view, action) if isinstance(view, BeloteView) else self._near_miss(turn, view, action)

    def _fall(self, turn: Turn, chance: float) -> str:
        assert isinstance(self.deal, BeloteDeal)
        later = [(one.action, self.quick[one.index]) for one in self._weighed if one.index > turn.index]
        well_played = all(figures.loss(action) < figures.margin for action, figures in later)
        if not (self.deal.score and self.deal.score.made is False and chance >= _GOOD_ODDS and well_played):
            return ""
        return f"Cards like yours make the contract about {percent(chance)}% of the time. This time it fell."

    def _capture(self, view: BeloteView, play: Play) -> str:
        ended = self.deal.tricks[len(view.tricks)]
        then = view.trick.plus(view.rules, view.trump, 0, play.card)
        if view.rules.points(play.card, view.trump) < BIG or side_of(then.winner) or not side_of(ended.winner):
            return ""
        top, taken_by = top_of(then), top_of(ended)
        known = knowledge(view)
        if sum(known.risk(seat, then.cards[0].suit, top) for seat in still_to_play(view)) > 1 - _GOOD_ODDS:
            return ""
        verb = "beat" if taken_by.suit is top.suit else "trumped"
        return f"{chips([top])} was likely to win the trick, but an opponent {verb} it with {chips([taken_by])}."

    def _near_miss(self, turn: Turn, view: BeziqueView, play: Play) -> str:
        drawn = (state.view(0) for state in self.states[turn.index + 1 :] if state.phase is Phase.PLAY)
        after = next((one for one in drawn if len(one.tricks) > len(view.tricks)), None)
        if not isinstance(after, BeziqueView) or not after.turn_up or view.available:
            return ""
        new = {card for card in after.hand if card not in view.hand and card.face != play.card.face}
        had = {meld.kind for meld in after.available}
        for meld in available_melds(view.rules, view.trump, (*after.hand, play.card), after.melds[0]):
            if meld.kind not in had and meld.points > 2 * BIG and (luck := new & set(meld.cards)):
                return (
                    f"You let {chips([play.card])} go, and then picked up {chips(luck)}, "
                    f"which would have made {MELD_NAMES[meld.kind]} with it."
                )
        return ""


def review_of(deal: Deal) -> Review:
    """A review that has yet to look at anything. The deal need not be over."""
    states = tuple(history(deal))
    moves = enumerate(deal.moves)
    return Review(states, tuple(Turn(at, states[at].view(0), move.action) for at, move in moves if move.seat == 0))


def _bar(turn: Turn, figures: Figures) -> float:
    """By how many margins an action must be worse to be called a mistake.

    A loss that cannot be put into words must be bigger. So must that of the action that the course teaches, which is
    never a mistake on figures alone.
    """
    usual = same_choice(turn.action, choose(turn.view, Level.STEADY, 0))
    if has_plain_fault(turn.view, figures, turn.action):
        return 3 if usual else 1
    return inf if usual else 2
