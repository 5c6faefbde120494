"""Another try at a moment, from what the learner could see then."""

from dataclasses import replace

from activities.blocks import Heading
from activities.choices import choices, refusal_feedback
from activities.deal_scene import deal_scene
from activities.review import wording
from activities.review.stages import Stage
from activities.scene import Button, Feedback, Scene
from activities.tracker import tracker_block
from coach.advice import advice_from
from coach.review import KeyMoment
from coach.review.wording import criticism
from coach.values import same_choice
from engine.actions import Action, cards_of
from words.message import Message, in_context, sentences
from words.rows import Mark
from words.voice import Deck

OVERVIEW = Button(in_context("of a review", "Overview"), "start")
TRY_AGAIN = Message("Try it again")
SEE_WHAT_HAPPENED = Message("See what happened")


def retry_scene(moment: KeyMoment, stage: Stage, tried: Action | None, shown: bool, deck: Deck) -> Scene:
    """`tried` is a card of the hand or one of the choices. With `shown`, the learner has asked for the answer."""
    view, figures = moment.turn.view, moment.figures
    assert figures
    solved = tried is not None and not view.refusal(tried) and figures.is_near(tried)
    marks, feedback = {}, None
    if shown:
        marks, feedback = dict.fromkeys(cards_of(figures.best.action), Mark.HINT), Feedback(_answer(moment), "hint")
    elif tried:
        marks, feedback = dict.fromkeys(cards_of(tried), Mark.RIGHT if solved else Mark.WRONG), _judged(moment, tried)
    if moment.mistake:
        task = Message("**Find something better.**")
    else:
        task = Message("**What is best, knowing only what you knew then?**")
    scene = replace(
        deal_scene(view, deck, marks=marks),
        prompt=sentences(wording.what_you_chose(moment.turn.action), task),
        status=stage.title,
        feedback=feedback,
        blocks=(Heading(Message("What had been seen")), tracker_block(view)) if view.tricks else (),
    )
    back = Button(SEE_WHAT_HAPPENED, "back")
    if shown or solved:
        return replace(
            scene,
            rows=tuple(row.as_pictures() for row in scene.rows),
            buttons=(replace(OVERVIEW, primary=True),),
            tools=(back,),
        )
    buttons = tuple(replace(button, primary=False) for button in choices(view))
    return replace(scene, buttons=buttons, tools=(back, Button(Message("Show the answer"), "show")))


def _answer(moment: KeyMoment) -> Message:
    assert moment.figures
    return advice_from(moment.turn.view, moment.figures, moment.turn.action).answer


def _judged(moment: KeyMoment, tried: Action) -> Feedback:
    view, figures = moment.turn.view, moment.figures
    assert figures
    if refused := view.refusal(tried):
        return refusal_feedback(refused, view.rules.game)
    if figures.is_near(tried):
        also_good = None if same_choice(tried, figures.best.action) else wording.about_as_good(view, tried)
        return Feedback(sentences(Message("**Yes.**"), also_good, _answer(moment)), "good")
    if same_choice(tried, moment.turn.action):
        verdict = Message("**That is what you did in the game.**")
    else:
        verdict = Message("**Not quite.**")
    return Feedback(sentences(verdict, criticism(view, figures, tried)), "bad")
