"""What a tab's title, a search result and a shared link say of an address.

Only the address is read, and only the parameters that name a page. So a preview holds nothing of a visitor's, and none
of the cards that a link carries.
"""

from dataclasses import dataclass

from activities.address import Address, Route, address
from activities.daily.attempt import DAILY
from activities.daily.challenge import read_challenge
from engine.cards import MalformedError
from engine.rules import Game, rules_for
from lessons import catalogue
from lessons.reference.book import book
from words.message import Message, Series, all_of

ABOUT_THE_SITE = Message(
    "Learn Bezique, Belote and bela by playing: short lessons, drills and guided games, with a reason for every ruling."
)


@dataclass(frozen=True)
class Preview:
    heading: Message
    description: Message
    canonical: Address | None = None
    """Where a search engine should list the page. None for one that is personal, or that a link carries."""

    @property
    def title(self) -> Message:
        return Message("{page} · Atout", page=self.heading)


def preview_of(at: Address) -> Preview:
    try:
        return _PREVIEWS[at.route](at)
    except MalformedError:
        return Preview(Message("This link does not open"), ABOUT_THE_SITE)


def _games(at: Address) -> Game | Series:
    """The game that the address names, or else all three."""
    return at.game or all_of(Game)


def _plain(at: Address) -> Address:
    return address(at.route, game=at.game)


def _home(at: Address) -> Preview:
    return Preview(Message("Learn {game}", game=_games(at)), ABOUT_THE_SITE, Address(Route.HOME))


def _learn(at: Address) -> Preview:
    for game in [at.game] if at.game else Game:
        if at.lesson and at.lesson in catalogue.course(game).everything:
            lesson = catalogue.lesson(at.lesson)
            heading = Message("{Game}: {title}", game=game, title=lesson.title) if at.game else lesson.title
            return Preview(heading, lesson.summary, address(Route.LEARN, game=game, lesson=at.lesson))
    description = Message(
        "Short lessons that you play, from your first card to a whole game of {game}.", game=_games(at)
    )
    return Preview(Message("Lessons in {game}", game=_games(at)), description, _plain(at))


def _rules(at: Address) -> Preview:
    for game in [at.game] if at.game else Game:
        if at.entry and (entry := book(rules_for(game)).entry(at.entry)):
            if not at.game:
                return Preview(entry.title, _about_the_rules(at))
            heading = Message("{Game}: {title}", game=game, title=entry.title)
            return Preview(heading, entry.text, address(Route.RULES, game=game, rule=entry.id))
    return Preview(Message("The rules of {game}", game=_games(at)), _about_the_rules(at), _plain(at))


def _about_the_rules(at: Address) -> Message:
    return Message("Every rule of {game}, shown on the cards, with notes on where tables differ.", game=_games(at))


def _practice(at: Address) -> Preview:
    if at.text("puzzle") is not None:
        return Preview(Message("A puzzle for you"), Message("Find the answer, and then see why it is right."))
    description = Message("Puzzles and drills in {game} that explain every answer.", game=_games(at))
    if theme := at.theme:
        heading = Message("{Game}: {title}", game=at.game, title=theme.title) if at.game else theme.title
        return Preview(heading, description, _plain(at).changed(theme=theme.id))
    return Preview(Message("Practise {game}", game=_games(at)), description, _plain(at))


def _play(at: Address) -> Preview:
    game = at.game
    if at.opens_the_board:
        heading = Message("Review: {game}", game=game) if game else Message("A deal to review")
        return Preview(heading, Message("Go through a deal card by card, and see where the points were won and lost."))
    if at.text("mode") == DAILY:
        return _daily(at)
    if at.text("deal") is not None:
        heading = Message("A shared game of {game}", game=game) if game else Message("A shared game")
        return Preview(heading, Message("Take these cards, and see how you would play them."))
    if at.record is not None:
        heading = Message("A recorded game of {game}", game=game) if game else Message("A recorded game")
        return Preview(heading, ABOUT_THE_SITE)
    if at.text("mode") == "rehearsal":
        description = Message("Play with no help, as at a real table, and find out whether you are ready.")
        return Preview(Message("Rehearsal: {game}", game=_games(at)), description, _plain(at).changed(mode="rehearsal"))
    description = Message("Play {game} against the computer, with a coach who says why.", game=_games(at))
    return Preview(Message("Play {game}", game=_games(at)), description, _plain(at))


def _daily(at: Address) -> Preview:
    if (code := at.text("challenge")) is None:
        description = Message("One deal, with the same cards for everyone. See how you do beside the expert.")
        return Preview(Message("Deal of the day: {game}", game=_games(at)), description, _plain(at).changed(mode=DAILY))
    daily = read_challenge(code).daily
    description = Message("A friend has played the deal of {day}. Take the same cards, and see if you can do better.")
    return Preview(Message("A challenge at {game}", game=daily.rules.game), description.filled(day=daily.day))


def _compare(_: Address) -> Preview:
    description = Message("How Bezique, Belote and bela differ, side by side and on the same cards.")
    return Preview(Message("Compare the games"), description, Address(Route.COMPARE))


def _table(at: Address) -> Preview:
    if at.watch is not None:
        return Preview(Message("A shared score pad"), Message("Follow the score of a game as it is written down."))
    match tool := at.text("tool"):
        case "settle":
            heading = Message("Settle an argument in {game}", game=_games(at))
            description = Message("Lay out the cards, and get a ruling with its reason.")
        case "sheet":
            heading = Message("Cheat sheet for {game}", game=_games(at))
            description = Message("The order of the cards, the points and the rules, on one page to print.")
        case _:
            tool, heading = None, Message("Score pad for {game}", game=_games(at))
            description = Message("Keep the score at a real table, and let the pad do the sums.")
    return Preview(heading, description, _plain(at).changed(tool=tool))


def _progress(_: Address) -> Preview:
    return Preview(Message("Your progress"), Message("What you have learnt, and what to practise next."))


def _settings(at: Address) -> Preview:
    if at.text("rules") is not None:
        description = Message("See how this table plays, and use the same rules if you like.")
        return Preview(Message("Shared house rules"), description)
    description = Message("Tell Atout how your table plays, and every page follows.")
    return Preview(Message("House rules and cards"), description, Address(Route.SETTINGS))


_PREVIEWS = {
    Route.HOME: _home,
    Route.LEARN: _learn,
    Route.PRACTICE: _practice,
    Route.PLAY: _play,
    Route.RULES: _rules,
    Route.COMPARE: _compare,
    Route.TABLE: _table,
    Route.PROGRESS: _progress,
    Route.SETTINGS: _settings,
}
