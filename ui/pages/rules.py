"""/rules: the rule that a link asks for, the search, and then the whole book."""

import streamlit as st

from activities.address import Address, Route
from activities.reference import no_such_rule, open_try_it, search_rules
from activities.visitor import Visitor
from engine.rules import Game
from lessons.reference.book import book
from lessons.reference.search import MAX_QUERY
from ui import page
from ui.reference.book import book_html, linked_rule_html, results_html
from ui.runner import run
from ui.table.surface import CardTable
from words.message import Message
from words.render import speech


def show(address: Address, visitor: Visitor) -> None:
    game = visitor.game_at(address)
    rules, voice = visitor.rules(game), visitor.voice_for(game)
    entry = book(rules).entry(address.entry)
    tabs = Address(Route.RULES).changed(rule=address.entry if entry else None)
    page.header(Message("The rules of {game}", game=game), rules, tabs, voice, compact=entry is not None)
    with st.container(key="linked-rule"):
        if trying := open_try_it(address, visitor):
            page.draw("rules/tried.html", voice, entry=trying.entry)
            run(f"try-{trying.entry.id}", trying, visitor, CardTable())
        elif entry:
            page.draw_html(linked_rule_html(entry, rules, voice))
        elif address.entry:
            page.draw("rules/no_such_rule.html", voice, text=no_such_rule(game, address.entry, visitor))
    _search(game, address.entry, visitor)
    page.draw_html(book_html(rules, voice))


@st.fragment
def _search(game: Game, linked_rule: str, visitor: Visitor) -> None:
    voice = visitor.voice_for(game)
    query = st.text_input(
        speech(Message("Search the rules and the glossary"), voice),
        key=f"rules-search-{linked_rule}",  # Following a result empties the box.
        type="search",
        placeholder=speech(Message("Search: a question or a word"), voice),
        max_chars=MAX_QUERY,
        live=True,
        label_visibility="collapsed",
    )
    page.draw_html(results_html(search_rules(query.strip(), game, visitor), game, visitor))
