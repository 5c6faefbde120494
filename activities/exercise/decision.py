"""A strategy decision: a question, asked at the real table and with all that the learner could have remembered."""

from dataclasses import dataclass, replace
from typing import Self

from activities.activity import Tap
from activities.address import rule_href
from activities.blocks import Heading
from activities.choices import dressed_for
from activities.deal_scene import deal_scene
from activities.exercise.framing import NO_FRAMING, Framing
from activities.exercise.question import SolvingQuestion, choice_action
from activities.scene import Block, Button, Feedback, Scene
from activities.tracker import tracker_block
from activities.trick_list import played_tricks
from engine.board import Phase
from engine.match import View
from engine.reasons import Reason
from puzzles.trial import Trial
from words.message import Message
from words.reasons import say
from words.voice import Deck


@dataclass(frozen=True)
class SolvingDecision:
    view: View
    question: SolvingQuestion
    refusal: Reason | None = None
    """Why the card that was just tapped may not be played. That is no answer, and no miss."""

    @property
    def trial(self) -> Trial:
        return self.question.trial

    def tapped(self, tap: Tap) -> Self:
        question = self.question.tapped(tap)
        if question is self.question:
            return self
        card = next((card for card in self.view.hand if str(card) == tap.action), None)
        if card and self.view.phase is Phase.PLAY and (refusal := self.view.position.judge(card)):
            return replace(self, refusal=refusal)
        return replace(self, question=question, refusal=None)

    def scene(self, deck: Deck, framing: Framing = NO_FRAMING) -> Scene:
        asked, table = self.question.scene(deck, framing), deal_scene(self.view, deck)
        if self.refusal:
            link = rule_href(self.view.rules.game, self.refusal.rule)
            asked = replace(asked, feedback=Feedback(say(self.refusal), "bad", link))
        barred = {face.card for row in table.rows for face in row.faces if face.dim}
        rows = tuple(
            replace(row, faces=tuple(replace(face, dim=face.card in barred) for face in row.faces))
            for row in asked.rows
        )
        if not self.view.trump:
            # The turn-up lies on the table, so only the hand is left.
            rows = (replace(rows[-1], label=None),)
        return replace(
            asked,
            seats=table.seats,
            turn_up=table.turn_up,
            stock=table.stock,
            rows=rows,
            buttons=tuple(map(self._dressed, asked.buttons)),
            blocks=memory_blocks(self.view),
        )

    def _dressed(self, button: Button) -> Button:
        action = next((one for one in self.view.actions() if choice_action(str(one)) == button.action), None)
        return dressed_for(action, button) if action else button


def memory_blocks(view: View) -> tuple[Block, ...]:
    """All that a player could have remembered."""
    blocks: list[Block] = []
    if view.trump:
        blocks += [Heading(Message("What has been seen")), tracker_block(view)]
    # With a stock there are up to 32 tricks, which are too many to list.
    if view.tricks and not view.rules.has_stock:
        blocks += [Heading(Message("Earlier tricks")), played_tricks(view.rules, view.trump, view.tricks)]
    return tuple(blocks)
