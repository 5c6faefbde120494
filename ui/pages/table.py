"""At the table: the score pad, Settle an argument and the cheat sheet."""

import streamlit as st

from activities.address import Address, Route, address
from activities.pad.activity import open_pad
from activities.pad.following import open_followed_pad
from activities.settle import open_settle
from activities.visitor import Visitor
from engine.rules import Rules
from ui import page
from ui.panel import Panel
from ui.reference import cheat_sheet
from ui.runner import run
from words.message import Message

TOOLS = {"pad": Message("Score pad"), "settle": Message("Settle an argument"), "sheet": Message("Cheat sheet")}
_TITLES = {
    "pad": Message("At the table: score pad"),
    "settle": Message("At the table: settle an argument"),
    "sheet": Message("At the table: cheat sheet"),
}


def show(address: Address, visitor: Visitor) -> None:
    if address.watch is not None:
        run("following", open_followed_pad(address, visitor), visitor, Panel("at_the_table/pad_followed.html"))
        return
    game = visitor.game_at(address)
    match address.choice("tool", TOOLS):
        case "pad":
            pad, panel = open_pad(address, visitor, st.context.url or ""), Panel("at_the_table/pad.html")
            run(f"pad.{game}", pad, visitor, panel, above=lambda now: draw_top("pad", now.rules, visitor))
        case "settle":
            settle = open_settle(address, visitor)
            draw_top("settle", settle.rules, visitor)
            run("settle", settle, visitor, Panel("at_the_table/settle.html"))
        case _:
            draw_top("sheet", visitor.rules(game), visitor)
            cheat_sheet.show(game, visitor)


def draw_top(tool: str, rules: Rules, visitor: Visitor) -> None:
    voice = visitor.voice()
    page.header(_TITLES[tool], rules, address(Route.TABLE, game=rules.game, tool=tool), voice, compact=True)
    page.draw("at_the_table/tools.html", voice, game=rules.game, tools=TOOLS, current=tool)
