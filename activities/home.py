"""What the home page offers a visitor: a way in, and the short path to a real table."""

from dataclasses import dataclass

from activities import settings, slots
from activities.address import Route, href
from activities.lesson.course import lesson_address
from activities.scene import Button
from activities.visitor import Visitor
from engine.cards import Cards, cards
from engine.rules import Game, Rules
from lessons.standing import Done, standing
from words.message import Message, in_context
from words.voice import Deck

_WELCOME_CARDS = cards("AS TD KC QH JH")
_EMBLEMS = {Game.BEZIQUE: cards("QS JD"), Game.BELOTE: cards("KH QH"), Game.BELA: cards("JC 9C")}
_ABOUT = {
    Game.BEZIQUE: Message("For two. Win tricks to earn the right to lay down marriages, fours and the bezique itself."),
    Game.BELOTE: Message("For four, in pairs. France's favourite: choose trumps, then make good on your promise."),
    Game.BELA: Message(
        "For four, in pairs. Belote's stricter cousin from Bosnia and its neighbours, with runs to declare."
    ),
}


@dataclass(frozen=True)
class GameIntroduction:
    game: Game
    about: Message
    emblem: Cards
    deck: Deck


@dataclass(frozen=True)
class Milestone:
    title: Message
    note: Message
    href: str
    is_done: bool


@dataclass(frozen=True)
class HomePage:
    rules: Rules
    """Those of the game that the visitor is learning."""
    welcome_cards: Cards
    ways_in: tuple[Button, ...]
    games: tuple[GameIntroduction, ...]
    game_night: tuple[Milestone, ...]
    """What to do before playing at a real table."""


def home_page(game: Game, visitor: Visitor) -> HomePage:
    rules, done = visitor.rules(game), visitor.learner.steps_done()
    games = tuple(GameIntroduction(one, _ABOUT[one], _EMBLEMS[one], visitor.deck(one)) for one in Game)
    return HomePage(rules, _WELCOME_CARDS, _ways_in(rules, done, visitor), games, _game_night(rules, done, visitor))


def _ways_in(rules: Rules, done: Done, visitor: Visitor) -> tuple[Button, ...]:
    game, progress = rules.game, standing(rules, done)
    if visitor.load(slots.guided_match(game)).text:
        play_label = Message("Back to your game of {game}", game=game)
    else:
        play_label = Message("Deal me a game of {game}", game=game)
    play = Button(play_label, href=href(Route.PLAY, game=game), primary=progress.next is None)
    if progress.next is None:
        return (play,)
    if progress.started:
        label = Message("Continue: {title}", title=progress.next.title)
    else:
        label = Message("Play your first card")
    return Button(label, href=lesson_address(progress.next, rules, done).href, primary=True), play


def _game_night(rules: Rules, done: Done, visitor: Visitor) -> tuple[Milestone, ...]:
    game, lessons = rules.game, standing(rules, done, essential=True)
    return (
        Milestone(
            Message("The essential lessons"),
            in_context("lessons", "{done} of {total} done", done=lessons.done, total=lessons.total),
            lesson_address(lessons.next, rules, done).href if lessons.next else href(Route.LEARN, game=game),
            is_done=lessons.next is None,
        ),
        Milestone(
            Message("A round of drills"),
            Message("A few minutes"),
            href(Route.PRACTICE, game=game),
            is_done=visitor.get(settings.drilled(game)),
        ),
        Milestone(
            Message("One rehearsal"),
            Message("A deal with no help, then a verdict"),
            href(Route.PLAY, game=game, mode="rehearsal"),
            is_done=bool(visitor.learner.finished_games(game, "rehearsal", limit=1)),
        ),
    )
