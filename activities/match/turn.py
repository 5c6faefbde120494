"""The learner's turn in a deal with help, whether it is a guided match's or a lesson's."""

from dataclasses import dataclass
from typing import Self

from activities.choices import pair_choices, pair_question, refusal_feedback
from activities.deal_scene import deal_scene
from activities.families import commentator_for
from activities.match.playback import overtaken_notice
from activities.match.saved_match import SavedMatch, seed_of
from activities.scene import Button, Feedback, Scene
from coach.advice import Advice, Level, advise
from coach.experts import needs_search
from engine.actions import Action, cards_of
from engine.cards import Card, Cards
from engine.frozen import replace
from engine.match import View
from engine.reasons import Reason
from engine.rules import Game
from words.message import Message
from words.rows import Mark
from words.voice import Deck

BACK = Button(Message("Back to the game"), "back", primary=True)

_HINT_PATIENCE = 5
"""In seconds: how long a hint waits for the search to start."""
_UNCHECKED = Message("The coach is busy, so this is by rule of thumb alone.")


@dataclass(frozen=True)
class TurnReply:
    """What the last tap brought up, beside any moves. The next tap clears it."""

    feedback: Feedback | None = None
    marked: Cards = ()
    mark: Mark = Mark.NOTE
    pair_card: Card | None = None
    """The card about which the learner is being asked whether they call the pair."""

    @classmethod
    def refusing(cls, reason: Reason, game: Game) -> Self:
        return cls(refusal_feedback(reason, game), reason.cards)

    @classmethod
    def hinting(cls, text: Message, action: Action) -> Self:
        return cls(Feedback(text, "hint"), cards_of(action), Mark.HINT)


def advice_for(saved: SavedMatch) -> Advice:
    """For the learner, under the signals that the bots obey. It may wait for the search to start."""
    view, searcher = saved.view, saved.visitor.searcher
    if needs_search(view):
        searcher.wait(_HINT_PATIENCE)
    return advise(view, Level.EXPERT, seed_of(view), searcher, saved.bots.signals)


def caveat(advice: Advice) -> Message | None:
    """Said with the action, if no search has checked it."""
    return _UNCHECKED if advice.unchecked else None


def turn_scene(saved: SavedMatch, deck: Deck, reply: TurnReply, buttons: tuple[Button, ...]) -> Scene:
    """The table with the reply on it. The pair's question takes the place of `buttons`."""
    view, feedback = saved.view, reply.feedback or overtaken_notice(saved)
    marks = dict.fromkeys(reply.marked, reply.mark)
    if card := reply.pair_card:
        feedback = feedback or Feedback(pair_question(view, card), "hint")
        buttons, marks = pair_choices(view, card), {card: Mark.NOTE}
    return replace(deal_scene(view, deck, marks=marks), feedback=feedback, buttons=buttons)


def card_order_aside(view: View, deck: Deck) -> Scene:
    own = tuple(row.as_pictures() for row in deal_scene(view, deck).rows)
    return replace(commentator_for(view).card_order(deck, own), buttons=(BACK,))
