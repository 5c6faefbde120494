"""What surrounds every page: the routes, the row of links, and what is shown when a link or a page fails."""

from functools import partial
from importlib import import_module

import streamlit as st

from activities.address import Address, Route
from activities.preview import preview_of
from coach.searcher import Searcher
from engine.cards import MalformedError
from ui import page
from ui.adapter.location import current_address
from ui.visitor import admit_visitor, current_visitor
from words.language_choice import own_names
from words.message import in_context
from words.render import speech
from words.voice import Voice

_MAIN = {
    Route.LEARN: in_context("page", "Learn"),
    Route.PRACTICE: in_context("page", "Practice"),
    Route.PLAY: in_context("page", "Play"),
    Route.RULES: in_context("page", "Rules"),
}
_MORE = {
    Route.COMPARE: in_context("page", "Compare"),
    Route.TABLE: in_context("page", "At the table"),
    Route.PROGRESS: in_context("page", "Progress"),
    Route.SETTINGS: in_context("page", "Settings"),
}


def run(searcher: Searcher) -> None:
    admit_visitor(searcher)
    pages = [
        st.Page(partial(draw_route, route), title="Atout", url_path=route or None, default=route is Route.HOME)
        for route in Route
    ]
    chosen = st.navigation(pages, position="hidden")
    route, visitor = Route(chosen.url_path), current_visitor()
    visitor.refresh()
    address = current_address(route)
    st.set_page_config(speech(preview_of(address).title, visitor.voice()), layout="wide")
    draw_navigation(address, visitor.voice())
    notices = st.container(key="notices")
    chosen.run()
    with notices:
        page.storage_notice(visitor)


def draw_route(route: Route) -> None:
    """Each module of `ui.pages` has `show(address, visitor)`. For a bad link it raises before it draws anything."""
    visitor = current_visitor()
    try:
        import_module(f"ui.pages.{route or 'home'}").show(current_address(route), visitor)
    except MalformedError as error:
        draw_bad_link(route, error, visitor.voice())


def draw_navigation(address: Address, voice: Voice) -> None:
    # Only a browser with no scripts follows these links, and it can read nothing but the rules.
    plain = address.keeping("game", "rule", "q")
    in_each_language = {code: (name, plain.href_in(code)) for code, name in own_names().items()}
    page.draw("navigation.html", voice, current=address.route, main=_MAIN, more=_MORE, languages=in_each_language)


def draw_bad_link(route: Route, error: MalformedError, voice: Voice) -> None:
    page.draw("bad_link.html", voice, route=route, cause=error.message)


def apologise(_: Exception) -> bool:
    """Streamlit has logged the error. The visitor gets a way on, and no details."""
    visitor = st.session_state.get("visitor")
    page.draw("apology.html", visitor.voice() if visitor else Voice())
    return True
