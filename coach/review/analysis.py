"""The review of one seat's play: its expected score turn by turn, and the few moments worth a second look.

Every turn gets a quick look. The turns that stand out get a longer one from fresh samples, and only that one can
show a mistake, since the worst of many noisy figures always looks bad. Figures come from the learner's view alone.
What happened afterwards can excuse a choice, or show that it was unlucky, but never makes it a mistake.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from coach.review.call_wording import better_suit
from coach.review.judging import critic_for, figures_for, natural_action
from coach.review.moments import Moment, Turn
from coach.review.omissions import omissions
from coach.review.wording import criticism
from coach.searcher import Searcher
from coach.signals import USUAL_SIGNALS, Signals
from coach.values import Figures, lead_so_far, same_choice
from engine.actions import Play, Take
from engine.board import Phase
from engine.match import Deal, history
from engine.tricks import side_of
from words.message import Message, sentences

MOST_MOMENTS = 3
_QUICK_BUDGET, _LONG_BUDGET = 0.4, 1.5
_QUICK_SEED, _LONG_SEED = 1, 2
_MOST_SUSPECTS, _MOST_UNLUCKY = 4, 2
"""How many turns of each kind get a long look. So does any other that the quick look finds clearly worse."""


@dataclass(frozen=True)
class Review:
    """Begin with `review_of`, and replace it with `advanced` until it is `done`."""

    seat: int
    """The learner's."""
    states: tuple[Deal, ...]
    """The deal before each move, and at its end."""
    turns: tuple[Turn, ...]
    signals: Signals = USUAL_SIGNALS
    quick: Mapping[int, Figures] = field(default_factory=dict)
    """The quick looks so far, by `Turn.index`."""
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
        if len(self.quick) < len(self._calls_and_cards):
            return len(self.quick) / len(self._calls_and_cards) / 2
        return (1 + len(self.long) / len(self._standouts)) / 2 if self._standouts else 1

    def advanced(self, searcher: Searcher) -> "Review":
        """The review after one more look, which takes at most a few tenths of a second if the searcher is ready.

        If it is not, this waits for the solver. If it has no room, this very review is returned.
        """
        if not (turn := self._next):
            return self
        if turn.index in self.quick:
            figures = searcher.run(partial(figures_for, turn.view, _LONG_SEED, signals=self.signals), _LONG_BUDGET)
            return replace(self, long={**self.long, turn.index: figures}) if figures else self
        figures = searcher.run(partial(figures_for, turn.view, _QUICK_SEED, signals=self.signals), _QUICK_BUDGET)
        return replace(self, quick={**self.quick, turn.index: figures}) if figures else self

    def figures(self, turn: Turn) -> Figures | None:
        """From the longest look that the turn has had."""
        return self.long.get(turn.index) or self.quick.get(turn.index)

    @property
    def expected(self) -> list[tuple[Turn, float]]:
        """After each call and card of the learner's, the lead that their side could expect the deal to end with."""
        return [(turn, figures.of(turn.action).points) for turn in self.turns if (figures := self.figures(turn))]

    @property
    def result(self) -> int | None:
        """The lead that the deal did end with, if it ended."""
        return lead_so_far(self.deal, side_of(self.seat)) if self.deal.over else None

    @cached_property
    def moments(self) -> tuple[Moment, ...]:
        """The costliest mistakes and then, if there is room, bad luck. They come in the order of play."""
        mistakes = [*self._mistakes(), *omissions(self.states, self.turns)]
        mistakes.sort(key=lambda moment: -moment.figures.loss(moment.turn.action))
        shown = [*mistakes, *self._unlucky_moments()][:MOST_MOMENTS]
        return tuple(sorted(shown, key=lambda moment: moment.turn.index))

    @property
    def doubtful(self) -> list[Turn]:
        """The turns that lose a margin by their figures, but by so little more that sampling could explain it."""
        looks = ((turn, figures) for turn in self.turns if (figures := self.figures(turn)))
        return [
            turn for turn, figures in looks if _excess_loss(turn, figures) >= 0 and not figures.is_worse(turn.action)
        ]

    @property
    def _calls_and_cards(self) -> list[Turn]:
        return [turn for turn in self.turns if turn.view.phase in (Phase.BID, Phase.PLAY)]

    @property
    def _long_looks(self) -> list[tuple[Turn, Figures]]:
        return [(turn, self.long[turn.index]) for turn in self.turns if turn.index in self.long]

    @property
    def _next(self) -> Turn | None:
        unseen = next((turn for turn in self._calls_and_cards if turn.index not in self.quick), None)
        return unseen or next((turn for turn in self._standouts if turn.index not in self.long), None)

    @cached_property
    def _standouts(self) -> list[Turn]:
        """The turns that get a long look. Every quick look must have been taken."""
        excess = {turn: _excess_loss(turn, self.quick[turn.index]) for turn in self._calls_and_cards}
        suspects = sorted((turn for turn in excess if excess[turn] >= 0), key=lambda turn: -excess[turn])
        unlucky = [turn for turn in excess if excess[turn] < 0 and self._bad_luck(turn, self.quick[turn.index])]
        clear = [turn for turn in suspects[_MOST_SUSPECTS:] if self.quick[turn.index].is_worse(turn.action)]
        return suspects[:_MOST_SUSPECTS] + clear + unlucky[:_MOST_UNLUCKY]

    def _mistakes(self) -> Iterator[Moment]:
        for turn, figures in self._long_looks:
            if figures.is_worse(turn.action):
                yield Moment(turn, figures, mistake=True, story=story_of_mistake(turn, figures))

    def _unlucky_moments(self) -> Iterator[Moment]:
        for turn, figures in self._long_looks:
            mattered = not all(figures.is_near(one.action) for one in figures.values)
            was_right = figures.loss(turn.action) <= figures.margin / 3
            if mattered and was_right and (story := self._bad_luck(turn, figures)):
                yield Moment(turn, figures, mistake=False, story=story)

    def _bad_luck(self, turn: Turn, figures: Figures) -> Message | None:
        """What went wrong against the odds after a free choice. A contract that was then misplayed does not count."""
        if isinstance(turn.action, Play) and len(turn.view.position.legal) == 1:
            return None
        if isinstance(turn.action, Take) and not self._played_well_after(turn):
            return None
        chosen = figures.of(turn.action)._replace(action=turn.action)
        return critic_for(turn.view).bad_luck(chosen, self.states[turn.index + 1 :])

    def _played_well_after(self, turn: Turn) -> bool:
        later = ((one.action, self.quick[one.index]) for one in self._calls_and_cards if one.index > turn.index)
        return all(figures.loss(action) < figures.margin for action, figures in later)


def review_of(deal: Deal, seat: int = 0, signals: Signals = USUAL_SIGNALS) -> Review:
    """A review of the seat's play that has yet to look at anything. The deal need not be over."""
    states = tuple(history(deal))
    own_moves = ((index, move) for index, move in enumerate(deal.moves) if move.seat == seat)
    turns = tuple(Turn(index, states[index].view(seat), move.action) for index, move in own_moves)
    return Review(seat, states, turns, signals)


def _excess_loss(turn: Turn, figures: Figures) -> float:
    """By how much the action's loss exceeds the margin. One that risks the match is never below it."""
    excess = figures.loss(turn.action) - figures.margin
    return max(excess, 0) if figures.risks_match(turn.action) else excess


def story_of_mistake(turn: Turn, figures: Figures) -> Message:
    is_natural = same_choice(turn.action, natural_action(turn.view, figures.signals))
    excuse = Message("The rules of thumb give this choice too, but here is an exception.") if is_natural else None
    return sentences(excuse, criticism(turn.view, figures, turn.action), better_suit(turn.view, figures))
