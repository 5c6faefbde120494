"""The match and the deal so far: at the side of a wide table, and a tap away on any screen."""

from dataclasses import dataclass
from functools import lru_cache

from activities.address import Address
from activities.blocks import Heading, Paragraph, SheetRow
from activities.match.saved_match import LEARNER
from activities.match.sharing import review_href
from activities.scene import Block
from activities.summary import match_sheet, points_pending, running_sheet
from engine.cards import Cards, Suit
from engine.match import Deal, Match, View
from engine.rules import Rules
from engine.tricks import Trick, side_of, worth_with_bonus
from words.message import Link, Message, bold
from words.seats import seat_names

_TRICKS_AT_THE_SIDE = 8
_DEALS_AT_THE_SIDE = 4


@dataclass(frozen=True)
class TrickLine(Block):
    number: int
    cards: Cards
    """In the order of play."""
    winner: Message
    points: int


@dataclass(frozen=True)
class TrickList(Block):
    lines: tuple[TrickLine, ...]


def side_column(match: Match) -> tuple[Block, ...]:
    """It is sent with every move, so it is short, and has no links."""
    tricks = latest_tricks(match.deal.view(LEARNER))
    if match.deal.over:
        return tricks
    finished = [*enumerate(match.deals[:-1], 1)]
    rows = [SheetRow(_deal_label(number, deal), deal.gained) for number, deal in finished[-_DEALS_AT_THE_SIDE:]]
    if len(finished) > _DEALS_AT_THE_SIDE:
        rows.insert(0, SheetRow(Message("Earlier deals"), match.deals[-1 - _DEALS_AT_THE_SIDE].before))
    return match_sheet(match.deal, rows, LEARNER), *tricks


def latest_tricks(view: View) -> tuple[Block, ...]:
    return trick_list(view, _TRICKS_AT_THE_SIDE)


def whole_match(match: Match, played_at: Address) -> tuple[Block, ...]:
    """Each finished deal with the way to its review, and what the deal in play has brought."""
    rows = [
        SheetRow(_deal_label(number, deal, review_href(deal, played_at)), deal.gained)
        for number, deal in enumerate(match.deals, 1)
        if deal.over
    ]
    pending = points_pending(match.deal, LEARNER)
    blocks = Heading(Message("The match")), running_sheet(match.deal, rows, LEARNER)
    return (*blocks, Paragraph(pending)) if pending else blocks


def trick_list(view: View, latest: int | None = None) -> tuple[Block, ...]:
    """Nothing before the first trick is finished."""
    numbered = [*enumerate(view.tricks, 1)][-latest if latest else 0 :]
    lines = tuple(_trick_line(view.rules, view.trump, view.seat, number, trick) for number, trick in numbered)
    return (TrickList(lines),) if lines else ()


@lru_cache(maxsize=1024)
def _trick_line(rules: Rules, trump: Suit | None, viewer: int, number: int, trick: Trick) -> TrickLine:
    name = seat_names(rules, viewer)[trick.winner]
    winner = bold(name) if side_of(trick.winner) == side_of(viewer) else name
    return TrickLine(number, trick.cards, winner, worth_with_bonus(rules, trump, trick, number))


def _deal_label(number: int, deal: Deal, review: str = "") -> Message:
    if not deal.rules.has_target:
        number = deal.scored_before + 1
    if not deal.tricks:
        return Message("Deal {number}: passed", number=number)
    if review:
        return Message("<review>Review deal {number}</review>", review=Link(review), number=number)
    return Message("Deal {number}", number=number)
