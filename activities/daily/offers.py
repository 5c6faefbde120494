"""The ways into the deal of the day, from the home page and from another day's deal."""

from datetime import date, timedelta

from activities.daily.attempt import DEAL_OF_THE_DAY, daily_address, saved_attempt
from activities.daily.deal import result_of, today
from activities.today import Suggestion
from activities.visitor import Visitor
from engine.rules import Game
from words.message import Link, Message


def deal_suggestion(visitor: Visitor, game: Game) -> Suggestion:
    day = today()
    match, _ = saved_attempt(visitor, game, day)
    if not match:
        title, note = Message("Match the expert"), Message("One deal, with the same cards for everyone.")
        return Suggestion("deal", DEAL_OF_THE_DAY, title, note, Message("Play it"), daily_address(game).href)
    link = daily_address(game, day).href
    if not match.deal.over:
        title, note = Message("Not finished yet"), Message("Your cards are as you left them.")
        return Suggestion("deal", DEAL_OF_THE_DAY, title, note, Message("Play on"), link)
    title = Message("Your result: {result:signed}", result=result_of(match.deal))
    note = Message("Compare it with the expert's, or challenge a friend.")
    return Suggestion("deal", DEAL_OF_THE_DAY, title, note, Message("See it again"), link, is_done=True)


def other_day(visitor: Visitor, game: Game, shown: date) -> Message | None:
    """The way to today's deal from an older one, and from today's to one that midnight has cut short."""
    if shown < today():
        newer = Message("This is the deal of {day}. <today>Go to today's deal</today>.")
        return newer.filled(day=shown, today=Link(daily_address(game).href))
    yesterday = shown - timedelta(days=1)
    match, _ = saved_attempt(visitor, game, yesterday)
    if not match or match.deal.over:
        return None
    unfinished = Message("You did not finish the deal of {day}. <back>Go back to it</back>.")
    return unfinished.filled(day=yesterday, back=Link(daily_address(game, yesterday).href))
