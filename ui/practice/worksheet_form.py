"""The form that asks for a worksheet."""

from activities.address import Route, address
from activities.practice.topics import WORKSHEET
from activities.visitor import Visitor
from activities.worksheet_order import LEVEL_NAMES, subjects
from engine.rules import Game, rules_text
from ui import page
from words.message import Message


def show(game: Game, visitor: Visitor) -> None:
    rules, voice = visitor.rules(game), visitor.voice_for(game)
    page.header(Message("Worksheet to print"), rules, address(Route.PRACTICE, mode=WORKSHEET), voice)
    page.draw(
        "practice/worksheet_form.html",
        voice,
        rules_text=rules_text(rules),
        subjects=subjects(rules),
        levels=LEVEL_NAMES,
    )
