"""A key to the cards that a learner has chosen, where no step that they have done explains them."""

from activities.blocks import Note
from activities.visitor import Visitor
from engine.rules import Game
from lessons.catalogue import OPENING, course
from words.message import Message
from words.voice import Deck

_EXPLAINED_IN = (OPENING, "hungarian-cards")
_EXPLAINED_AT = "suits"
_FRENCH_KEY = Message("**French cards.** The ace is 1 or As, the king R, the {queen} D and the {jack} V.")
_HUNGARIAN_KEY = Message(
    "**Hungarian cards.** Leaves are {spades:standard}, bells are {diamonds:standard}, acorns are {clubs:standard}. "
    "The over-knave (O) is the {queen:standard}, and the under-knave (U) is the {jack:standard}. "
    "The numbers are Roman."
)
_KEYS = {Deck.FRENCH: _FRENCH_KEY, Deck.HUNGARIAN: _HUNGARIAN_KEY}


def card_key(lesson_id: str, step_id: str, game: Game, visitor: Visitor) -> tuple[Note, ...]:
    """Where the opening shows the ranks, or for whoever has skipped that, in the lessons at which they begin."""
    plan, deck = course(game), visitor.deck(game)
    if deck is Deck.FRENCH and (lesson_id, step_id) == (OPENING, _EXPLAINED_AT):
        return (Note(_FRENCH_KEY),)
    key = _KEYS.get(deck.named_like)
    if not key or lesson_id not in (plan.essential[1], plan.bridge):
        return ()
    done = visitor.learner.steps_done()
    return () if any(_EXPLAINED_AT in done.get(one, ()) for one in _EXPLAINED_IN) else (Note(key),)
