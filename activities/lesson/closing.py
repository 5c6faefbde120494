"""The end of a lesson: what to remember, its offer if it has one, and where to go next."""

from dataclasses import replace

from activities.address import Route, href
from activities.lesson.course import PLAY_A_MATCH, lesson_address
from activities.lesson.offers import Offer
from activities.scene import Button, Feedback, Scene
from engine.rules import Rules
from lessons.catalogue import course
from lessons.prepare import recap_of, tasks_of
from lessons.schema import Lesson
from lessons.standing import Done, standing, steps_left
from lessons.tasks import ReadTask
from words.message import Message, counted, sentences
from words.rows import CardRow
from words.voice import Deck

ACCEPT = "accept"


def closing_scene(lesson: Lesson, rules: Rules, done: Done, offer: Offer | None, deck: Deck) -> Scene:
    words, onward = _way_on(lesson, rules, done)
    if offer and not offer.is_in_force:
        feedback = Feedback(offer.question, "hint")
        buttons: tuple[Button, ...] = (Button(offer.label, ACCEPT, primary=True), onward)
    else:
        feedback = Feedback(sentences(offer.confirmation if offer else None, words), "good")
        buttons = (replace(onward, primary=True),)
    tools = [Button(Message("All lessons"), href=href(Route.LEARN, game=rules.game))]
    if lesson.practice:
        drill = href(Route.PRACTICE, game=rules.game, kind=lesson.practice)
        tools.insert(0, Button(Message("Practise this"), href=drill))
    recap = sentences(Message("**To remember.**"), recap_of(lesson, rules))
    return Scene(deck, recap, rows=_first_cards(lesson, rules), feedback=feedback, buttons=buttons, tools=tuple(tools))


def _way_on(lesson: Lesson, rules: Rules, done: Done) -> tuple[Message, Button]:
    if steps_left(lesson, rules, done):
        finish = Button(Message("Finish the lesson"), href=lesson_address(lesson, rules, done).href)
        return Message("Some steps of this lesson are still to do."), finish
    play, progress = Button(PLAY_A_MATCH, href=href(Route.PLAY, game=rules.game)), standing(rules, done)
    if lesson.id == course(rules.game).bridge:
        return Message("Now try it in a match, with hints to help you."), play
    if progress.next is None:
        return Message("**You have finished the {game} course.** Time to play.", game=rules.game), play
    tally = counted("That makes {done} of {count} lesson.", "That makes {done} of {count} lessons.")
    up_next = Message("Up next: **{title}**", title=progress.next.title)
    onward = Button(Message("Next lesson"), href=lesson_address(progress.next, rules, done).href)
    return sentences(tally.filled(done=progress.done, count=progress.total), up_next), onward


def _first_cards(lesson: Lesson, rules: Rules) -> tuple[CardRow, ...]:
    """The first cards that the lesson showed, to look at beside its recap."""
    shown = (task.rows for task in tasks_of(lesson, rules) if isinstance(task, ReadTask) and task.rows)
    return tuple(replace(row, small=True) for row in next(shown, ()))
