"""The match and the deal so far: at the side of a wide table, and a tap away on any screen."""

from activities.address import Address
from activities.blocks import Heading, Paragraph, SheetRow
from activities.match.saved_match import LEARNER
from activities.match.sharing import review_href
from activities.scene import Block
from activities.summary import match_sheet, points_pending, running_sheet
from activities.trick_list import played_tricks
from engine.match import Deal, Match, View
from words.message import Link, Message

_TRICKS_AT_THE_SIDE = 8
_DEALS_AT_THE_SIDE = 4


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
    left_out = max(len(view.tricks) - latest, 0) if latest else 0
    listed = played_tricks(view.rules, view.trump, view.tricks[left_out:], viewer=view.seat, first_number=left_out + 1)
    return (listed,) if view.tricks else ()


def _deal_label(number: int, deal: Deal, review: str = "") -> Message:
    if not deal.rules.has_target:
        number = deal.scored_before + 1
    if not deal.tricks:
        return Message("Deal {number}: passed", number=number)
    if review:
        return Message("<review>Review deal {number}</review>", review=Link(review), number=number)
    return Message("Deal {number}", number=number)
