"""What the keeper and the followers of a pad all see: the totals, the tally, the result and the lines."""

from dataclasses import dataclass
from datetime import datetime

from activities.pad.lines import PadLine, pad_lines
from engine.board import Totals
from engine.pad.book import PadBook
from engine.pad.entries import PadOutcome, PadStanding
from engine.pad.match import Pad
from words.message import Message, counted
from words.pad import THEY_ON_THE_PAD, WE_ON_THE_PAD, PadNames
from words.reasons import deal_count
from words.seats import YOU

# A typed name may be of any number or gender, so only these are ever the subject of a verb.
_WINS = {
    WE_ON_THE_PAD: Message("We win the match"),
    THEY_ON_THE_PAD: Message("They win the match"),
    YOU: Message("You win the match"),
}


@dataclass(frozen=True)
class MatchResult:
    heading: Message
    how: Message


@dataclass(frozen=True)
class PadOverview:
    goal: Message
    sides: tuple[Message, ...]
    standing: PadStanding
    tally: Totals | None
    """The matches that each side has won this evening, once there are any."""
    deal: Message
    dealer: Message
    result: MatchResult | None
    lines: tuple[PadLine, ...]


def overview_of(book: PadBook, names: PadNames, now: datetime, correcting: str = "") -> PadOverview:
    """`correcting` is the id of the line whose correction is open."""
    pad, tally = book.pad, book.tally(now)
    rules, standing = pad.rules, pad.standing
    if rules.has_target:
        goal = Message("Target {points}", points=rules.target)
        deal = Message("Deal {number}", number=pad.deal_number(standing))
    else:
        goal = counted("{count} deal", "{count} deals", count=rules.deals)
        deal = deal_count(rules, standing.scored)
    return PadOverview(
        goal,
        names.sides,
        standing,
        tally if any(tally) else None,
        deal,
        dealer=names.players[pad.dealer],
        result=_result(pad, names) if standing.over else None,
        lines=pad_lines(pad, names, correcting),
    )


def _result(pad: Pad, names: PadNames) -> MatchResult:
    winner, totals = pad.standing.winner, pad.standing.totals
    if winner is None:
        return MatchResult(Message("The match is drawn"), Message("Both totals are {points}.", points=totals[0]))
    heading = _WINS.get(names.sides[winner], Message("Match winner: {side}", side=names.sides[winner]))
    winning, losing = totals[winner], totals[1 - winner]
    last = next(row.outcome for row in pad.rows if row.after.over)
    if last is PadOutcome.BELOT:
        how = Message("Belot: all eight cards of one suit win at once, whatever the totals.")
    elif winning <= losing:
        how = Message("The table agreed on the winner, whatever the totals.")
    elif last is PadOutcome.ENDED or not pad.rules.has_target:
        how = _after_deals(pad.standing.scored).filled(winning=winning, losing=losing)
    else:
        how = Message("{winning} to {losing}.", winning=winning, losing=losing)
    return MatchResult(heading, how)


def _after_deals(count: int) -> Message:
    if not count:
        return Message("{winning} to {losing}.")
    return counted(
        "{winning} to {losing} after {count} deal.", "{winning} to {losing} after {count} deals.", count=count
    )
