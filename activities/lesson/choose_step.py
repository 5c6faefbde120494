"""A step that is answered with one of a few buttons, each of which has its own reply."""

from dataclasses import dataclass, replace
from typing import Self

from activities.activity import Tap
from activities.address import rule_href
from activities.exercise.question import choice_action
from activities.exercise.tries import TRY_AGAIN
from activities.lesson.record import StepOutcome
from activities.scene import NEXT, Button, Feedback, Scene
from lessons.tasks import ChooseTask
from words.message import sentences
from words.voice import Deck


@dataclass(frozen=True)
class Choosing:
    task: ChooseTask
    tried: tuple[int, ...] = ()
    """The places of the options that have been chosen, in that order."""

    @property
    def is_over(self) -> bool:
        return any(self.task.options[place].reply.right for place in self.tried)

    @property
    def outcome(self) -> StepOutcome | None:
        if not self.tried:
            return None
        return StepOutcome.CLEAN if self.task.options[self.tried[0]].reply.right else StepOutcome.MISSED

    @property
    def work(self) -> str:
        return " ".join(map(str, self.tried))

    def tapped(self, tap: Tap) -> Self:
        for place in range(len(self.task.options)):
            if tap.action == choice_action(str(place)) and place not in self.tried and not self.is_over:
                return replace(self, tried=(*self.tried, place))
        return self

    def scene(self, deck: Deck) -> Scene:
        task = self.task
        buttons = tuple(
            Button(option.label, choice_action(str(place)), disabled=place in self.tried)
            for place, option in enumerate(task.options)
        )
        scene = Scene(deck, prompt=task.say, trump=task.step.trump, rows=task.rows, buttons=buttons)
        if not self.tried:
            return scene
        reply = task.options[self.tried[-1]].reply
        if not reply.right:
            return replace(scene, feedback=Feedback(sentences(TRY_AGAIN, reply.text), "bad"))
        rule = rule_href(task.rules.game, task.step.rule) if task.step.rule else ""
        return replace(scene, feedback=Feedback(reply.text, "good", rule), buttons=(NEXT,))


def resume_choosing(task: ChooseTask, work: str) -> Choosing:
    """Words that name no option are passed over."""
    choosing = Choosing(task)
    for word in work.split():
        choosing = choosing.tapped(Tap(choice_action(word)))
    return choosing
