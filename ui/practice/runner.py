"""Any exercise on the card table, with feedback and another try. Lessons, rules and practice all use it."""

from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from puzzles.exercise import Answer, Choose, Count, Exercise, Pick
from puzzles.strategy.decisions import Decision
from puzzles.strategy.endings import Ending
from puzzles.trial import Trial
from ui import prefs
from ui.practice.scenes import CHECK, CHOICE, NONE, SHOW, trial_scene
from ui.practice.strategy import at_the_table, run_ending
from ui.table.component import Move, show_table, take_move
from ui.table.scene import Button, Message
from words.voice import Deck

NEXT = Button("Next", "next", primary=True)


def run_exercise(
    key: str,
    exercise: Exercise,
    *,
    intro: str = "",
    outro: str = "",
    status: str = "",
    after: tuple[Button, ...] = (NEXT,),
    deck: Deck | None = None,
    on_try: Callable[[Trial], None] | None = None,
    resume: Trial | None = None,
) -> str | None:
    """Draw `exercise` on the table `key`. Call it inside an `st.fragment`.

    The card text `intro` stands before the question and `outro` after the explanation. `on_try` is called after each
    answer, and when the learner asks to be shown. The tries are kept in the session, unless the caller keeps them and
    passes `resume`.

    Once the exercise is over, the buttons `after` appear. When one is pressed, nothing is drawn and its action is
    returned, so that the caller can move on and call again in the same run:

        while run_exercise("lesson", current_exercise()):
            advance()
    """
    kept = st.session_state.get(f"{key}.trial")
    trial = resume or (kept if kept and kept.exercise == exercise else Trial(exercise))
    deck, nudge = deck or prefs.deck(exercise.rules.game), ""
    if isinstance(exercise, Ending):
        return run_ending(key, trial, intro, status, after, deck, on_try)
    if move := take_move(key, _position(trial, status)):
        if trial.over and move.action and any(button.action == move.action for button in after):
            st.session_state.pop(f"{key}.trial", None)
            return move.action
        if isinstance(outcome := _respond(trial, move), str):
            nudge = outcome
        else:
            st.session_state[f"{key}.trial"] = trial = outcome
            if on_try:
                on_try(trial)
    scene = trial_scene(trial, deck, intro, outro)
    if isinstance(exercise, Decision):
        scene = at_the_table(scene, exercise)
    scene = replace(scene, status=status, buttons=after if trial.over else scene.buttons)
    if nudge and move:
        typed = tuple(replace(box, value=value) for box, value in zip(scene.numbers, move.numbers, strict=False))
        scene = replace(scene, message=Message(nudge, "hint"), numbers=typed + scene.numbers[len(typed) :])
    show_table(key, _position(trial, status), scene)
    return None


def _position(trial: Trial, status: str) -> str:
    return f"{trial.exercise}|{status}|{len(trial.answers)}|{trial.shown}"


def _respond(trial: Trial, move: Move) -> Trial | str:
    """The trial after an untrusted move. If that was no answer, what to tell the learner."""
    if trial.over:
        return ""
    if move.action == SHOW and trial.answers:
        return replace(trial, shown=True)
    match trial.exercise.ask:
        case Pick(none=none) if none and move.action == NONE:
            return trial.answered(Answer())
        case Pick(cards, many) if move.action == CHECK or not many:
            chosen = tuple(card for card in cards if str(card) in (move.selected if many else [move.action]))
            return trial.answered(Answer(chosen)) if chosen else "Tap the cards to select them first." * many
        case Count(labels) if move.action == CHECK:
            numbers = tuple(number for number in move.numbers if number is not None)
            if len(numbers) == len(labels):
                return trial.answered(Answer(numbers=numbers))
            return "Type a number first." if len(labels) == 1 else "Fill in both numbers. Type 0 for nothing."
        case Choose(options) if move.action.removeprefix(CHOICE) in options:
            return trial.answered(Answer(choice=move.action.removeprefix(CHOICE)))
    return ""
