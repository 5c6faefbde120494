"""The home page: a way in for a first visit, and after that the learner's own day."""

from dataclasses import dataclass
from datetime import timedelta

from activities import slots
from activities.address import Route, href
from activities.daily.offers import deal_suggestion
from activities.deal_scene import match_score
from activities.evidence import plays_cards
from activities.game_night import GameNight, Leg, game_night
from activities.match.saved_match import LEARNER
from activities.played_deals import readable_match, running_match
from activities.practice import plan
from activities.today import Suggestion, daily_suggestion, next_in_course, review_due, strategy_puzzles
from activities.visitor import Visitor
from activities.welcome import EMBLEMS, welcome_href
from engine.cards import Cards, cards
from engine.match import Match
from engine.rules import Game, Rules
from engine.tricks import sorted_hand
from progress.values import now
from words.message import Message, counted, in_context
from words.voice import Deck

_FAN = cards("AS TD KC QH JH")
_ABOUT = {
    Game.BELA: Message("For four, in pairs. The game of Croatia and Bosnia, with runs to declare."),
    Game.BELOTE: Message("For four, in pairs. France's favourite: choose trumps, then make good."),
    Game.BEZIQUE: Message("For two. Win tricks, and lay down marriages, fours and beziques."),
}
_WEEKDAYS = (
    in_context("short weekday", "Mon"),
    in_context("short weekday", "Tue"),
    in_context("short weekday", "Wed"),
    in_context("short weekday", "Thu"),
    in_context("short weekday", "Fri"),
    in_context("short weekday", "Sat"),
    in_context("short weekday", "Sun"),
)


@dataclass(frozen=True)
class GameIntroduction:
    game: Game
    about: Message
    emblem: Cards
    deck: Deck


@dataclass(frozen=True)
class FirstVisit:
    game: Game
    fan: Cards
    welcome_href: str
    games: tuple[GameIntroduction, ...]


@dataclass(frozen=True)
class OpenGame:
    """A match or a rehearsal that the learner has left in the middle."""

    label: Message
    standing: Message
    href: str
    hand: Cards
    deck: Deck


@dataclass(frozen=True)
class DayOfWeek:
    name: Message
    practised: bool


@dataclass(frozen=True)
class OwnHome:
    rules: Rules
    """Those of the game that the visitor is learning."""
    fan: Cards
    today: tuple[Suggestion, ...]
    """The most pressing first."""
    open_games: tuple[OpenGame, ...]
    """This game's first."""
    week: tuple[DayOfWeek, ...]
    """The last seven days, ending with today."""
    days_note: Message
    night: GameNight
    welcome_href: str

    def way_into(self, leg: Leg) -> str:
        """The next stop if it is in this leg, or else the leg's first open one. A finished leg starts again."""
        open_stops = [stop for stop in leg.stops if not stop.is_done] or leg.stops
        return (self.night.next if self.night.next and self.night.next in leg.stops else open_stops[0]).href


def home_page(game: Game, visitor: Visitor) -> FirstVisit | OwnHome:
    days, open_games = visitor.learner.days_practised(visitor.utc_offset), _open_games(game, visitor)
    if not (days or open_games or plays_cards(visitor)):
        games = (GameIntroduction(one, _ABOUT[one], emblem, visitor.deck(one)) for one, emblem in EMBLEMS.items())
        return FirstVisit(game, _FAN, welcome_href(), tuple(games))
    rules, night, today = visitor.rules(game), game_night(game, visitor), (now() + visitor.utc_offset).date()
    suggestions = (
        review_due(rules, plan.known_themes(visitor.learner, rules)),
        next_in_course(visitor, night) or strategy_puzzles(game),
        daily_suggestion(visitor, rules),
        deal_suggestion(visitor, game),
    )
    last_seven = (today - timedelta(days=ago) for ago in reversed(range(len(_WEEKDAYS))))
    week = tuple(DayOfWeek(_WEEKDAYS[day.weekday()], day in days) for day in last_seven)
    offered = tuple(filter(None, suggestions))
    return OwnHome(rules, _FAN, offered, open_games, week, _days_note(len(days)), night, welcome_href())


def _days_note(days: int) -> Message:
    if not days:
        return Message("Any lesson, puzzle or deal counts.")
    return counted("You have practised on {count} day.", "You have practised on {count} days.", count=days)


def _open_games(first: Game, visitor: Visitor) -> tuple[OpenGame, ...]:
    found = []
    for game in dict.fromkeys([first, *Game]):
        if (match := running_match(visitor, game)) and _is_begun(match):
            label, score = Message("Back to your game of {game}", game=game), match_score(match.deal.view(LEARNER))
            found.append(OpenGame(label, score, href(Route.PLAY, game=game), _hand(match), visitor.deck(game)))
    rehearsal = readable_match(visitor.load(slots.rehearsal(first)).text)
    if rehearsal and _is_begun(rehearsal) and not rehearsal.deal.over:
        label, about = Message("Back to your rehearsal"), Message("One deal, with no help.")
        back = href(Route.PLAY, game=first, mode="rehearsal")
        found.append(OpenGame(label, about, back, _hand(rehearsal), visitor.deck(first)))
    return tuple(found)


def _is_begun(match: Match) -> bool:
    return len(match.deals) > 1 or any(move.seat == LEARNER for move in match.deal.moves)


def _hand(match: Match) -> Cards:
    """Between deals, the game's emblem."""
    view = match.deal.view(LEARNER)
    return sorted_hand(match.rules, view.trump, view.hand) or EMBLEMS[match.rules.game]
