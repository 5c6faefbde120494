"""A deal or a position as a link, and a match as a record to take away. Each of them holds every hand."""

from dataclasses import dataclass
from urllib.parse import quote

from activities import slots
from activities.address import Address, Route, address, href
from activities.deal_codes import deal_code, score_text
from activities.match.saved_match import Mode
from activities.slots import fingerprint
from activities.visitor import Visitor
from engine.cards import MalformedError
from engine.match import Deal, Match
from engine.record import read_record, write_record
from words.message import Message

_LONGEST_NAME = 200

REPLAY = "replay"
"""The `mode` that opens the learner's play from a finished game. Without it, the game opens as it ended."""


@dataclass(frozen=True)
class ShareOffer:
    deal_href: str
    position_href: str
    board_href: str
    record: str
    file_name: str

    @property
    def file_href(self) -> str:
        return f"data:text/plain;charset=utf-8,{quote(self.record)}"


def share_offer(match: Match, played_at: Address) -> ShareOffer:
    deal = match.deal
    links = deal_href(deal, 0), deal_href(deal), review_href(deal, played_at)
    return ShareOffer(*links, write_record(match), f"{match.rules.game}-record.txt")


def deal_href(deal: Deal, moves: int | None = None) -> str:
    """A link to the deal after its first `moves`, by default all."""
    return href(Route.PLAY, game=deal.rules.game, deal=deal_code(deal, moves))


def review_href(deal: Deal, played_at: Address) -> str:
    """The match's address is kept, so that the review can lead back to a shared game too."""
    return played_at.changed(
        game=deal.rules.game, review=deal_code(deal), score=score_text(deal), view=None, at=None
    ).href


def deals_to_review(at: Address, visitor: Visitor) -> tuple[Deal, tuple[str, ...]]:
    """The deal that an address opens on the board, and the address of each deal if its record has several.

    Raises MalformedError.
    """
    if deal := at.review:
        return deal, ()
    match = at.deal or named_record(at.record or "", visitor)[0]
    played = [deal for deal in match.deals if deal.moves] or [match.deal]
    return played[-1], tuple(review_href(deal, at) for deal in played) if len(played) > 1 else ()


def keep_pasted_record(text: str, visitor: Visitor) -> Address:
    """Save a record that the visitor has pasted, and give the address that opens it. Raises MalformedError."""
    match = read_record(text)
    record = write_record(match)
    visitor.save(slots.pasted_record(fingerprint(record)), record, 0, disposable=True)
    return address(Route.PLAY, game=match.rules.game, record=fingerprint(record))


def named_record(name: str, visitor: Visitor) -> tuple[Match, Mode]:
    """One of the visitor's past games or pasted records, and how it was played. Raises MalformedError."""
    if name.isprintable() and 0 < len(name) <= _LONGEST_NAME:
        if past := visitor.learner.finished_game(name):
            return read_record(past.record), "rehearsal" if past.mode == "rehearsal" else "guided"
        if name.isalnum() and (text := visitor.load(slots.pasted_record(name)).text):
            return read_record(text), "guided"
    raise MalformedError(
        Message(
            "This address names a record that was opened in another browser, or is no longer kept. "
            "Ask for the record itself."
        )
    )
