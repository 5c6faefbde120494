"""A challenge: somebody's play of a day's deal, as the code of a link. It holds no score, so none can be made up."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from activities.daily.deal import SHUFFLES, DailyDeal, bot_action, shuffle_of
from activities.match.saved_match import LEARNER
from engine.actions import parse_action
from engine.cards import MalformedError
from engine.match import Deal, history
from engine.packing import DAMAGED_LINK, pack_in_letters, unpack_letters
from engine.reasons import IllegalError
from engine.rules import parse_rules, rules_text

_VERSION = "1"


@dataclass(frozen=True)
class Challenge:
    daily: DailyDeal
    deal: Deal
    """It is over."""
    has_the_same_bots: bool
    """False if they would answer otherwise now, since the link is from another release or was made by hand."""


@lru_cache(maxsize=256)
def challenge_code(daily: DailyDeal, played: Deal) -> str | None:
    """None if the cards are not the day's. The bots' moves are in it too, so that it outlasts a change to them."""
    if (shuffle := daily.shuffle) is None:
        return None
    return pack_in_letters(f"{_VERSION}/{daily.day}/{shuffle}/{rules_text(daily.rules)}/{played.moves_text}")


@lru_cache(maxsize=256)
def read_challenge(code: str) -> Challenge:
    """Replay the code's deal through the engine. Raises MalformedError unless it is a whole and legal one."""
    text = unpack_letters(code)
    try:
        version, day_text, shuffle, named_rules, moves = text.split("/")
        day, rules = date.fromisoformat(day_text), parse_rules(named_rules)
        daily = DailyDeal(day, rules, shuffle_of(rules.game, day, SHUFFLES.index(int(shuffle))))
        deal = daily.start
        for word in moves.split():
            deal = deal.apply(parse_action(word))
    except (ValueError, MalformedError, IllegalError):
        raise MalformedError(DAMAGED_LINK) from None
    if version != _VERSION or not deal.over:
        raise MalformedError(DAMAGED_LINK)
    return Challenge(daily, deal, _bots_answer_alike(deal))


def _bots_answer_alike(deal: Deal) -> bool:
    turns = zip(history(deal), deal.moves, strict=False)
    return all(seat == LEARNER or action == bot_action(before.view(seat)) for before, (seat, action) in turns)
