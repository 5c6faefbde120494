"""What each seat has said that still stands beside it, in the table's own words."""

from functools import lru_cache

from activities.families import commentator_for
from engine.match import View
from engine.tricks import Trick
from words.message import Message
from words.table_talk import Saying
from words.voice import Deck


def call_of(view: View, seat: int, trick: Trick, deck: Deck) -> Saying | None:
    """For the seat's bubble while `trick` is on show. It holds only what the viewer has heard."""
    said = commentator_for(view).call(seat, trick, deck)
    return said and _with_capital(said)


@lru_cache(maxsize=256)
def _with_capital(said: Saying) -> Saying:
    return Saying(Message("{Words}", words=said.words), said.gloss)
