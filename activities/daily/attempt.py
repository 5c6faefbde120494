"""A learner's one attempt at a day's deal, as it is saved."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from activities import slots
from activities.address import Address, Route, address
from activities.daily.deal import BOTS, DailyDeal
from activities.match.saved_match import Bots, SavedMatch
from activities.played_deals import readable_match
from activities.visitor import Visitor
from engine.match import Match
from engine.record import write_record
from engine.rules import Game
from words.message import Message

DAILY = "daily"
"""The `mode` of its address, and of its entry among the past games."""
DEAL_OF_THE_DAY = Message("Deal of the day")


@dataclass(frozen=True, kw_only=True)
class DailyAttempt(SavedMatch):
    """Nothing is written before the learner's first move. Once over, it is a past game whose id is the slot's name."""

    day: date

    @property
    def daily(self) -> DailyDeal:
        return DailyDeal(self.day, self.match.rules, self.deal.layout)

    @property
    def bots(self) -> Bots:
        return BOTS

    def written(self) -> SavedMatch:
        after = super().written()
        if after.deal.over:
            after.file_as_finished()
        return after

    def file_as_finished(self) -> None:
        """A result that is there already, from an import, was the first."""
        if not self.visitor.learner.finished_game(self.slot):
            self.visitor.learner.replace_game(self.slot, self.game, DAILY, write_record(self.match))


def saved_attempt(visitor: Visitor, game: Game, day: date) -> tuple[Match | None, int]:
    """The deal as far as the visitor has played it, if it can be read, and its slot's revision."""
    slot = slots.daily_deal(game, day)
    (text, revision), finished = visitor.load(slot), visitor.learner.finished_game(slot)
    matches = map(readable_match, (finished.record if finished else "", text))
    return next((one for one in matches if one and one.rules.game is game and len(one.deals) == 1), None), revision


def daily_address(game: Game, day: date | None = None) -> Address:
    """With no day, it is today's whenever it is opened."""
    return address(Route.PLAY, game=game, mode=DAILY, day=day)


def day_of_past_game(game_id: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(game_id.rpartition(".")[2])
    return None
