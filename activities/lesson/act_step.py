"""A lesson's one decision in a real deal, being made."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

from activities.activity import Tap
from activities.choices import card_to_ask_about, choices, chosen_action, pair_choices
from activities.deal_scene import deal_scene, move_scenes
from activities.exercise.decision import memory_blocks
from activities.families import commentator_for
from activities.lesson.assistance import (
    RETRY,
    SHOW_ME,
    Assistance,
    miss_feedback,
    read_moves,
    solved_scene,
    undimmed,
    write_moves,
)
from activities.lesson.record import StepOutcome
from activities.scene import Button, Feedback, Scene
from activities.summary import summary_scene
from engine.actions import Action, Play, cards_of
from engine.board import Phase
from engine.cards import Card
from engine.match import Deal, View, history
from lessons.schema import IdeaStep
from lessons.script import alike
from lessons.tasks import ActTask, Reply
from words.message import Message
from words.rows import CardRow, Mark
from words.voice import Deck

_MOST_MOVES_REPLAYED = 8
_LONGEST_HOLD = 1300


@dataclass(frozen=True)
class Deciding:
    """A miss leaves the deal as it was, so the last choice and the assistance are all the work that there is."""

    task: ActTask
    deal: Deal
    assistance: Assistance = Assistance.NONE
    choice: str = ""
    """The action of the card or the button that `reply` or `calling` answers."""
    reply: Reply | None = None
    calling: Card | None = None
    """The card that is being played, while the learner is asked whether to call the pair with it."""
    needs_a_button: bool = False
    """A card was just tapped, though this decision is made with a button."""
    animate_from: Deal | None = None

    @property
    def is_over(self) -> bool:
        return self.reply is not None and self.reply.right

    @property
    def outcome(self) -> StepOutcome | None:
        return self.assistance.outcome(is_over=self.is_over)

    @property
    def work(self) -> str:
        return write_moves(self.choice, self.assistance)

    def tapped(self, tap: Tap) -> Self:
        on_offer = [*map(str, self._view.hand), *(button.action for button in self._buttons())]
        if self.is_over or tap.action not in on_offer:
            return self
        if tap.action == SHOW_ME.action:
            return self._undecided(Assistance.SHOWN)
        if tap.action == RETRY.action:
            return self._undecided(self.assistance)
        return self.choosing(tap.action)

    def choosing(self, choice: str) -> Self:
        """After a card of the hand, or a button of `activities.choices`."""
        action, undecided = chosen_action(choice), self._undecided(self.assistance)
        if isinstance(action, Play) and self._view.phase is not Phase.PLAY:
            return replace(undecided, needs_a_button=True)
        if card := card_to_ask_about(self._view, choice):
            return replace(undecided, choice=choice, calling=card)
        deal, reply = self.task.act(action)
        assistance = self.assistance.after(reply)
        return type(self)(self.task, deal, assistance, choice, reply, animate_from=self.task.start)

    def scene(self, deck: Deck) -> Scene:
        if self.reply and self.reply.right:
            scene = solved_scene(self._outcome(deck), self.task, self.reply)
        else:
            scene = self._asking(deck)
        return replace(scene, lead_in=self._lead_in(deck))

    @property
    def _view(self) -> View:
        """At the moment of the decision."""
        return self.task.start.view(0)

    def _undecided(self, assistance: Assistance) -> Self:
        return type(self)(self.task, self.task.start, assistance)

    def _hinted(self) -> Action | None:
        if self.assistance is not Assistance.SHOWN:
            return None
        return next((action for action in self._view.actions() if alike(action, self.task.step.answer[0])), None)

    def _buttons(self) -> tuple[Button, ...]:
        buttons = pair_choices(self._view, self.calling) if self.calling else choices(self._view)
        if buttons and self.reply:
            return RETRY, *self.assistance.buttons
        hinted = self._hinted()
        # Only a hint may single a button out, since the first is not always the answer.
        plain = (replace(button, primary=hinted is not None and button.action == str(hinted)) for button in buttons)
        return *plain, *self.assistance.buttons

    def _asking(self, deck: Deck) -> Scene:
        if self.calling:
            marks = {self.calling: Mark.NOTE}
        else:
            hinted = self._hinted()
            marks = dict.fromkeys(cards_of(hinted), Mark.HINT) if hinted else {}
        scene = self._scored(deal_scene(self._view, deck, marks=marks), self._view)
        rows = scene.rows if self.task.step.guided else tuple(map(undimmed, scene.rows))
        if isinstance(self.task.step, IdeaStep) and self._view.trump:
            scene = replace(scene, blocks=memory_blocks(self._view))
        return replace(scene, prompt=self.task.say, rows=rows, feedback=self._feedback(), buttons=self._buttons())

    def _feedback(self) -> Feedback | None:
        if self.calling:
            return Feedback(Message("You are playing {card}. Do you say anything?", card=self.calling))
        if self.needs_a_button:
            return Feedback(Message("This time, tap a button below."), "hint")
        return miss_feedback(self.reply) if self.reply else None

    def _outcome(self, deck: Deck) -> Scene:
        start, now = self.task.start, self.deal
        if now.over and now.tricks:
            return summary_scene(now, deck, 0)
        finished = len(now.tricks) > len(start.tricks) and not now.trick.cards
        drawn = set(now.hands[0]) - set(start.hands[0])
        view, marks = now.view(0), dict.fromkeys(drawn, Mark.NOTE)
        scene = self._scored(deal_scene(view, deck, finished=finished, marks=marks), view)
        return replace(scene, rows=tuple(map(CardRow.as_pictures, scene.rows)))

    def _scored(self, scene: Scene, view: View) -> Scene:
        """The score is shown where melds move it or the match has one, and the tally where strategy may turn on it."""
        if view.rules.has_melds:
            return scene
        is_counted = isinstance(self.task.step, IdeaStep) and view.trump
        return replace(
            scene,
            status=scene.status if any(view.before) else None,
            tally=commentator_for(view).tally() if is_counted else None,
        )

    def _lead_in(self, deck: Deck) -> tuple[Scene, ...]:
        """The moves made since `animate_from`, without narration: the lesson does the talking."""
        if self.animate_from is None:
            return ()
        already_shown = len(self.animate_from.moves)
        moves = self.deal.moves[already_shown:]
        if not moves or len(moves) > _MOST_MOVES_REPLAYED:
            return ()
        views = [deal.view(0) for deal in history(self.deal)][already_shown:]
        scenes = [
            self._scored(scene, after)
            for move, (before, after) in zip(moves, pairwise(views), strict=True)
            for scene in move_scenes(before, move, after, deck)[:1]
        ]
        return tuple(
            replace(scene, prompt=self.task.say, feedback=None, hold=min(scene.hold, _LONGEST_HOLD))
            for scene in scenes[:-1]
        )


def resume_deciding(task: ActTask, work: str) -> Deciding:
    """The inverse of `work`. A choice that is never on offer gives a fresh start, led up to by the moves before it."""
    choice, assistance = read_moves(work)
    deciding = Deciding(task, task.start, assistance)
    if choice in _every_choice(task.start.view(0)):
        deciding = replace(deciding.choosing(choice), animate_from=None)
    if work and deciding.work == work:
        return deciding
    return Deciding(task, task.start, animate_from=None if task.step.deal else task.earlier)


def _every_choice(view: View) -> list[str]:
    callable_cards = (card for card in view.hand if card_to_ask_about(view, str(card)))
    buttons = [*choices(view), *(button for card in callable_cards for button in pair_choices(view, card))]
    return [*map(str, view.hand), *(button.action for button in buttons)]
