"""/progress: the one thing to do next, what is due, and mastery by theme."""

from activities.address import Address, Route
from activities.practice.overview import progress_overview
from activities.visitor import Visitor
from ui import my_data, page
from words.message import Message


def show(address: Address, visitor: Visitor) -> None:
    my_data.catch_up(visitor)
    game = visitor.game_at(address)
    overview, voice = progress_overview(visitor, game), visitor.voice_for(game)
    page.header(Message("Your progress"), overview.rules, Address(Route.PROGRESS), voice)
    page.draw("progress/overview.html", voice, overview=overview)
    my_data.show(visitor)
