"""Which matches belong to this evening. It is told by the pauses, so neither midnight nor a time zone matters."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from engine.board import Totals
from engine.pad.entries import Ended
from engine.pad.match import Pad

LONGEST_PAUSE = timedelta(hours=6)


def this_evening(matches: Sequence[Pad], now: datetime) -> list[Pad]:
    """Those that have been played since the last long pause."""
    began = now
    for time in sorted((time for pad in matches for time in _times_of_play(pad)), reverse=True):
        if began - time > LONGEST_PAUSE:
            break
        began = min(began, time)
    return [pad for pad in matches if any(time >= began for time in _times_of_play(pad))]


def matches_won(matches: Sequence[Pad]) -> Totals:
    winners = [pad.standing.winner for pad in matches]
    return winners.count(0), winners.count(1)


def _times_of_play(pad: Pad) -> list[datetime]:
    """To end last week's match is not to play it tonight."""
    return [line.at for line in pad.lines if line.at and not isinstance(line.entry, Ended)]
