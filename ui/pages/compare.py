"""Compare the games: side by side, on the same cards, and which to learn."""

from activities.address import Address
from activities.compare.same_cards import open_same_cards
from activities.compare.side_by_side import open_side_by_side
from activities.compare.which import open_traps, pitches
from activities.visitor import Visitor
from ui import page
from ui.panel import Panel
from ui.runner import run
from words.message import Message

_VIEWS = {"table": Message("Side by side"), "cards": Message("Same cards"), "which": Message("Which game?")}


def show(address: Address, visitor: Visitor) -> None:
    # Every view remembers the game in its link, and refuses an unknown one.
    visitor.game_at(address)
    match address.choice("view", _VIEWS):
        case "table":
            side_by_side = open_side_by_side(address, visitor)
            _draw_top("table", visitor)
            run("compare", side_by_side, visitor, Panel("compare/side_by_side.html"))
        case "cards":
            same_cards = open_same_cards(address, visitor)
            _draw_top("cards", visitor)
            run("same-cards", same_cards, visitor, Panel("compare/same_cards.html"))
        case _:
            traps = open_traps(address, visitor)
            _draw_top("which", visitor)
            page.draw("compare/pitches.html", visitor.voice(), pitches=pitches(visitor))
            run("traps", traps, visitor, Panel("compare/traps.html"))


def _draw_top(view: str, visitor: Visitor) -> None:
    page.draw("compare/top.html", visitor.voice(), views=_VIEWS, current=view)
