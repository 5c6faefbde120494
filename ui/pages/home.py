"""/: what Atout is, a way into each game, and the short path to a real table."""

from activities.address import Address, Route
from activities.home import home_page
from activities.visitor import Visitor
from ui import page


def show(address: Address, visitor: Visitor) -> None:
    game = visitor.game_at(address)
    page.draw("home/home.html", visitor.voice_for(game), home=home_page(game, visitor), tabs=Address(Route.HOME))
