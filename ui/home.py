"""The home page: what Atout is, a way into each game, and the short path to a real table."""

from html import escape

import streamlit as st

from engine.cards import cards
from engine.rules import Game
from lessons.standing import Done, standing
from ui import page, prefs
from ui.assets import picture
from ui.learn.address import lesson_href
from ui.links import anchor, href, link
from ui.text import html, spoken
from ui.visitor import learner

_GAMES = {
    Game.BEZIQUE: (
        "QS JD",
        "For two. Win tricks to earn the right to lay down marriages, fours and the bezique itself.",
    ),
    Game.BELOTE: ("KH QH", "For four, in pairs. France's favourite: choose trumps, then make good on your promise."),
    Game.BELA: (
        "JC 9C",
        "For four, in pairs. Belote's stricter cousin from Bosnia and its neighbours, with runs to declare.",
    ),
}
_TOOLS = (
    ("table", "At the table", "Keep the score, settle an argument or print a cheat sheet."),
    ("compare", "Compare the games", "See what changes when the same cards are played under other rules."),
    ("settings", "Your house rules", "Tell Atout how your table plays, and every page follows."),
)


def show() -> None:
    if not (game := page.chosen_game("")):
        return
    done = learner().steps_done()
    st.html(
        f'<div class="home">{_welcome(game, done)}<div class="boxes">{"".join(map(_game, Game))}</div>'
        f'{_game_night(game, done)}<div class="boxes tools-list">{"".join(_tool(*tool) for tool in _TOOLS)}</div></div>'
    )


def _fan(codes: str, game: Game) -> str:
    some = cards(codes)
    images = "".join(
        f'<img alt="" src="{picture(card, prefs.deck(game))}" style="--at:{place - (len(some) - 1) / 2}">'
        for place, card in enumerate(some)
    )
    return f'<div class="fan">{images}</div>'


def _welcome(game: Game, done: Done) -> str:
    rules = prefs.rules(game)
    course, buttons = standing(rules, done), []
    if course.next:
        title = spoken(course.next.title, prefs.deck(game))
        label = f"Continue: {title}" if course.started else "Play your first card"
        buttons.append(anchor(lesson_href(course.next, rules, done), label, "button primary"))
    running = bool(learner().load(f"game.{game}").text)
    label = f"Back to your game of {game.label}" if running else f"Deal me a game of {game.label}"
    buttons.append(link("play", label, "button" if buttons else "button primary", game=game))
    return (
        '<section class="welcome"><div><h1>Learn Bezique, Belote and bela by playing</h1>'
        "<p>Short lessons, endless drills and guided games, with a reason for every ruling. No account needed.</p>"
        f'<div class="actions">{"".join(buttons)}</div></div>{_fan("AS TD KC QH JH", game)}</section>'
    )


def _game(game: Game) -> str:
    emblem, about = _GAMES[game]
    ways = {"learn": "Learn", "practice": "Practice", "play": "Play", "rules": "Rules"}
    links = "".join(
        f'<a class="button" href="{href(route, game=game)}" aria-label="{label}: {game.label}">{label}</a>'
        for route, label in ways.items()
    )
    return (
        f'<section class="box game">{_fan(emblem, game)}<h2>{game.title()}</h2>'
        f'<p>{html(about, prefs.deck(game))}</p><div class="actions">{links}</div></section>'
    )


def _game_night(game: Game, done: Done) -> str:
    rules = prefs.rules(game)
    lessons = standing(rules, done, essential=True)
    steps = (
        (
            "The essential lessons",
            f"{lessons.done} of {lessons.total} done",
            lesson_href(lessons.next, rules, done) if lessons.next else href("learn", game=game),
            lessons.next is None,
        ),
        ("A round of drills", "A few minutes", href("practice", game=game), bool(prefs.setting(f"drilled.{game}"))),
        (
            "One rehearsal",
            "A deal with no help, then a verdict",
            href("play", game=game, mode="rehearsal"),
            bool(learner().finished_games(game, "rehearsal", limit=1)),
        ),
    )
    items = "".join(
        f'<li class="{"done" * finished}"><a href="{escape(address)}"><b>{title}</b>'
        f"<span>{'Done' if finished else note}</span></a></li>"
        for title, note, address, finished in steps
    )
    return (
        f'<section class="box night"><div class="page-head"><h2>Ready for game night</h2>{page.game_tabs("", game)}'
        f"{page.rules_pill(rules)}</div><ol>{items}</ol></section>"
    )


def _tool(route: str, title: str, about: str) -> str:
    return f'<p>{link(route, title)}<br><span class="quiet">{about}</span></p>'
