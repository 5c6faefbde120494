"""What to do and why, in every phase of all three games, from one seat's view alone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from coach import wording
from coach.belote import bidding
from coach.belote import knowledge as belote_knowledge
from coach.belote import play as belote_play
from coach.belote import wording as belote_wording
from coach.bezique import knowledge as bezique_knowledge
from coach.bezique import play as bezique_play
from coach.bezique import wording as bezique_wording
from coach.grounds import Motive, MotiveWording, spoken
from coach.experts import consult
from coach.values import Figures
from engine.actions import Action, Declare, Pass, Play
from engine.belote.declarations import PAIR
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.cards import Card, Cards
from engine.match import View
from engine.names import chips, listed, suit_name
from engine.wording import say

_BELOTE_WORDS = wording.WORDS | belote_wording.WORDS
_BEZIQUE_WORDS = wording.WORDS | bezique_wording.WORDS


class Level(StrEnum):
    BEGINNER = "beginner"
    STEADY = "steady"
    EXPERT = "expert"


@dataclass(frozen=True)
class Hint:
    """Three steps of card text, each giving away more than the last."""

    notice: str
    principle: str
    why: str
    """The action, with its reason."""
    action: Action


def is_slow(level: Level) -> bool:
    """Whether a decision takes long enough that a page should show the position first."""
    return level is Level.EXPERT


def choose(view: View, level: Level, seed: int) -> Action:
    """A legal action for the seat whose turn it is.

    Until the solver is ready the expert plays as steady. To wait instead, call `coach.solver.warmup.load()` first.
    """
    natural = _by_rule(view, forgetful=level is Level.BEGINNER)
    verdict = consult(view, natural, seed) if level is Level.EXPERT else None
    return verdict.best.action if verdict else natural


def hint(view: View, level: Level, seed: int) -> Hint:
    """Advice for a learner. A beginner's memory is no basis for that, so its level gets steady's advice."""
    return own_reasons(view, Level.STEADY if level is Level.BEGINNER else level, seed)


def own_reasons(view: View, level: Level, seed: int) -> Hint:
    """The action that `choose` gives, and why."""
    natural = _by_rule(view, forgetful=level is Level.BEGINNER)
    verdict = consult(view, natural, seed) if level is Level.EXPERT else None
    action = verdict.best.action if verdict else natural
    words = words_for(view, action, verdict)
    if words is None:
        words = _figures(view, verdict, natural) if verdict else spoken(wording.WORDS["guess"], Motive("guess", action))
    words = _with_asides(view, action, words)
    return Hint(words.notice, words.principle, words.why, action)


def explain(view: View, action: Action) -> str:
    """A reason, true of this view, for the player to have done that. It is card text about "this player"."""
    words = words_for(view, action)
    return _with_asides(view, action, words).told if words else wording.NO_RULE_OF_THUMB


def grounds(view: View, forgetful: bool = False) -> Iterator[Motive]:
    """The motives that hold for the seat to act. After the bidding, the first is the one that steady follows."""
    if not isinstance(view, BeloteView):
        known = bezique_knowledge.short_memory(view) if forgetful else bezique_knowledge.knowledge(view)
        return bezique_play.grounds(known, bezique_play.hopes_of(known, 0 if forgetful else 4))
    if view.phase is Phase.BID:
        return bidding.grounds(view, bidding.chances(view))
    if view.phase is Phase.DECLARE:
        held = view.declarations
        action = Declare(tuple(one.cards for one in held))
        return iter([Motive("declare" if held else "declare-nothing", action, numbers=(sum(d.points for d in held),))])
    return belote_play.grounds(belote_knowledge.short_memory(view) if forgetful else belote_knowledge.knowledge(view))


def _by_rule(view: View, forgetful: bool = False) -> Action:
    if view.over or view.seat != view.turn:
        raise ValueError("Only the seat that is to act can be advised.")
    if isinstance(view, BeloteView) and view.phase is Phase.BID:
        return bidding.beginner_bid(view) if forgetful else bidding.steady_bid(view)
    return next(grounds(view, forgetful)).action


def words_for(view: View, action: Action, verdict: Figures | None = None) -> MotiveWording | None:
    """The sentences of the first motive that holds for this action, if any does."""
    searched = verdict and verdict.chances and isinstance(view, BeloteView) and bidding.grounds(view, verdict.chances)
    ground = next((ground for ground in searched or grounds(view) if ground.action == action), None)
    if ground is None:
        return None
    if isinstance(view, BeloteView):
        verbs = belote_wording.TAKING if bidding.is_taking(view) else belote_wording.CHOOSING
        words = spoken(_BELOTE_WORDS[ground.motive], ground, **verbs)
        if ground.suit and action == Pass() and len(view.actions()) > 2:
            return words._replace(notice=f"{belote_wording.BEST_SUIT.format(suit_name(ground.suit))} {words.notice}")
        return words
    return spoken(_BEZIQUE_WORDS[ground.motive], replace(ground, name=bezique_wording.MELD_NAMES.get(ground.name, "")))


def _figures(view: View, verdict: Figures, natural: Action) -> MotiveWording:
    """For a card that the search chose over the natural one, with no motive that has a name."""
    assert isinstance(natural, Play)
    gap = verdict.gain_over(natural)
    exact = not isinstance(view, BeloteView) and not view.turn_up
    motive = "search-exact" if exact else "search" if gap >= 1.5 else "search-close"
    ground = Motive(motive, verdict.best.action, against=(natural.card,), numbers=(round(gap),))
    return spoken(wording.WORDS[motive], ground)


def _faces(some: Cards) -> set[Card]:
    return {card.face for card in some}


def _with_asides(view: View, action: Action, words: MotiveWording) -> MotiveWording:
    """Add what holds whatever the motive: the duty behind a forced card, the pair, a bid's other cards."""
    notice, principle, why, told = words
    if isinstance(action, Play) and _faces(view.position.legal) == {action.card.face} != _faces(view.hand):
        duty = say(replace(view.position.duty, cards=(action.card,)))
        notice, why = f"{notice} {duty}", f"{why} {duty}"
    if isinstance(action, Play) and action.call and isinstance(view, BeloteView):
        word = "bela" if view.rules.pair_call != "both" else "rebelote" if view.calls else "belote"
        why, told = f"{why} {belote_wording.CALL.format(PAIR, word)}", f"{told} {belote_wording.CALLED}"
    if isinstance(view, BeloteView) and view.phase is Phase.BID:
        if view.turn_up and view.turn_up in bidding.cards_if_taking(view):
            notice = f"{belote_wording.WITH_TURN_UP.format(chips([view.turn_up]))} {notice}"
        if aces := bidding.side_aces(view, action):
            notice = f"{notice} {belote_wording.SIDE_ACES.format(listed(aces))}"
    return MotiveWording(notice, principle, why, told)
