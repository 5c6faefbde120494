"""The review of one seat's play: its expected score turn by turn, and the few moments worth a second look.

Every turn gets a quick look. The turns that stand out get a longer one from fresh samples, and only that one can
show a mistake, since the worst of many noisy figures always looks bad. Figures come from the learner's view alone.
What happened afterwards can excuse a choice, or show that it was unlucky, but never makes it a mistake. Last, each
choice of the other players gets a glance, from its own seat's view.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from math import floor
from statistics import fmean

from coach.advice import advice_from
from coach.consequences import cost_avoided
from coach.experts import needs_search
from coach.ideas import IdeaId
from coach.reasoning import exception_to_rule
from coach.review.call_wording import better_suit
from coach.review.judging import critic_for, figures_for, natural_action
from coach.review.moments import KeyMoment, MomentKind, Turn
from coach.review.omissions import omissions
from coach.review.wording import criticism, merit
from coach.searcher import Searcher
from coach.signals import USUAL_SIGNALS, Signals
from coach.values import Figures, lead_so_far, margin_for, same_choice
from engine.actions import Play, Take
from engine.board import Phase
from engine.match import Deal, View, history
from engine.tricks import side_of
from words.message import Message, sentences

MOST_MOMENTS = 3
_GLANCE_BUDGET, _QUICK_BUDGET, _LONG_BUDGET = 0.2, 0.4, 1.5
_QUICK_SEED, _LONG_SEED = 1, 2
_FIND_MARGINS = 0.5
_MOST_SUSPECTS, _MOST_FINDS, _MOST_UNLUCKY = 4, 2, 2
"""How many turns of each kind get a long look. So does any other that the quick look finds clearly worse."""
_NATURAL = Message("It is the natural choice, but not the best one here.")


@dataclass(frozen=True)
class Review:
    """Begin with `review_of`, and replace it with `advanced` until it is `done`."""

    seat: int
    """The learner's."""
    states: tuple[Deal, ...]
    """The deal before each move, and at its end."""
    turns: tuple[Turn, ...]
    """The learner's."""
    others: tuple[Turn, ...]
    """The real choices of the other seats."""
    signals: Signals = USUAL_SIGNALS
    quick: Mapping[int, Figures] = field(default_factory=dict)
    """The quick looks and the glances so far, by `Turn.index`."""
    long: Mapping[int, Figures] = field(default_factory=dict)

    @property
    def deal(self) -> Deal:
        return self.states[-1]

    @property
    def done(self) -> bool:
        return self._next is None

    @property
    def progress(self) -> float:
        """From 0 to 1. Each kind of look has a third."""
        if (quick := _share_seen(self._weighed, self.quick)) < 1:
            return quick / 3
        if (long := _share_seen(self._standouts, self.long)) < 1:
            return (1 + long) / 3
        return (2 + _share_seen(self.others, self.quick)) / 3

    def advanced(self, searcher: Searcher) -> "Review":
        """The review after one more look, which takes at most a few tenths of a second if the searcher is ready.

        If it is not, this waits for the solver. If it has no room, this very review is returned.
        """
        if not (turn := self._next):
            return self
        if turn.index in self.quick:
            figures = searcher.run(partial(figures_for, turn.view, _LONG_SEED, signals=self.signals), _LONG_BUDGET)
            return replace(self, long={**self.long, turn.index: figures}) if figures else self
        figures = self.quick_look(turn.view, searcher)
        return replace(self, quick={**self.quick, turn.index: figures}) if figures else self

    def quick_look(self, view: View, searcher: Searcher) -> Figures | None:
        """At any decision of the deal, or of another line. None if the searcher has no room."""
        budget = _QUICK_BUDGET if view.seat == self.seat else _GLANCE_BUDGET
        return searcher.run(partial(figures_for, view, _QUICK_SEED, signals=self.signals), budget)

    def figures(self, turn: Turn) -> Figures | None:
        """From the longest look that the turn has had."""
        return self.long.get(turn.index) or self.quick.get(turn.index)

    @property
    def expected(self) -> list[tuple[Turn, float]]:
        """After each move of the learner's that is weighed, the lead with which their side could expect to end."""
        return [(turn, figures.of(turn.action).points) for turn in self.turns if (figures := self.figures(turn))]

    @property
    def result(self) -> int | None:
        """The lead that the deal did end with, if it ended."""
        return lead_so_far(self.deal, side_of(self.seat)) if self.deal.over else None

    @cached_property
    def all_moments(self) -> tuple[KeyMoment, ...]:
        """The mistakes, costliest first, then the hard cards that were found, and then bad luck."""
        mistakes = sorted((*self._mistakes(), *self._omissions), key=lambda moment: -moment.cost)
        return *mistakes, *self._finds(), *self._unlucky_moments()

    @property
    def moments(self) -> tuple[KeyMoment, ...]:
        """The few to look at, in the order of play. Praise keeps a place, however many mistakes there are."""
        shown = [*self.all_moments[:MOST_MOMENTS]]
        find = next((one for one in self.all_moments if one.kind is MomentKind.FIND), None)
        return tuple(
            sorted([*shown, find] if find and find not in shown else shown, key=lambda moment: moment.turn.index)
        )

    def cost(self, turn: Turn) -> float:
        """What a choice of any seat lost on what that seat knew. One that is near the best lost nothing."""
        figures, omitted = self.figures(turn), sum(one.cost for one in self._omissions if one.turn == turn)
        return omitted + (figures.loss(turn.action) if figures and not figures.is_near(turn.action) else 0)

    @property
    def accuracy(self) -> int | None:
        """In percent, over the learner's real choices. A right one scores in full, and each margin lost halves that."""
        choices = [turn for turn in self.turns if needs_search(turn.view) or self.cost(turn)]
        scores = [0.5 ** self._margins_lost(turn) for turn in choices]
        return floor(100 * fmean(scores)) if scores else None

    @property
    def doubtful(self) -> list[Turn]:
        """The turns that lose a margin by their figures, but by so little more that sampling could explain it."""
        looks = ((turn, figures) for turn in self.turns if (figures := self.figures(turn)))
        return [
            turn for turn, figures in looks if _excess_loss(turn, figures) >= 0 and not figures.is_worse(turn.action)
        ]

    @cached_property
    def _weighed(self) -> list[Turn]:
        """A forced card is among them, since the expected score moves with it."""
        return [turn for turn in self.turns if turn.view.phase is Phase.PLAY or needs_search(turn.view)]

    @cached_property
    def _omissions(self) -> list[KeyMoment]:
        return [*omissions(self.states, self.turns)]

    def _margins_lost(self, turn: Turn) -> float:
        """Putting the match at risk is a margin at least."""
        figures = self.figures(turn)
        return max(self.cost(turn) / margin_for(turn.view), bool(figures and figures.risks_match(turn.action)))

    @property
    def _long_looks(self) -> list[tuple[Turn, Figures]]:
        return [(turn, self.long[turn.index]) for turn in self.turns if turn.index in self.long]

    @property
    def _next(self) -> Turn | None:
        return (
            _first_unseen(self._weighed, self.quick)
            or _first_unseen(self._standouts, self.long)
            or _first_unseen(self.others, self.quick)
        )

    @cached_property
    def _standouts(self) -> list[Turn]:
        """The turns that get a long look. Every quick look must have been taken."""
        excess = {turn: _excess_loss(turn, self.quick[turn.index]) for turn in self._weighed}
        suspects = sorted((turn for turn in excess if excess[turn] >= 0), key=lambda turn: -excess[turn])
        unlucky = [turn for turn in excess if excess[turn] < 0 and self._bad_luck(turn, self.quick[turn.index])]
        clear = [turn for turn in suspects[_MOST_SUSPECTS:] if self.quick[turn.index].is_worse(turn.action)]
        finds = [turn for turn in excess if _beats_the_natural_card(turn, self.quick[turn.index])]
        return [*dict.fromkeys(suspects[:_MOST_SUSPECTS] + clear + finds[:_MOST_FINDS] + unlucky[:_MOST_UNLUCKY])]

    def _mistakes(self) -> Iterator[KeyMoment]:
        for turn, figures in self._long_looks:
            if figures.is_worse(turn.action):
                idea = advice_from(turn.view, figures, turn.action).idea
                story = story_of_mistake(turn, figures, idea)
                yield KeyMoment(turn, MomentKind.MISTAKE, story, figures, figures.loss(turn.action), idea)

    def _finds(self) -> Iterator[KeyMoment]:
        for turn, figures in self._long_looks:
            if _beats_the_natural_card(turn, figures):
                natural = natural_action(turn.view, self.signals)
                assert isinstance(natural, Play)
                idea = advice_from(turn.view, figures.advising(figures.of(turn.action)), natural).idea
                yield KeyMoment(turn, MomentKind.FIND, story_of_find(turn, figures, natural, idea), idea=idea)

    def _unlucky_moments(self) -> Iterator[KeyMoment]:
        for turn, figures in self._long_looks:
            mattered = not all(figures.is_near(one.action) for one in figures.values)
            was_right = figures.loss(turn.action) <= figures.margin / 3
            is_a_find = _beats_the_natural_card(turn, figures)
            if mattered and was_right and not is_a_find and (story := self._bad_luck(turn, figures)):
                yield KeyMoment(turn, MomentKind.UNLUCKY, story, figures)

    def _bad_luck(self, turn: Turn, figures: Figures) -> Message | None:
        """What went wrong against the odds after a free choice. A contract that was then misplayed does not count."""
        if isinstance(turn.action, Play) and len(turn.view.position.legal) == 1:
            return None
        if isinstance(turn.action, Take) and not self._played_well_after(turn):
            return None
        chosen = figures.of(turn.action)._replace(action=turn.action)
        return critic_for(turn.view).bad_luck(chosen, self.states[turn.index + 1 :])

    def _played_well_after(self, turn: Turn) -> bool:
        later = ((one.action, self.quick[one.index]) for one in self._weighed if one.index > turn.index)
        return all(figures.loss(action) < figures.margin for action, figures in later)


def review_of(deal: Deal, seat: int = 0, signals: Signals = USUAL_SIGNALS) -> Review:
    """A review of the seat's play that has yet to look at anything. The deal need not be over."""
    states = tuple(history(deal))
    turns = [Turn(index, states[index].view(move.seat), move.action) for index, move in enumerate(deal.moves)]
    own = tuple(turn for turn in turns if turn.view.seat == seat)
    others = tuple(turn for turn in turns if turn.view.seat != seat and needs_search(turn.view))
    return Review(seat, states, own, others, signals)


def _first_unseen(turns: Sequence[Turn], looks: Mapping[int, Figures]) -> Turn | None:
    return next((turn for turn in turns if turn.index not in looks), None)


def _share_seen(turns: Sequence[Turn], looks: Mapping[int, Figures]) -> float:
    return fmean(turn.index in looks for turn in turns) if turns else 1


def _beats_the_natural_card(turn: Turn, figures: Figures) -> bool:
    is_a_right_card = isinstance(turn.action, Play) and figures.loss(turn.action) <= figures.margin / 3
    return is_a_right_card and figures.is_worse(natural_action(turn.view, figures.signals), _FIND_MARGINS)


def _excess_loss(turn: Turn, figures: Figures) -> float:
    """By how much the action's loss exceeds the margin. One that risks the match is never below it."""
    excess = figures.loss(turn.action) - figures.margin
    return max(excess, 0) if figures.risks_match(turn.action) else excess


def story_of_mistake(turn: Turn, figures: Figures, idea: IdeaId) -> Message:
    natural, excuse = natural_action(turn.view, figures.signals), None
    if same_choice(turn.action, natural):
        excuse = exception_to_rule(turn.view, figures.signals, natural, idea) or _NATURAL
    return sentences(excuse, criticism(turn.view, figures, turn.action), better_suit(turn.view, figures))


def story_of_find(turn: Turn, figures: Figures, natural: Play, idea: IdeaId) -> Message:
    """It follows a heading that names the card which was played."""
    return sentences(
        merit(turn.view, figures, turn.action, natural),
        exception_to_rule(turn.view, figures.signals, natural, idea),
        cost_avoided(turn.view, figures, natural),
    )
