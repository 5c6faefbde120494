"""How cleanly the learner plays a guided deal. It feeds their schedule, and the guide fades by it."""

from activities import settings
from activities.evidence import note_finished_deal, note_illegal_card
from activities.slots import fingerprint
from activities.visitor import Visitor
from engine.cards import Card, codes
from engine.match import Deal


def note_refused_card(visitor: Visitor, deal: Deal, card: Card) -> None:
    note_illegal_card(visitor, deal, card)
    note_slip(visitor, deal)


def note_slip(visitor: Visitor, deal: Deal) -> None:
    if not _has_slipped(visitor, deal):
        visitor.set(settings.slipped_in(deal.rules.game), _name_of(deal))


def note_ending(visitor: Visitor, deal: Deal) -> None:
    if deal.tricks:
        note_finished_deal(visitor, deal, clean=not _has_slipped(visitor, deal))


def _has_slipped(visitor: Visitor, deal: Deal) -> bool:
    return visitor.get(settings.slipped_in(deal.rules.game)) == _name_of(deal)


def _name_of(deal: Deal) -> str:
    return fingerprint("/".join(map(codes, deal.layout.hands)))
