"""The quiet lines under a match's table."""

from activities.address import ANALYSIS, Address, Route, href
from activities.daily.attempt import daily_address
from activities.match.saved_match import SavedMatch
from engine.rules import Game
from words.message import Link, Message


def about_changed_rules(saved: SavedMatch) -> tuple[Message, ...]:
    """Nothing, unless the visitor's rules have changed since the game began."""
    if saved.match.rules == saved.visitor.rules(saved.game):
        return ()
    return (Message("This game keeps the rules that it began with. Your new ones apply to the next."),)


def about_an_opened_game(game: Game, opened_at: Address) -> tuple[Message, ...]:
    """For play from a link or a record."""
    board, own = Link(opened_at.changed(view=ANALYSIS).href), Link(href(Route.PLAY, game=game))
    return (
        Message("To see what every card was worth, open this on the <board>analysis board</board>.", board=board),
        Message("Your own match is safe: <own>go back to it</own>.", own=own),
    )


def other_ways_to_play(game: Game) -> tuple[Message, ...]:
    daily = Message("Everyone gets the same cards in the <daily>deal of the day</daily>. Can you match the expert?")
    rehearsal = Message("Want to know if you can manage without help? <rehearsal>Try a rehearsal</rehearsal>.")
    return (
        daily.filled(daily=Link(daily_address(game).href)),
        rehearsal.filled(rehearsal=Link(href(Route.PLAY, game=game, mode="rehearsal"))),
    )
