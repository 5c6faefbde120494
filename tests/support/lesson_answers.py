"""The right answers to a lesson's steps, as the taps that the card table sends."""

from activities.activity import Tap
from activities.choices import choices
from coach.advice import Level, choose
from engine.actions import Play, parse_action
from lessons.script import alike
from lessons.tasks import ActTask, ChooseTask, DealTask, PlayTask, QuestionTask
from support.activities import offered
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


def sound_taps(step):
    """For the learner's next decision in a coached deal, as the guide would make it."""
    saved = step.saved
    if step.counting:
        pile = step.counting.trial.exercise
        return [Tap("score")] if step.counting.trial.over else taps_for(pile, pile.key)
    if saved.deal.over:
        return [Tap("again")]
    if step.reply.pair_card:
        return [Tap(f"{step.reply.pair_card}!")]
    action = choose(saved.view, Level.STEADY, 0)
    if isinstance(action, Play):
        return [Tap(str(action.card))]
    return [Tap(next(one.action for one in choices(saved.view) if alike(parse_action(one.action), action)))]


def taps_to_finish(lesson):
    """Each right tap of the step that a lesson is at, with the lesson after it."""
    while not lesson.step.is_over:
        task = lesson.step.task
        for right in sound_taps(lesson.step) if isinstance(task, DealTask) else right_taps(task):
            assert right.action in offered(lesson.scene()), lesson.address
            lesson = lesson.tapped(right)
            yield right, lesson


def solved(lesson):
    lesson = [lesson, *(after for _, after in taps_to_finish(lesson))][-1]
    assert lesson.scene().offers("next"), lesson.address
    return lesson


def finished(lesson):
    """At its closing page, with every step on the way done right."""
    while lesson.step:
        lesson = solved(lesson).tapped(Tap("next"))
    return lesson
