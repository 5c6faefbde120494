"""A lesson's trick or short ending, being played."""

from dataclasses import dataclass, replace
from typing import Self

from activities.activity import Tap
from activities.lesson.assistance import (
    RETRY,
    SHOW_ME,
    Assistance,
    miss_feedback,
    read_moves,
    solved_scene,
    write_moves,
)
from activities.lesson.record import StepOutcome
from activities.scene import Button, Scene
from activities.table_scene import table_scene
from engine.cards import Card, Cards, codes
from engine.tricks import Trick, sorted_hand
from lessons.tabletop import Tabletop
from lessons.tasks import PlayTask, Reply
from words.message import Message
from words.rows import CardRow, Face, Mark, row_of
from words.voice import Deck

_CARD_HOLD, _TRICK_HOLD = 550, 1400


@dataclass(frozen=True)
class PlayingCards:
    task: PlayTask
    table: Tabletop
    assistance: Assistance = Assistance.NONE
    reply: Reply | None = None
    animate_from: Tabletop | None = None
    """The table before the card that was just tapped."""

    @property
    def is_over(self) -> bool:
        return self.reply is not None and self.reply.right

    @property
    def outcome(self) -> StepOutcome | None:
        return self.assistance.outcome(is_over=self.is_over)

    @property
    def work(self) -> str:
        return write_moves(codes(self.table.open_play.played_by(0)), self.assistance)

    def tapped(self, tap: Tap) -> Self:
        if any(tap.action == button.action for button in self._buttons):
            assistance = Assistance.SHOWN if tap.action == SHOW_ME.action else self.assistance
            return type(self)(self.task, self.task.start, assistance)
        card = next((card for card in self._hand if str(card) == tap.action), None)
        if card is None or self.table.over:
            return self
        table, reply = self.task.play(self.table, card)
        return type(self)(self.task, table, self.assistance.after(reply), reply, self.table)

    def scene(self, deck: Deck) -> Scene:
        if self.table.over:
            scene = self._showing(self.table.open_play.tricks[-1], row_of(self._hand), deck)
        else:
            scene = self._showing(self.table.open_play.trick, self._hand_to_play(), deck, turn=0)
        scene = replace(scene, lead_in=self._lead_in(deck))
        if self.reply and self.reply.right:
            return solved_scene(scene, self.task, self.reply)
        return replace(scene, feedback=miss_feedback(self.reply) if self.reply else None, buttons=self._buttons)

    @property
    def _hand(self) -> Cards:
        return sorted_hand(self.task.rules, self.task.step.trump, self.table.open_play.hands[0])

    @property
    def _buttons(self) -> tuple[Button, ...]:
        if self.is_over:
            return ()
        return (RETRY, *self.assistance.buttons) if self.table.over else self.assistance.buttons

    def _hand_to_play(self) -> CardRow:
        hinted = self.task.good_cards(self.table) if self.assistance is Assistance.SHOWN else ()
        legal = self.table.open_play.position.legal

        def face(card: Card) -> Face:
            dim = self.task.step.guided and card not in legal
            return Face(card, str(card), dim, Mark.HINT if card in hinted else None)

        return CardRow(tuple(map(face, self._hand)))

    def _lead_in(self, deck: Deck) -> tuple[Scene, ...]:
        """The cards played since `animate_from`, one by one, but for one that the scene itself ends on."""
        if self.animate_from is None:
            return ()
        before, now = self.animate_from.open_play, self.table.open_play
        hand, scenes = row_of(self._hand), []
        for whole in (*now.tricks, now.trick)[len(before.tricks) :]:
            trick = Trick()
            for seat, card in zip(whole.seats, whole.cards, strict=True):
                trick = trick.plus(now.rules, now.trump, seat, card)
                if card not in before.trick.cards:
                    hold = _TRICK_HOLD if trick in now.tricks else _CARD_HOLD
                    scenes.append(replace(self._showing(trick, hand, deck), hold=hold))
        return tuple(scenes[:-1] if self.table.over or now.trick.cards else scenes)

    def _showing(self, trick: Trick, hand: CardRow, deck: Deck, turn: int | None = None) -> Scene:
        scene = table_scene(self.task.rules, deck, self.task.step.trump, trick, viewer=0, turn=turn, rows=[hand])
        return replace(scene, prompt=self.task.say, status=None if trick.cards else Message("You go first"))


def resume_playing(task: PlayTask, work: str) -> PlayingCards:
    """The inverse of `work`. Cards that cannot be played so give a fresh start."""
    moves, assistance = read_moves(work)
    playing = PlayingCards(task, task.start, assistance)
    for code in moves.split()[: task.step.tricks]:
        playing = playing.tapped(Tap(code))
    return replace(playing, animate_from=None) if playing.work == work else PlayingCards(task, task.start)
