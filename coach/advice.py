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
from coach.grounds import Ground, Words, spoken
from engine.actions import Action, Declare
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.match import View

_WORDS = {True: wording.WORDS | belote_wording.WORDS, False: wording.WORDS | bezique_wording.WORDS}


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
    """A legal action for the seat whose turn it is."""
    if isinstance(view, BeloteView) and view.phase is Phase.BID:
        return bidding.beginner_bid(view) if level is Level.BEGINNER else bidding.steady_bid(view)
    return next(grounds(view, forgetful=level is Level.BEGINNER)).action


def hint(view: View, level: Level, seed: int) -> Hint:
    action = choose(view, Level.STEADY, seed)
    words = _words(view, action)
    assert words
    return Hint(words.notice, words.principle, words.why, action)


def explain(view: View, action: Action) -> str:
    """Why the player with this view did that, as card text about "this player"."""
    words = _words(view, action)
    return words.told if words else wording.NO_RULE_OF_THUMB


def grounds(view: View, forgetful: bool = False) -> Iterator[Ground]:
    if not isinstance(view, BeloteView):
        known = bezique_knowledge.short_memory(view) if forgetful else bezique_knowledge.knowledge(view)
        return bezique_play.grounds(known, bezique_play.hopes_of(known, 0 if forgetful else 4))
    if view.phase is Phase.BID:
        return bidding.grounds(view, bidding.chances(view))
    if view.phase is Phase.DECLARE:
        held = view.declarations
        action = Declare(tuple(one.cards for one in held))
        return iter([Ground("declare" if held else "declare-nothing", action, numbers=(sum(d.points for d in held),))])
    return belote_play.grounds(belote_knowledge.short_memory(view) if forgetful else belote_knowledge.knowledge(view))


def _words(view: View, action: Action) -> Words | None:
    ground = next((ground for ground in grounds(view) if ground.action == action), None)
    if ground is None:
        return None
    ground = replace(ground, name=bezique_wording.MELD_NAMES.get(ground.name, ""))
    return spoken(_WORDS[isinstance(view, BeloteView)][ground.motive], ground)
