"""What to do and why, in every phase of all three games, from one seat's view alone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from coach.adviser import adviser_for
from coach.experts import consult, needs_search
from coach.ideas import IdeaId
from coach.motives import Motive, first_for
from coach.reasoning import Advice as Advice
from coach.reasoning import by_contrast, by_rule_of_thumb, full_rationale
from coach.searcher import IN_PROCESS, LONGEST_WAIT, Searcher
from coach.signals import USUAL_SIGNALS, Signals
from coach.values import Figures
from coach.wording import NO_RULE_OF_THUMB
from engine.actions import Action
from engine.match import View
from words.message import Message
from words.render import card_text


class Level(StrEnum):
    BEGINNER = "beginner"
    STEADY = "steady"
    EXPERT = "expert"


@dataclass(frozen=True)
class Hint:
    """`Advice` as English card text."""

    notice: str
    principle: str
    why: str
    action: Action
    idea: IdeaId = ""


def is_slow(level: Level) -> bool:
    """Whether a decision takes long enough that a page should show the position first."""
    return level is Level.EXPERT


def choose(
    view: View, level: Level, seed: int, searcher: Searcher = IN_PROCESS, signals: Signals = USUAL_SIGNALS
) -> Action:
    """A legal action for the seat whose turn it is. Raises ValueError for any other seat's view.

    Until the searcher is ready the expert plays as steady. With no searcher, it is ready once
    `coach.solver.warmup.load()` has been called.
    """
    natural, figures = _decide(view, level, seed, searcher, signals)
    return figures.best.action if figures else natural


def advise(view: View, level: Level, seed: int, searcher: Searcher, signals: Signals = USUAL_SIGNALS) -> Advice:
    """Advice for a learner, which is the same whatever the `level` of the other players.

    It is the taught action unless the search finds a better one. Until the searcher is ready it goes unchecked.
    """
    natural, figures = _decide(view, Level.EXPERT, seed, searcher, signals)
    if figures:
        return advice_from(view, figures)
    return replace(by_rule_of_thumb(view, natural, signals), unchecked=needs_search(view))


def advice_from(view: View, figures: Figures, tried: Action | None = None) -> Advice:
    """What `advise` gives, for a caller that already has the figures. A worse action that was `tried` is its rival."""
    taught = adviser_for(view, figures.signals).steady_action(figures.chances)
    return by_contrast(view, figures.preferring(taught), taught, tried)


def own_reasons(
    view: View, level: Level, seed: int, searcher: Searcher = IN_PROCESS, signals: Signals = USUAL_SIGNALS
) -> Advice:
    """The action that `choose` gives at this level, and why."""
    natural, figures = _decide(view, level, seed, searcher, signals)
    return by_contrast(view, figures, natural) if figures else by_rule_of_thumb(view, natural, signals)


def reason_for(view: View, action: Action, signals: Signals = USUAL_SIGNALS) -> Message:
    """A reason, true of this view, for "this player" to have done that."""
    motive = motive_for(view, action, signals)
    return full_rationale(view, motive, signals).told if motive else NO_RULE_OF_THUMB


def hint(view: View, level: Level, seed: int, signals: Signals = USUAL_SIGNALS) -> Hint:
    """`advise`, as English card text. It waits for the solver to load, so that the search checks every hint."""
    if view.seat == view.turn and needs_search(view):
        IN_PROCESS.wait(LONGEST_WAIT)
    advice = advise(view, level, seed, IN_PROCESS, signals)
    notice, principle, why = map(card_text, (advice.notice, advice.principle, advice.why))
    return Hint(notice, principle, why, advice.action, advice.idea)


def explain(view: View, action: Action) -> str:
    """`reason_for`, as English card text."""
    return card_text(reason_for(view, action))


def motives(view: View, signals: Signals = USUAL_SIGNALS) -> Iterator[Motive]:
    """The motives that hold for the seat to act. After the bidding, the first is the one that steady follows."""
    return adviser_for(view, signals).motives()


def motive_for(view: View, action: Action, signals: Signals = USUAL_SIGNALS) -> Motive | None:
    """The most pressing motive for this action, or None if no rule of thumb speaks for it."""
    return first_for(action, motives(view, signals))


def _decide(view: View, level: Level, seed: int, searcher: Searcher, signals: Signals) -> tuple[Action, Figures | None]:
    """The action by rule of thumb, and the result of the search if there was one."""
    if view.over or view.seat != view.turn:
        raise ValueError("Only the seat that is to act can be advised.")
    adviser = adviser_for(view, signals)
    natural = adviser.beginner_action() if level is Level.BEGINNER else adviser.steady_action()
    if level is not Level.EXPERT:
        return natural, None
    return natural, consult(view, natural, seed, searcher, signals)
