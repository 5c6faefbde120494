"""All that is said to one seat in a deal of Bezique."""

from dataclasses import dataclass

from activities.bezique import calls, guide, narration
from activities.bezique.card_order import card_order
from activities.bezique.tally import tally
from activities.scene import Scene
from engine.actions import Move
from engine.bezique.view import BeziqueView
from engine.tricks import Trick
from words.message import Message
from words.rows import CardRow
from words.table_talk import Saying
from words.voice import Deck


@dataclass(frozen=True)
class BeziqueCommentator:
    view: BeziqueView

    def announcement(self, move: Move) -> Message:
        return narration.announcement(self.view, move)

    def declarations(self) -> None:
        return None

    def turned_up_seven(self) -> Message | None:
        return narration.turned_up_seven(self.view)

    def guidance(self, thought: Message | None = None) -> Message:
        return narration.guidance(self.view, thought)

    def thought(self) -> Message:
        return guide.thought(self.view)

    def tally(self) -> Message:
        return tally(self.view)

    def call(self, seat: int, trick: Trick, deck: Deck) -> Saying | None:
        return calls.call(self.view, seat)

    def card_order(self, deck: Deck, own: tuple[CardRow, ...]) -> Scene:
        return card_order(self.view, deck, own)
