"""The deals of matches that are not over. They are kept among the past games, even if the match is given up."""

from functools import lru_cache

from activities import slots
from activities.slots import SlotKey, fingerprint
from activities.visitor import Visitor
from engine.cards import MalformedError
from engine.match import Match
from engine.record import read_record, write_record
from engine.rules import Game

UNFINISHED = "unfinished"
"""The mode of such a past game."""


def file_finished_deals(visitor: Visitor, slot: SlotKey, match: Match) -> None:
    """Call it when a deal of the match in `slot` has ended, or its end has been taken back."""
    name, finished = unfinished_id(slot, match), tuple(deal for deal in match.deals if deal.over)
    if match.deal.winner is None and any(deal.tricks for deal in finished):
        visitor.learner.replace_game(name, match.rules.game, UNFINISHED, write_record(Match(finished)))
    else:
        visitor.learner.remove_game(name)


def unfinished_id(slot: SlotKey, match: Match) -> str:
    return fingerprint(UNFINISHED + slot + write_record(Match((match.deals[0].restarted(),))))


def running_match(visitor: Visitor, game: Game) -> Match | None:
    """The visitor's own guided match, unless it is over or cannot be read."""
    match = readable_match(visitor.load(slots.guided_match(game)).text)
    return match if match and match.deal.winner is None else None


@lru_cache(maxsize=64)
def readable_match(record: str) -> Match | None:
    """A stored record can come from an edited import."""
    try:
        return read_record(record) if record else None
    except MalformedError:
        return None
