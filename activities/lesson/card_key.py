"""A key to Hungarian cards, for a card player who has chosen them and has skipped the lesson that explains them."""

from activities.blocks import Note
from activities.visitor import Visitor
from engine.rules import Game
from lessons.catalogue import OPENING, course
from words.message import Message

_EXPLAINED_IN = (OPENING, "hungarian-cards")
_EXPLAINED_AT = "suits"
_KEY = Message(
    "**Hungarian cards.** Leaves are {spades:standard}, bells are {diamonds:standard}, acorns are {clubs:standard}. "
    "The over-knave (O) is the {queen:standard}, and the under-knave (U) is the {jack:standard}. "
    "The numbers are Roman."
)


def card_key(lesson_id: str, game: Game, visitor: Visitor) -> tuple[Note, ...]:
    """Only in the lessons at which such a player begins."""
    plan = course(game)
    if lesson_id not in (plan.essential[1], plan.bridge) or not visitor.deck(game).is_hungarian:
        return ()
    done = visitor.learner.steps_done()
    return () if any(_EXPLAINED_AT in done.get(one, ()) for one in _EXPLAINED_IN) else (Note(_KEY),)
