"""The end of a lesson: its offer, if it has one, and where to go next."""

from dataclasses import replace

from engine.rules import Rules, rules_for
from lessons import catalogue
from lessons.catalogue import course
from lessons.facts import written
from lessons.schema import Lesson
from lessons.standing import standing, steps_left
from lessons.prepare import overridden, tasks_of
from lessons.tasks import ReadTask
from ui import prefs
from ui.learn.address import lesson_href
from ui.learn.boards import reading_scene
from ui.links import href
from ui.page import rules_name
from ui.table.component import show_table, take_move
from ui.table.scene import Button, Message, Row, Scene
from ui.visitor import learner
from words.voice import Deck

_ACCEPT = "accept"


def show(key: str, lesson: Lesson, rules: Rules, deck: Deck) -> None:
    game = rules.game
    position = f"{game}/{lesson.id}/end"
    if (move := take_move(key, position)) and move.action == _ACCEPT:
        if lesson.offer == "club-rules":
            _switch(rules, rules_for(game, "club"))
        elif lesson.offer == "hungarian-deck":
            prefs.set_deck(game, Deck.HUNGARIAN)
    rules, done = prefs.rules(game), learner().steps_done()
    message, offer = _offer(lesson, rules)
    now, bridge = standing(rules, done), lesson.id == course(game).bridge
    play = Button("Play a match", href=href("play", game=game), primary=not offer)
    if steps_left(lesson, rules, done):
        words = "Some steps of this lesson are still to do."
        onward = Button("Finish the lesson", href=lesson_href(lesson, rules, done), primary=not offer)
    elif bridge:
        words, onward = "Now try it in a match, with hints to help you.", play
    elif now.next is None:
        words, onward = f"**You have finished the {game.label} course.** Time to play.", play
    else:
        words = f"That makes {now.done} of {now.total} lessons. Up next: **{now.next.title}**"
        onward = Button("Next lesson", href=lesson_href(now.next, rules, done), primary=not offer)
    drill = (Button("Practise this", href=href("practice", game=game, kind=lesson.practice)),) * bool(lesson.practice)
    tools = (*drill, Button("All lessons", href=href("learn", game=game)))
    recap = f"**To remember.** {written(lesson.recap, overridden(rules, lesson.rules))}"
    if not (message and offer):
        message = Message(f"{message.text} {words}" if message else words, "good")
    rows = _reminder(lesson, rules, deck)
    show_table(
        key, position, Scene(deck, prompt=recap, rows=rows, message=message, buttons=(*offer, onward), tools=tools)
    )


def _reminder(lesson: Lesson, rules: Rules, deck: Deck) -> tuple[Row, ...]:
    """The first cards that the lesson showed, to look at beside its recap."""
    shown = (reading_scene(task, deck).rows for task in tasks_of(lesson, rules) if isinstance(task, ReadTask))
    return tuple(replace(row, small=True) for row in next(filter(None, shown), ()))


def _switch(old: Rules, new: Rules) -> None:
    """The lesson has just taught what the new rules change, so finished lessons stay finished."""
    done = learner().steps_done()
    for one in map(catalogue.lesson, course(old.game).everything):
        if not steps_left(one, old, done):
            for step in steps_left(one, new, done):
                learner().finish_step(one.id, step)
    prefs.set_rules(new)


def _offer(lesson: Lesson, rules: Rules) -> tuple[Message | None, tuple[Button, ...]]:
    game = rules.game.label
    if lesson.offer == "club-rules":
        if rules == rules_for(rules.game, "club"):
            return Message(f"You now play {game} by club rules, all over the site.", "good"), ()
        text = f"Ready to play as they do? Club rules would replace your {rules_name(rules).lower()} for {game}."
        return Message(text, "hint"), (Button("Switch to club rules", _ACCEPT, primary=True),)
    if lesson.offer == "hungarian-deck":
        if prefs.deck(rules.game) is Deck.HUNGARIAN:
            return Message(f"You now play {game} with Hungarian cards, all over the site.", "good"), ()
        text = f"The quickest way to learn them is to use them. Play {game} with Hungarian cards from now on?"
        return Message(text, "hint"), (Button("Use Hungarian cards", _ACCEPT, primary=True),)
    return None, ()
