"""A game's lessons, with what is done and what comes next."""

from html import escape

import streamlit as st

from engine.rules import Rules
from lessons.catalogue import OPENING, course, lesson
from lessons.schema import Lesson
from lessons.standing import Done, standing, steps_left
from lessons.prepare import steps_of
from ui import prefs
from ui.learn.address import lesson_href
from ui.links import anchor, link
from ui.page import header
from ui.text import html
from ui.visitor import learner


def show(rules: Rules) -> None:
    done, plan = learner().steps_done(), course(rules.game)
    upcoming = standing(rules, done).next

    def entry(lesson_id: str, number: str) -> str:
        one = lesson(lesson_id)
        return _entry(one, number, rules, done, one is upcoming, lesson_id in plan.essential)

    header("learn", f"Learn {rules.game.label}", rules)
    st.html(
        f'<div class="course">{_summary(rules, done)}<div>'
        f'<h2>Start where you are</h2><ul class="lessons">{entry(OPENING, "♠︎")}{entry(plan.bridge, "⇄")}</ul>'
        f'<h2>The lessons</h2><ol class="lessons">'
        f"{''.join(entry(one, str(number)) for number, one in enumerate(plan.lessons, 1))}</ol></div></div>"
    )


def _summary(rules: Rules, done: Done) -> str:
    now = standing(rules, done)
    if now.next is None:
        title, words = "You have finished the course", "Now play. Any lesson can be taken again."
        buttons = link("play", "Play a match", "button primary", game=rules.game)
        buttons += link("practice", "Practise", "button", game=rules.game)
    else:
        title, words = now.next.title, now.next.summary
        buttons = anchor(lesson_href(now.next, rules, done), "Continue" if now.started else "Start", "button primary")
        if now.next.id == OPENING:
            first = lesson(course(rules.game).lessons[0])
            buttons += anchor(lesson_href(first, rules, done), "Skip: I play cards", "button")
    deck = prefs.deck(rules.game)
    return (
        f'<section class="box up-next"><h2>{html(title, deck)}</h2><p>{html(words, deck)}</p>'
        f'<p class="actions">{buttons}</p>{meter(now.done, now.total, "Lessons done")}'
        f'<p class="quiet">{now.done} of {now.total} lessons done</p></section>'
    )


def _entry(one: Lesson, number: str, rules: Rules, done: Done, upcoming: bool, essential: bool) -> str:
    left, total, deck = len(steps_left(one, rules, done)), len(steps_of(one, rules)), prefs.deck(rules.game)
    state = "Done" if not left else f"{total - left} of {total} steps" if left < total else f"{total} steps"
    style = "done" if not left else "upcoming" * upcoming
    return (
        f'<li class="{style}"><a href="{escape(lesson_href(one, rules, done))}">'
        f'<span class="number" aria-hidden="true">{number if left else "✓"}</span>'
        f'<span class="about"><b>{html(one.title, deck)}</b> <span>{html(one.summary, deck)}</span></span> '
        f'<span class="state">{state}{" <i>Essential</i>" * essential}</span></a></li>'
    )


def meter(done: int, total: int, label: str) -> str:
    """HTML for a bar with a segment for each part."""
    parts = '<i class="on"></i>' * done + "<i></i>" * (total - done)
    values = f'aria-valuemin="0" aria-valuenow="{done}" aria-valuemax="{total}"'
    return f'<div class="course-meter" role="progressbar" aria-label="{label}" {values}>{parts}</div>'
