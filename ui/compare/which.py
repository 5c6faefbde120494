"""Which game to learn, and the traps in moving from one to another."""

from dataclasses import dataclass
from html import escape

import streamlit as st

from engine.rules import Game
from lessons.catalogue import course
from lessons.compare.data import Trap, words
from lessons.compare.moving import traps
from lessons.facts import written
from ui import prefs
from ui.compare.address import asked
from ui.compare.top import deck_for, show_top, tables_html
from ui.links import href, link
from ui.panel import form, kept, part, select, show_panel, take_taps
from ui.text import html

_GAMES = {game.value: game.title() for game in Game}


@dataclass
class _Move:
    known: Game
    new: Game


def show() -> None:
    """Raises MalformedError, before it draws anything, for a bad link."""
    move = _Move(Game(asked("from", ["belote", "bezique", "bela"])), Game(asked("to", ["bela", "bezique", "belote"])))
    show_top("which")
    st.html(f'<h2>Which should I learn?</h2><div class="boxes pitches">{"".join(map(_pitch, Game))}</div>')
    _traps(kept("traps", move))


def _pitch(game: Game) -> str:
    pitch = words().pitches[game]
    text = html(written(pitch.text, prefs.rules(game)), prefs.deck(game))
    learn = link("learn", f"Learn {game.label}", "button", game=game)
    return f'<div class="box"><h3>{escape(pitch.choose)}: {game.label}</h3><p>{text}</p>{learn}</div>'


def _bridge(move: _Move) -> str:
    """Every course has a bridge from the partnership games, and none from Bezique."""
    if move.known in (Game.BEZIQUE, move.new):
        return ""
    lesson = link("learn", "Play through the differences", "button", game=move.new, lesson=course(move.new).bridge)
    return f"<p>{lesson}</p>"


@st.fragment
def _traps(move: _Move) -> None:
    for tap in take_taps("traps"):
        if tap.get("from") in _GAMES and tap.get("to") in _GAMES:
            known, new = Game(tap.get("from")), Game(tap.get("to"))
            move.known, move.new = (move.new, move.known) if known is new else (known, new)
    tables = [prefs.rules(move.known), prefs.rules(move.new)]
    deck = deck_for(tables)

    def item(trap: Trap) -> str:
        cards = link("compare", "See it on the cards", "rule-link", view="cards", cards=trap.cards, topic=trap.topic)
        text = html(written(trap.text, tables[1]), deck)
        return f'<li class="box"><h3>{html(trap.title, deck)}</h3><p>{text} {cards * bool(trap.cards)}</p></li>'

    choose = (
        f"<label>I know {select('from', _GAMES, move.known, 'data-sends')}</label>"
        f"<label>I am learning {select('to', _GAMES, move.new, 'data-sends')}</label>"
    )
    items = "".join(map(item, traps(*tables)))
    found = f'<ul class="boxes">{items}</ul>' if items else "<p>Choose two different games.</p>"
    found += _bridge(move)
    page = part("traps-title", "<h2>Traps when you change games</h2>") + form("traps-games", choose)
    address = href("compare", **{"view": "which", "from": move.known, "to": move.new})
    show_panel("traps", page + part("traps-list", found, tables_html(tables)), address)
