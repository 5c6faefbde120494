"""/progress: what the learner can do, what to mend, their past games, and their data."""

from activities.address import Address, Route
from activities.practice.overview import progress_overview
from activities.practice.past_games import past_games
from activities.visitor import Visitor
from ui import my_data, page
from words.message import Message


def show(address: Address, visitor: Visitor) -> None:
    my_data.catch_up(visitor)
    game, progress = visitor.game_at(address), Address(Route.PROGRESS)
    rules, voice = visitor.rules(game), visitor.voice_for(game)
    if address.at:
        page.subheader(Message("Your deals and matches"), rules, progress.changed(game=game), voice)
        page.draw("progress/past_games.html", voice, past=past_games(visitor, game, address.at))
        return
    page.header(Message("Your progress"), rules, progress, voice)
    page.draw("progress/overview.html", voice, overview=progress_overview(visitor, game))
    my_data.show(visitor)
