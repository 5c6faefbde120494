"""The right answers to a lesson's steps, as the taps that the card table sends."""

from activities.activity import Tap
from engine.actions import Play
from lessons.script import alike
from lessons.tasks import ActTask, ChooseTask, PlayTask, QuestionTask
from support.drills import taps_for


def right_taps(task):
    """From the step's start until it offers Next."""
    match task:
        case PlayTask():
            return [Tap(str(card)) for card in _good_line(task)]
        case ActTask():
            return [Tap(action) for action in _right_choice(task)]
        case QuestionTask():
            return taps_for(task.exercise, task.exercise.key)
        case ChooseTask():
            return [Tap(f"choose:{[option.reply.right for option in task.options].index(True)}")]
    return []


def _good_line(task):
    table = task.start
    for _ in range(task.step.tricks):
        yield (card := task.good_cards(table)[0])
        table = table.play(card)


def _right_choice(task):
    view = task.start.view(0)
    action = next(one for one in view.actions() if alike(one, task.step.answer[0]))
    if isinstance(action, Play) and Play(action.card, call=True) in view.actions():
        return [str(action.card), str(action) if action.call else f"quiet:{action}"]
    return [str(action)]
