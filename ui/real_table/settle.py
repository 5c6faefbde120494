"""Settle an argument: lay out the cards, and hear what the rules say."""

import streamlit as st

from engine.rules import Game, Rules
from lessons.compare.arguments import Argument, arguments, second_opinions
from lessons.compare.spread import Spread
from ui import prefs
from ui.compare.address import asked, foreign_note, rules_in_force, rules_query
from ui.compare.ruling import reasons_html
from ui.links import anchor, href, share
from ui.panel import kept, part, show_panel, take_taps
from ui.picker import Picker
from ui.real_table.top import show_top
from ui.text import html
from words.voice import Deck


def show(game: Game) -> None:
    """Raises MalformedError, before it draws anything, for a bad link."""
    (rules,) = rules_in_force([game])
    offered = arguments(rules)
    ask = asked("ask", [*offered])
    mat = offered[ask].mat
    spread = mat.read(st.query_params["cards"]) if "cards" in st.query_params else mat.empty()
    show_top("settle", rules)
    _settle(rules, ask, kept("settle", Picker(mat, spread)))


@st.fragment
def _settle(rules: Rules, ask: str, picker: Picker) -> None:
    for tap in take_taps("settle"):
        picker.apply(tap)
    deck, offered = prefs.deck(rules.game), arguments(rules)

    def address(**more: object) -> str:
        return href("table", **({"game": rules.game, "tool": "settle", "ask": ask} | more))

    shared = address(cards=picker.spread, rules=rules_query([rules]))
    linked = rules_query([rules]) if rules != prefs.rules(rules.game) else None
    questions = "".join(
        anchor(
            address(ask=name, cards=one.mat.empty(picker.spread.trump), rules=linked), one.question, current=name == ask
        )
        for name, one in offered.items()
    )
    top = f'<nav class="tabs wide" aria-label="Question">{questions}</nav><p class="quiet">{offered[ask].how}</p>'
    answer = _answer(rules, offered[ask], picker.spread, deck, shared)
    page = part(
        "settle",
        part("settle-top", top, foreign_note([rules], address(cards=picker.spread))),
        picker.html(deck),
        *answer,
    )
    show_panel("settle", page, shared, ".refusal p", picker.typed)


def _answer(rules: Rules, argument: Argument, spread: Spread, deck: Deck, shared: str) -> list[str]:
    ruling = argument.ruling(rules, spread)
    verdict = f"<h2>{html(ruling.verdict, deck)}</h2>" if ruling else ""
    waiting = argument.lacking if any(spread.rows) else "The answer appears here, with its rule."
    why = f'<p class="quiet" data-say="{waiting * any(spread.rows)}">{waiting}</p>'
    if ruling:
        why = reasons_html(ruling, rules.game, deck)
        for preset, other in second_opinions(rules, argument, spread).items():
            if other.verdict == ruling.verdict:
                why += f'<p class="quiet">{preset.title()} rules say the same.</p>'
            else:
                differs = f"<p><b>{preset.title()} rules say otherwise: {html(other.verdict, deck)}.</b></p>"
                why += f'<div class="note hint">{differs}{reasons_html(other, rules.game, deck)}</div>'
        why += f"<p>{share(shared)}</p>"
    return [part("settle-verdict", verdict, attributes='role="status"'), part("settle-why", why)]
