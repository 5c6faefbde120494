"""The one place where what is said and shown of a deal chooses between the two families of games."""

from typing import Protocol

from activities.belote.commentator import BeloteCommentator
from activities.belote.scorer import BeloteScorer
from activities.bezique.commentator import BeziqueCommentator
from activities.bezique.scorer import BeziqueScorer
from activities.blocks import SheetRow
from activities.scene import Scene
from engine.actions import Move
from engine.belote.deal import BeloteDeal
from engine.belote.view import BeloteView
from engine.cards import Cards
from engine.match import Deal, View
from engine.tricks import Trick
from puzzles.exercise import Exercise
from words.message import Message
from words.rows import CardRow
from words.table_talk import Saying
from words.voice import Deck


class Commentator(Protocol):
    """Speaks to one seat, from that seat's view alone."""

    def announcement(self, move: Move) -> Message:
        """The bid, declaration, call, meld or seven that was just made."""

    def declarations(self) -> Message | None:
        """How the contest came out, while its cards lie on the table. None while it is open, or if nobody declared."""

    def turned_up_seven(self) -> Message | None:
        """Why the dealer has points before any trick is won, while that is news."""

    def guidance(self, thought: Message | None = None) -> Message:
        """What the seat should decide now. It must be its turn. The guide's `thought` displaces what matters less."""

    def thought(self) -> Message:
        """What to think about, for a seat that has a choice to make."""

    def tally(self) -> Message:
        """One line on how the deal stands, made of public facts."""

    def call(self, seat: int, trick: Trick, deck: Deck) -> Saying | None:
        """What any seat has said that still stands while `trick` is on show."""

    def card_order(self, deck: Deck, own: tuple[CardRow, ...]) -> Scene:
        """The order and points of the cards, above the seat's `own` rows and without buttons."""


class Scorer(Protocol):
    """Sees the whole deal. Points are by side, whoever looks."""

    def hands(self, holder: int, name: Message) -> list[tuple[Message, Cards]]:
        """What a seat has held, with labels."""

    def final_rows(self) -> list[SheetRow]: ...

    def running_rows(self, total: SheetRow) -> list[SheetRow]:
        """The last rows of the match's sheet while the deal is in play, `total` among them."""

    def held_points(self) -> Message | None: ...

    def story(self, seat: int) -> Message:
        """How the finished deal came out."""

    def writing_down(self) -> Exercise | None:
        """The task of recording a played-out deal, for seat 0."""


def commentator_for(view: View) -> Commentator:
    return BeloteCommentator(view) if isinstance(view, BeloteView) else BeziqueCommentator(view)


def scorer_for(deal: Deal) -> Scorer:
    return BeloteScorer(deal) if isinstance(deal, BeloteDeal) else BeziqueScorer(deal)
