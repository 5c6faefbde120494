"""What guided games and rehearsals share: taking a move, letting the bots answer, and showing what followed."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

import streamlit as st

from coach.advice import Level
from engine.cards import MalformedError
from engine.reasons import IllegalError, Reason
from engine.wording import say
from ui import visitor
from ui.links import rule_href
from ui.play.scenes import GLANCE, deal_scene, move_scenes
from ui.play.sitting import Sitting
from ui.table.component import Move, show_table, take_move
from ui.table.scene import Button, Message, Scene
from words.voice import Deck

_WAIT = "wait"
_SLIDE = 260
_CAUGHT_UP = Message("This game went on in another tab. Here is where it stands now.", "hint")


@dataclass(frozen=True)
class Style:
    deck: Deck
    level: Level
    pace: float


class Host(ABC):
    """Runs one sitting on the card table. It lives as long as the browser tab."""

    helped: bool

    def __init__(self, sitting: Sitting, style: Style) -> None:
        self.sitting, self.style = sitting, style
        self.said: Message | None = None
        """The reply to the learner's last tap, in place of the usual narration."""

    @abstractmethod
    def handle(self, move: Move) -> None:
        """Act on a tap. May raise IllegalError, or MalformedError for one that the table never offered."""

    @abstractmethod
    def scene(self) -> Scene:
        """The table when it is the learner's turn, or the deal is over."""

    def tools(self) -> tuple[Button, ...]:
        return ()

    def refused(self, reason: Reason) -> None:
        self.said = Message(say(reason), "bad", rule_href(self.sitting.match.rules.game, reason.rule))

    def reset(self) -> None:
        """Forget whatever belonged to the last position."""
        self.said = None

    def saved(self, first: bool) -> None:
        """Call with the result of a save."""
        self.reset()
        if not first:
            self.said = _CAUGHT_UP

    def run(self) -> None:
        sitting = self.sitting
        move = take_move("table", sitting.position)
        if sitting.catch_up():
            self.saved(first=False)
        elif sitting.waiting:
            self.saved(sitting.go_on(sitting.match, self.style.level, think=move is not None))
        elif move:
            self.said = None
            try:
                self.handle(move)
            except IllegalError as error:
                self.refused(error.reason)
            except MalformedError:
                self.reset()
        self._draw()

    def _draw(self) -> None:
        sitting, (deck, pace) = self.sitting, (self.style.deck, self.style.pace)
        tools, waiting = self.tools(), sitting.waiting
        steps, sitting.steps = sitting.steps, []
        scenes = [
            replace(scene, tools=tools, hold=round(scene.hold * pace))
            for step in steps
            for scene in move_scenes(*step, deck, self.helped)
        ]
        if not waiting:
            # A card that needs no reading stays on show during the learner's own turn, so it is not waited for.
            if scenes and sitting.deal.trick.cards and scenes[-1].hold <= round(GLANCE * pace):
                scenes[-1] = replace(scenes[-1], hold=_SLIDE)
            scenes.append(self.scene())
        elif not scenes:
            scenes.append(replace(deal_scene(sitting.deal.view(0), deck, self.helped), tools=tools, hold=0))
        show_table("table", sitting.position, scenes[-1], scenes[:-1], then=_WAIT * waiting)
        if notice := visitor.notice():
            st.warning(notice)
