"""As much of a page as can be drawn with no Streamlit session, for the first response.

A page that only reads is drawn by its own `show`, as far as its first activity. One that deals cards or needs a session
as it opens has a stand-in here, which draws its heading.
"""

from collections.abc import Callable
from random import Random
from typing import TypeVar

from markupsafe import Markup

from activities.address import Address, Route
from activities.daily.attempt import DAILY
from activities.practice.topics import PracticeMode, linked_topic, topic_at, wants_worksheet
from activities.preview import preview_of
from activities.settings import Setting
from activities.slots import SlotKey
from activities.visitor import Visitor
from coach.searcher import IN_PROCESS
from engine.cards import MalformedError
from progress.learner import Learner
from ui import page, shell
from ui.pages import compare, home, learn, rules, settings, table
from ui.table.surface import CardTable
from words.message import Message

T = TypeVar("T")


class Onlooker(Visitor):
    """A visitor whose settings and saved work stay as they are, since a browser may fetch a page that nobody opens."""

    def __init__(self, learner: Learner) -> None:
        super().__init__(learner, IN_PROCESS, Random())

    def set(self, setting: Setting[T], value: T) -> None:
        pass

    def save(self, slot: SlotKey, text: str, expected_revision: int, *, disposable: bool = False) -> int:
        return expected_revision


def first_paint(address: Address, visitor: Onlooker) -> list[Markup]:
    """One piece of HTML for each of the live page's elements, from the top."""
    with page.collecting() as parts:
        shell.draw_navigation(address, visitor.voice())
        try:
            _PAINTERS[address.route](address, visitor)
        except MalformedError as error:
            shell.draw_bad_link(address.route, error, visitor.voice())
        except page.NeedsSessionError as reached:
            _draw_waiting(visitor, for_cards=isinstance(reached.surface, CardTable))
    return parts


def bare_frame(address: Address, visitor: Onlooker) -> list[Markup]:
    """For when `first_paint` has failed."""
    with page.collecting() as parts:
        shell.draw_navigation(address, visitor.voice())
        _draw_waiting(visitor, for_cards=False)
    return parts


def _draw_waiting(visitor: Visitor, *, for_cards: bool) -> None:
    page.draw("waiting.html", visitor.voice(), for_cards=for_cards)


def _play(address: Address, visitor: Visitor) -> None:
    game, carried = visitor.game_at(address), address.review or address.deal
    in_force = carried.rules if carried else visitor.rules(game)
    own_match = Address(Route.PLAY).changed(game=in_force.game)
    heading, voice = preview_of(address.changed(game=in_force.game)).heading, visitor.voice_for(in_force.game)
    if carried or address.record is not None or address.text("mode") in ("rehearsal", DAILY):
        page.subheader(heading, in_force, own_match, voice)
    else:
        page.header(heading, in_force, Address(Route.PLAY), voice, compact=True)
    _draw_waiting(visitor, for_cards=True)


def _practice(address: Address, visitor: Visitor) -> None:
    if not wants_worksheet(address):
        game, puzzle = visitor.game_at(address), address.puzzle
        topic = linked_topic(puzzle) if puzzle else topic_at(address, visitor.rules(game), visitor.deck(game))
        menu, voice = Address(Route.PRACTICE), visitor.voice_for(game)
        if topic.mode is PracticeMode.NEED:
            page.header(topic.title, topic.rules, menu, voice, compact=True)
        else:
            title = Message("{Game}: {title}", game=topic.rules.game, title=topic.title)
            page.subheader(title, topic.rules, menu.changed(game=topic.rules.game), voice)
    _draw_waiting(visitor, for_cards=not wants_worksheet(address))


def _table(address: Address, visitor: Visitor) -> None:
    if address.watch is None:
        table.draw_top(address.choice("tool", table.TOOLS), visitor.rules(visitor.game_at(address)), visitor)
    _draw_waiting(visitor, for_cards=False)


def _progress(address: Address, visitor: Visitor) -> None:
    game = visitor.game_at(address)
    page.header(Message("Your progress"), visitor.rules(game), Address(Route.PROGRESS), visitor.voice_for(game))
    _draw_waiting(visitor, for_cards=False)


_PAINTERS: dict[Route, Callable[[Address, Visitor], None]] = {
    Route.HOME: home.show,
    Route.LEARN: learn.show,
    Route.PRACTICE: _practice,
    Route.PLAY: _play,
    Route.RULES: rules.show_without_session,
    Route.COMPARE: compare.show,
    Route.TABLE: _table,
    Route.PROGRESS: _progress,
    Route.SETTINGS: settings.show,
}
