"""The expert's play of a day's deal, from the learner's seat. A process works it out once, behind the pages."""

import logging
import threading
from dataclasses import dataclass
from functools import lru_cache
from time import monotonic

from activities.daily.deal import BOTS, DailyDeal, played_by
from activities.match.saved_match import seed_of
from coach.advice import Level, choose
from coach.searcher import Search, Searcher
from coach.values import Figures
from engine.match import Deal

log = logging.getLogger("atout")

_PAUSE_AFTER_FAILURE = 30
"""In seconds."""
_ASKING = threading.Lock()
_PLAYING = threading.Lock()
"""One deal is played at a time, so that all of them together keep only one search in the queue."""


class _InFull(Searcher):
    """Another searcher, made to give every search its whole budget, however long that takes."""

    def __init__(self, searcher: Searcher) -> None:
        super().__init__()
        self._searcher = searcher

    def ready(self) -> bool:
        return True

    def run(self, search: Search, budget: float = 1.0) -> Figures:
        return self._searcher.run_in_full(search, budget)


@dataclass
class _Work:
    deal: Deal | None = None
    is_under_way: bool = False
    not_before: float = 0


def ask_the_expert(daily: DailyDeal, searcher: Searcher) -> None:
    """Set the expert to play the deal, unless that is done or under way. It returns at once."""
    with _ASKING:
        work = _work_on(daily)
        if work.deal or work.is_under_way or monotonic() < work.not_before:
            return
        work.is_under_way = True
    threading.Thread(target=_play, args=(work, daily, searcher), name="deal of the day", daemon=True).start()


def experts_deal(daily: DailyDeal) -> Deal | None:
    """None until the expert has been asked, and has finished."""
    with _ASKING:
        return _work_on(daily).deal


def played_by_the_expert(daily: DailyDeal, searcher: Searcher) -> Deal:
    """It takes seconds, and is the same under any load. Raises TimeoutError if the searcher does not answer."""
    in_full = _InFull(searcher)
    return played_by(lambda view: choose(view, Level.EXPERT, seed_of(view), in_full, BOTS.signals), daily.start)


@lru_cache(maxsize=512)
def _work_on(daily: DailyDeal) -> _Work:
    return _Work()


def _play(work: _Work, daily: DailyDeal, searcher: Searcher) -> None:
    try:
        with _PLAYING:
            work.deal = played_by_the_expert(daily, searcher)
    except Exception:
        log.exception("The expert could not play the deal of the day")
        work.not_before = monotonic() + _PAUSE_AFTER_FAILURE
    finally:
        work.is_under_way = False
