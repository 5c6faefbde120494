"""/: what Atout is, the welcome's questions, and a returning learner's own day."""

from activities.address import Address, Route
from activities.home import FirstVisit, home_page
from activities.visitor import Visitor
from activities.welcome import open_welcome
from ui import page
from ui.panel import Panel
from ui.runner import run


def show(address: Address, visitor: Visitor) -> None:
    if address.step is not None:
        run("welcome", open_welcome(address, visitor), visitor, Panel("home/welcome.html"))
        return
    game = visitor.game_at(address)
    home = home_page(game, visitor)
    template = "home/first_visit.html" if isinstance(home, FirstVisit) else "home/own_home.html"
    page.draw(template, visitor.voice_for(game), home=home, tabs=Address(Route.HOME))
