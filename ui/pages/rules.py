"""/rules: the rule that a link asks for, the search, and then the whole book."""

from dataclasses import replace

import streamlit as st

from activities.address import Address, Route
from activities.reference import TryingRule, no_such_rule, open_search, open_try_it
from activities.visitor import Visitor
from lessons.reference.book import book
from ui import page
from ui.panel import Panel
from ui.reference.book import book_html, linked_rule_html
from ui.runner import run
from ui.table.surface import CardTable
from words.message import Message


def show(address: Address, visitor: Visitor) -> None:
    _draw_header(address, visitor)
    linked_rule = st.container(key="linked-rule")
    search = run("search", open_search(address, visitor), visitor, Panel("rules/search.html"))

    def share_the_address(trying: TryingRule) -> None:
        """So that a search keeps the tries."""
        search.activity = replace(search.activity, page=trying.address)

    with linked_rule:
        if trying := open_try_it(address, visitor):
            page.draw("rules/tried.html", visitor.voice_for(trying.rules.game), entry=trying.entry)
            run(f"try-{trying.entry.id}", trying, visitor, CardTable(), below=share_the_address)
        else:
            _draw_linked_rule(address, visitor)
    _draw_book(address, visitor)


def show_without_session(address: Address, visitor: Visitor) -> None:
    """The same page for the first paint. A rule that is being tried is shown without its exercise."""
    _draw_header(address, visitor)
    _draw_linked_rule(address, visitor)
    search = open_search(address, visitor).scene()
    page.draw(
        "rules/plain_search.html", visitor.voice(search.deck), scene=search, linked_language=visitor.link_language
    )
    _draw_book(address, visitor)


def _draw_header(address: Address, visitor: Visitor) -> None:
    game = visitor.game_at(address)
    rules, voice = visitor.rules(game), visitor.voice_for(game)
    entry = book(rules).entry(address.entry)
    tabs = Address(Route.RULES).changed(rule=address.entry if entry else None)
    page.header(Message("The rules of {game}", game=game), rules, tabs, voice, compact=entry is not None)


def _draw_linked_rule(address: Address, visitor: Visitor) -> None:
    game = visitor.game_at(address)
    rules, voice = visitor.rules(game), visitor.voice_for(game)
    if entry := book(rules).entry(address.entry):
        page.draw_html(linked_rule_html(entry, rules, voice))
    elif address.entry:
        page.draw("rules/no_such_rule.html", voice, text=no_such_rule(game, address.entry, visitor))


def _draw_book(address: Address, visitor: Visitor) -> None:
    game = visitor.game_at(address)
    page.draw_html(book_html(visitor.rules(game), visitor.voice_for(game)))
