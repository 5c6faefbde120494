"""The list of past games: each match, rehearsal and deal that was played out, with its result and its review."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from activities import slots
from activities.address import Address, Route, address, href
from activities.daily.attempt import DAILY, DEAL_OF_THE_DAY, daily_address, day_of_past_game
from activities.match.saved_match import LEARNER
from activities.match.sharing import review_href
from activities.played_deals import UNFINISHED, readable_match, running_match, unfinished_id
from activities.visitor import Visitor
from engine.board import Totals
from engine.match import Deal, Match
from engine.rules import Game, Rules
from engine.tricks import side_of
from words.message import Message, in_context
from words.seats import own_side_first, side_names

PAGE_LENGTH = 8
_LONE_DEALS = {"rehearsal": Message("Rehearsal"), "lesson": Message("Deal in a lesson"), DAILY: DEAL_OF_THE_DAY}
_TITLES = {**_LONE_DEALS, UNFINISHED: Message("Unfinished match")}


@dataclass(frozen=True)
class GameResult:
    lead: int
    """1 if the learner's side came out ahead, -1 if behind, and otherwise 0."""
    word: Message | None
    """None for a match that is not over."""
    score: Message


@dataclass(frozen=True)
class PastDeal:
    number: int
    result: GameResult
    review_href: str


@dataclass(frozen=True)
class PastGame:
    title: Message
    href: str
    """Empty for a match that was given up."""
    result: GameResult | None
    """None if its record cannot be read."""
    deals: tuple[PastDeal, ...]
    is_lone_deal: bool = False
    """It was never meant to be a match, so its deal's result is its own."""


@dataclass(frozen=True)
class PastGames:
    """One page of them, the newest first."""

    game: Game
    games: tuple[tuple[PastGame, date | None], ...]
    newer_href: str
    older_href: str


def past_games(visitor: Visitor, game: Game, at: str = "") -> PastGames:
    """`at` is the page's number. Anything else, or a page past the end, gives the first."""
    page = int(at) if at.isascii() and at.isdigit() and len(at) < 7 and int(at) else 1
    stored = visitor.learner.finished_games(game, limit=PAGE_LENGTH + 1, skip=(page - 1) * PAGE_LENGTH)
    if page > 1 and not stored:
        return past_games(visitor, game)
    running = running_match(visitor, game)
    running_id = unfinished_id(slots.guided_match(game), running) if running else None
    listed: list[tuple[PastGame, date | None]] = [
        (_past_game(game, one.id, one.mode, one.record), (one.at + visitor.utc_offset).date())
        for one in stored[:PAGE_LENGTH]
        if one.id != running_id
    ]
    if page == 1 and running and (in_progress := _in_progress(running)).deals:
        listed.insert(0, (in_progress, None))

    def page_href(number: int) -> str:
        return href(Route.PROGRESS, game=game, at=str(number))

    newer, older = page_href(page - 1) if page > 1 else "", page_href(page + 1) if stored[PAGE_LENGTH:] else ""
    return PastGames(game, tuple(listed), newer, older)


@lru_cache(maxsize=256)
def _past_game(game: Game, name: str, mode: str, record: str) -> PastGame:
    title, match = _TITLES.get(mode, Message("Match")), readable_match(record)
    opened = address(Route.PLAY, game=game, record=None if mode == UNFINISHED else name)
    if mode == DAILY and (day := day_of_past_game(name)):
        opened = daily_address(game, day)
    link = "" if mode == UNFINISHED else opened.href
    if not match:
        return PastGame(title, link, None, ())
    deals = _deals(match, opened)
    return PastGame(title, link, _match_result(match), deals, is_lone_deal=mode in _LONE_DEALS and len(deals) == 1)


@lru_cache(maxsize=64)
def _in_progress(match: Match) -> PastGame:
    played_at = address(Route.PLAY, game=match.rules.game)
    return PastGame(Message("Match in progress"), played_at.href, _match_result(match), _deals(match, played_at))


def _deals(match: Match, played_at: Address) -> tuple[PastDeal, ...]:
    """A deal in which everybody passed has nothing to show."""
    played = (deal for deal in match.deals if deal.over and deal.tricks)
    return tuple(
        PastDeal(number, _deal_result(deal), review_href(deal, played_at)) for number, deal in enumerate(played, 1)
    )


def _deal_result(deal: Deal) -> GameResult:
    ours, theirs = deal.gained[side_of(LEARNER)], deal.gained[1 - side_of(LEARNER)]
    lead = (ours > theirs) - (ours < theirs)
    words = in_context("a deal", "Level"), in_context("a deal", "Won"), in_context("a deal", "Lost")
    return GameResult(lead, words[lead], _score(deal.rules, deal.gained))


def _match_result(match: Match) -> GameResult:
    winner, score = match.deal.winner, _score(match.rules, match.deal.totals)
    if winner is None:
        return GameResult(0, None, score)
    if winner == side_of(LEARNER):
        return GameResult(1, in_context("a match", "Won"), score)
    return GameResult(-1, in_context("a match", "Lost"), score)


def _score(rules: Rules, points: Totals) -> Message:
    (us, them), (ours, theirs) = side_names(rules), own_side_first(points, LEARNER)
    return Message("{us} {ours} · {them} {theirs}", us=us, ours=ours, them=them, theirs=theirs)
