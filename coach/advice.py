"""What to do and why, in every phase of all three games, from one seat's view alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from coach.adviser import adviser_for
from coach.experts import consult
from coach.motives import Motive, MotiveId, Rationale
from coach.searcher import IN_PROCESS, Searcher
from coach.values import Figures
from coach.wording import NO_RULE_OF_THUMB
from engine.actions import Action, Play
from engine.match import View
from words.message import Message, sentences
from words.reasons import say
from words.render import card_text

_CLEAR_GAIN = 1.5
"""A card that the search prefers by fewer points than this is said to be about level."""


class Level(StrEnum):
    BEGINNER = "beginner"
    STEADY = "steady"
    EXPERT = "expert"


@dataclass(frozen=True)
class Advice:
    """Three steps, each giving away more than the last."""

    notice: Message
    principle: Message
    why: Message
    """The action, with its reason."""
    action: Action


@dataclass(frozen=True)
class Hint:
    """`Advice` as English card text."""

    notice: str
    principle: str
    why: str
    action: Action


def is_slow(level: Level) -> bool:
    """Whether a decision takes long enough that a page should show the position first."""
    return level is Level.EXPERT


def choose(view: View, level: Level, seed: int, searcher: Searcher = IN_PROCESS) -> Action:
    """A legal action for the seat whose turn it is. Raises ValueError for any other seat's view.

    Until the searcher is ready the expert plays as steady. With no searcher, it is ready once
    `coach.solver.warmup.load()` has been called.
    """
    natural, figures = _decide(view, level, seed, searcher)
    return figures.best.action if figures else natural


def advise(view: View, level: Level, seed: int, searcher: Searcher) -> Advice:
    """Advice for a learner. A beginner's memory is no basis for that, so its level gets steady's advice."""
    return own_reasons(view, Level.STEADY if level is Level.BEGINNER else level, seed, searcher)


def own_reasons(view: View, level: Level, seed: int, searcher: Searcher = IN_PROCESS) -> Advice:
    """The action that `choose` gives at this level, and why."""
    natural, figures = _decide(view, level, seed, searcher)
    if figures:
        candidates = adviser_for(view).motives(figures.chances)
        motive = _first_for(figures.best.action, candidates) or _search_motive(view, figures, natural)
    else:
        motive = motive_for(view, natural) or Motive("guess", natural)
    rationale = _full_rationale(view, motive)
    return Advice(rationale.notice, rationale.principle, rationale.why, motive.action)


def reason_for(view: View, action: Action) -> Message:
    """A reason, true of this view, for "this player" to have done that."""
    motive = motive_for(view, action)
    return _full_rationale(view, motive).told if motive else NO_RULE_OF_THUMB


def hint(view: View, level: Level, seed: int) -> Hint:
    """`advise`, as English card text."""
    advice = advise(view, level, seed, IN_PROCESS)
    return Hint(card_text(advice.notice), card_text(advice.principle), card_text(advice.why), advice.action)


def explain(view: View, action: Action) -> str:
    """`reason_for`, as English card text."""
    return card_text(reason_for(view, action))


def motives(view: View) -> Iterator[Motive]:
    """The motives that hold for the seat to act. After the bidding, the first is the one that steady follows."""
    return adviser_for(view).motives()


def motive_for(view: View, action: Action) -> Motive | None:
    """The most pressing motive for this action, or None if no rule of thumb speaks for it."""
    return _first_for(action, motives(view))


def words_for(view: View, action: Action) -> Rationale | None:
    """The sentences of `motive_for`, without the asides that a hint adds."""
    motive = motive_for(view, action)
    return adviser_for(view).wording[motive.id].filled(motive) if motive else None


def _decide(view: View, level: Level, seed: int, searcher: Searcher) -> tuple[Action, Figures | None]:
    """The action by rule of thumb, and the result of the search if there was one."""
    if view.over or view.seat != view.turn:
        raise ValueError("Only the seat that is to act can be advised.")
    adviser = adviser_for(view)
    natural = adviser.beginner_action() if level is Level.BEGINNER else adviser.steady_action()
    if level is not Level.EXPERT:
        return natural, None
    return natural, consult(view, natural, seed, searcher)


def _first_for(action: Action, candidates: Iterable[Motive]) -> Motive | None:
    return next((motive for motive in candidates if motive.action == action), None)


def _search_motive(view: View, figures: Figures, natural: Action) -> Motive:
    """For a card that the search chose over the natural one, and that no rule of thumb speaks for."""
    assert isinstance(natural, Play)
    gain = figures.gain_over(natural)
    motive_id: MotiveId
    if adviser_for(view).knows_every_card:
        motive_id = "search-exact"
    else:
        motive_id = "search" if gain >= _CLEAR_GAIN else "search-close"
    return Motive(motive_id, figures.best.action, against=(natural.card,), points=round(gain))


def _full_rationale(view: View, motive: Motive) -> Rationale:
    """The motive's sentences, then the duty behind a forced card, then the family's asides."""
    adviser = adviser_for(view)
    rationale = adviser.wording[motive.id].filled(motive)
    if duty := _forcing_duty(view, motive.action):
        rationale = replace(rationale, notice=sentences(rationale.notice, duty), why=sentences(rationale.why, duty))
    return adviser.with_asides(rationale, motive)


def _forcing_duty(view: View, action: Action) -> Message | None:
    """The rule that forbids the rest of the hand, if it leaves only this card or its twin."""
    if not isinstance(action, Play):
        return None
    is_only_choice = all(card.face == action.card.face for card in view.position.legal)
    holds_others = any(card.face != action.card.face for card in view.hand)
    if is_only_choice and holds_others:
        return say(replace(view.position.duty, cards=(action.card,)))
    return None
