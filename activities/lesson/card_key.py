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


def card_key(lesson_id: str, game: Game, visitor: Visitor) -> tuple[Note, ...]:
    """Only in the lessons at which a learner begins."""
    plan, deck = course(game), visitor.deck(game)
    after_the_opening = (plan.essential[1], plan.bridge)
    if deck is Deck.FRENCH and lesson_id in (OPENING, *after_the_opening):
        return (Note(_FRENCH_KEY),)
    if lesson_id not in after_the_opening or not deck.is_hungarian:
        return ()
    done = visitor.learner.steps_done()
    return () if any(_EXPLAINED_AT in done.get(one, ()) for one in _EXPLAINED_IN) else (Note(_HUNGARIAN_KEY),)
