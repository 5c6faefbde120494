"""A rehearsal from among the past games: its verdict, and the way to a review or a replay."""

from activities.activity import Tap
from activities.address import Address
from activities.match.notes import load_notes
from activities.match.rehearsal import Rehearsal
from activities.match.saved_match import LEARNER, SavedMatch
from activities.match.sharing import REPLAY, review_href
from activities.match.verdict import verdict_scene
from activities.scene import Button, Scene
from words.message import Message


class PastRehearsal(Rehearsal):
    """It has only links, so it never writes."""

    @property
    def heading(self) -> Message:
        return Message("A past rehearsal of {game}", game=self.saved.game)

    @property
    def footnotes(self) -> tuple[Message, ...]:
        return ()

    @property
    def restart_label(self) -> None:
        return None

    def tapped(self, tap: Tap) -> "PastRehearsal":
        return self

    def scene(self) -> Scene:
        deal = self.saved.deal
        buttons = (
            Button(Message("Review this deal"), href=review_href(deal, self.address), primary=True),
            Button(Message("Play it again, with help"), href=self.address.changed(mode=REPLAY).href),
        )
        return verdict_scene(deal, LEARNER, self.notes, self.deck, buttons)


def past_rehearsal(address: Address, saved: SavedMatch) -> PastRehearsal:
    return PastRehearsal(address, saved, load_notes(saved.deal, saved.visitor)[0])
