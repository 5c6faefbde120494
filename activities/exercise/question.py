"""An exercise that is answered at one go: by tapping cards, typing numbers or pressing a button."""

from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Self

from activities.activity import Tap
from activities.address import rule_href
from activities.blocks import sheet_of
from activities.exercise.framing import NO_FRAMING, Framing
from activities.exercise.picture import picture_scene
from activities.exercise.tries import SHOW, TRY_AGAIN, praise, show_buttons, with_answer
from activities.scene import Button, Feedback, NumberBox, Scene
from puzzles.exercise import Answer, Choose, Count, Pick
from puzzles.trial import Trial
from words.message import Message, paragraphs, sentences
from words.seats import side_names
from words.voice import Deck

CHECK = Button(Message("Check"), "check", primary=True)
NO_CARD = "none"
_STORABLE_NUMBERS = range(100_000)


def choice_action(choice: str) -> str:
    return f"choose:{choice}"


@dataclass(frozen=True)
class SolvingQuestion:
    trial: Trial
    nudge: Message | None = None
    """What was missing when Check was last pressed."""
    typed: tuple[int | None, ...] = ()
    """What stood in the number boxes then."""

    def tapped(self, tap: Tap) -> Self:
        trial = self.trial
        if trial.over:
            return self
        if tap.action == SHOW.action and trial.answers:
            return type(self)(replace(trial, shown=True))
        match trial.exercise.ask:
            case Pick(none=none) if none and tap.action == NO_CARD:
                return self._answered(Answer())
            case Pick(cards, many=True) if tap.action == CHECK.action:
                if selected := tuple(card for card in cards if str(card) in tap.selected):
                    return self._answered(Answer(selected))
                return type(self)(trial, Message("Tap the cards to select them first."))
            case Pick(cards, many=False) if tapped := tuple(card for card in cards if str(card) == tap.action):
                return self._answered(Answer(tapped))
            case Count() as ask if tap.action == CHECK.action:
                return self._counted(tap.numbers, ask)
            case Choose(options):
                for choice in options:
                    if tap.action == choice_action(choice) and not self._has_tried(choice):
                        return self._answered(Answer(choice=choice))
        return self

    def scene(self, deck: Deck, framing: Framing = NO_FRAMING) -> Scene:
        exercise = self.trial.exercise
        prompt = paragraphs(framing.intro, sentences(*exercise.picture.facts), exercise.prompt)
        scene = replace(picture_scene(self.trial, deck), prompt=prompt, status=framing.status)
        return self._explaining(scene, framing) if self.trial.over else self._asking(scene)

    def _answered(self, answer: Answer) -> Self:
        return type(self)(with_answer(self.trial, answer))

    def _counted(self, typed: tuple[int | None, ...], ask: Count) -> Self:
        boxes = len(ask.labels)
        if ask.blank_is_zero:
            if all(number is None for number in typed):
                return type(self)(self.trial, Message("Write the numbers in the boxes first."))
            typed = tuple(number or 0 for number in typed)
        numbers = tuple(number for number in typed if number is not None and number in _STORABLE_NUMBERS)
        if len(numbers) == boxes:
            return self._answered(Answer(numbers=numbers))
        nudge = Message("Type a number first.") if boxes == 1 else Message("Fill in both numbers. Type 0 for nothing.")
        return type(self)(self.trial, nudge, typed)

    def _has_tried(self, choice: str) -> bool:
        return any(answer.choice == choice for answer in self.trial.answers)

    def _asking(self, scene: Scene) -> Scene:
        scene = replace(scene, feedback=self._reply(), tools=show_buttons(self.trial))
        match self.trial.exercise.ask:
            case Pick(_, many, none):
                buttons = [CHECK] if many else []
                if none:
                    buttons.append(Button(none, NO_CARD))
                return replace(scene, select=many, buttons=tuple(buttons))
            case Count(labels):
                last = self.trial.answers[-1].numbers if self.trial.answers else ()
                values = (*self.typed, *last[len(self.typed) :])[: len(labels)]
                boxes = tuple(NumberBox(label, value) for label, value in zip_longest(labels, values))
                return replace(scene, numbers=boxes, buttons=(CHECK,))
            case Choose(options):
                choices = (
                    Button(label, choice_action(choice), disabled=self._has_tried(choice))
                    for choice, label in options.items()
                )
                return replace(scene, buttons=tuple(choices))
        return scene

    def _reply(self) -> Feedback | None:
        if self.nudge:
            return Feedback(self.nudge, "hint")
        if not (verdict := self.trial.verdict):
            return None
        diagnosis = verdict.misconception.message if verdict.misconception else None
        return Feedback(sentences(TRY_AGAIN, verdict.consequence, diagnosis), "bad")

    def _explaining(self, scene: Scene, framing: Framing) -> Scene:
        trial, exercise = self.trial, self.trial.exercise
        explanation, opening = exercise.explanation_after(trial.answers), None
        if trial.solved:
            opening = praise(trial)
        elif not isinstance(exercise.ask, Pick):
            opening = Message("**The answer: {answer}.**", answer=exercise.spell(exercise.key))
        feedback = Feedback(
            paragraphs(sentences(opening, explanation.text), framing.outro),
            "good" if trial.solved else "plain",
            rule_href(exercise.rules.game, explanation.entry) if explanation.entry else "",
        )
        blocks = (sheet_of(explanation.sheet, side_names(exercise.rules)),) if explanation.sheet else scene.blocks
        return replace(scene, feedback=feedback, buttons=framing.after, blocks=blocks)
