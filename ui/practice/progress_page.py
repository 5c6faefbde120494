"""/progress: the one thing to do next, what is due, and mastery by theme."""

from collections.abc import Sequence
from datetime import datetime

import streamlit as st

from engine.rules import Rules
from lessons.standing import CourseProgress, standing
from progress.schedule import Mastery
from progress.values import FinishedGame, now
from puzzles.catalogue import themes_for
from puzzles.theme import PuzzleKind, Theme
from ui import my_data, page, prefs
from ui.learn.address import lesson_href
from ui.links import anchor, href, link
from ui.practice import plan
from ui.practice.menu import theme_title
from ui.practice.rounds import best_streak
from ui.practice.topics import needed
from ui.text import html
from ui.visitor import learner
from words.voice import Deck

_DUE_SHOWN = 5


def show() -> None:
    if not (game := page.chosen_game("progress")):
        return
    rules, deck, time = prefs.rules(game), prefs.deck(game), now()
    known, games = plan.known_themes(learner(), rules), learner().finished_games(game, limit=5)
    essential = needed(rules, deck)
    themes = [theme for theme in themes_for(rules) if theme in essential or theme.id in known]
    due, course = plan.due_themes(themes, known, time), standing(rules, learner().steps_done())
    new = plan.new_themes(themes, known, plan.is_schooled(learner(), rules))
    page.header("progress", "Your progress", rules)
    st.html(
        f'<div class="boxes progress-top"><section class="box next"><h2>Do this next</h2>'
        f"{_next_step(rules, deck, due, new, course, bool(known), bool(games))}</section>"
        f'<section class="box"><h2>Due for review</h2>{_due(rules, deck, due, known, time)}</section></div>'
        f"<h2>Mastery by theme</h2>{_chart(rules, deck, themes, known, time)}"
        f'<div class="boxes"><section class="box"><h2>The course</h2>{_course(rules, course)}</section>'
        f'<section class="box"><h2>Recent games</h2>{_games(rules, games)}</section></div>'
    )
    my_data.show()


def _next_step(
    rules: Rules,
    deck: Deck,
    due: Sequence[Theme],
    new: Sequence[Theme],
    course: CourseProgress,
    drilled: bool,
    played: bool,
) -> str:
    game = rules.game
    if due:
        why = f"Go over **{due[0].title}** again, with new cards."
        label, address = "Review now", href("practice", game=game, start=1)
    elif course.next and (course.started or not drilled):
        why = f"Your next lesson: **{course.next.title}**"
        label, address = "Open the lesson", lesson_href(course.next, rules, learner().steps_done())
    elif new:
        why = f"Nothing is due, so try something new: **{new[0].title}**."
        label, address = "Start a round", href("practice", game=game, start=1)
    elif not played:
        why = "You have met every theme. Put them together in a game."
        label, address = "Play a game", href("play", game=game)
    else:
        why = "Nothing is due. See how you do with no help at all."
        label, address = "Start a rehearsal", href("play", game=game, mode="rehearsal")
    return f"<p>{html(why, deck)}</p><p>{anchor(address, label, 'button primary')}</p>"


def _due(rules: Rules, deck: Deck, due: Sequence[Theme], known: plan.Known, time: datetime) -> str:
    if not known:
        return "<p>Nothing yet. Each theme that you practise comes back just as you might forget it.</p>"
    if not due:
        return f"<p>Nothing now. The next review is {_when(min(one.due for one in known.values()), time)}.</p>"
    items = "".join(f"<li>{_theme_link(theme, rules, deck)}</li>" for theme in due[:_DUE_SHOWN])
    more = f'<p class="quiet">And {len(due) - _DUE_SHOWN} more, marked below.</p>' * (len(due) > _DUE_SHOWN)
    return f'<ul class="plain-list">{items}</ul>{more}'


def _chart(rules: Rules, deck: Deck, themes: Sequence[Theme], known: plan.Known, time: datetime) -> str:
    tables = []
    for kind in PuzzleKind:
        rows = "".join(_bar(one, rules, deck, known.get(one.id), time) for one in themes if one.kind is kind)
        tables += [f"<table><caption>{kind.title_for(rules)}</caption>{rows}</table>"] * bool(rows)
    right, tries = sum(one.correct for one in known.values()), sum(one.attempts for one in known.values())
    best = best_streak(learner(), rules.game)
    figures = f"Right first time: {right:,} of {tries:,}. " * bool(tries) + f"Best streak: {best}. " * bool(best)
    return (
        f'<p class="quiet">{figures}A full bar is {plan.WINDOW} right in a row. '
        "It fades if you leave the theme alone.</p>"
        f'<div class="mastery">{"".join(tables)}</div>'
    )


def _bar(theme: Theme, rules: Rules, deck: Deck, mastery: Mastery | None, time: datetime) -> str:
    share = round(100 * plan.strength(mastery, time)) if mastery else 0
    figure = f"{share}%" if mastery else "New"
    due = ' <b class="due">Due</b>' if mastery and mastery.due <= time else ""
    return (
        f'<tr><th scope="row">{_theme_link(theme, rules, deck)}{due}</th><td><div>'
        f'<span class="bar"><span style="width:{share}%"></span></span>{figure}</div></td></tr>'
    )


def _theme_link(theme: Theme, rules: Rules, deck: Deck) -> str:
    return link("practice", theme_title(theme, rules, deck), game=rules.game, theme=theme.id)


def _when(due: datetime, time: datetime) -> str:
    hours = (due - time).total_seconds() / 3600
    if hours < 20:
        return "within the hour" if hours < 1 else "in a few hours"
    return "in a day" if hours < 36 else f"in {round(hours / 24)} days"


def _course(rules: Rules, course: CourseProgress) -> str:
    return (
        f"<p>{course.done} of {course.total} lessons done.</p>"
        f'<p><span class="bar"><span style="width:{100 * course.done // course.total}%"></span></span></p>'
        f"<p>{link('learn', 'See the course', 'button', game=rules.game)}</p>"
    )


def _games(rules: Rules, games: Sequence[FinishedGame]) -> str:
    if not games:
        return f"<p>None finished yet.</p><p>{link('play', 'Play a game', 'button', game=rules.game)}</p>"
    items = "".join(
        f"<li>{link('play', 'Rehearsal' if one.mode == 'rehearsal' else 'Match', game=rules.game, record=one.id)} "
        f'<span class="quiet">{one.at.day} {one.at:%B %Y}</span></li>'
        for one in games
    )
    return f'<ul class="plain-list">{items}</ul>'
