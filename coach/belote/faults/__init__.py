"""What can be wrong with a card beside a better one in Belote and bela. Each module has its wording beside it."""

from collections.abc import Iterator

from coach.belote.faults import deal_wording, reply_wording, suit_lead_wording, sweep_wording, trump_lead_wording
from coach.belote.faults.deal import early_faults_for_the_last_trick, faults_for_the_deal
from coach.belote.faults.trick import faults_in_the_trick
from coach.belote.knowledge import BeloteKnowledge
from coach.faults import Fault
from engine.cards import Card

FAULTS = (
    deal_wording.FAULTS
    | sweep_wording.FAULTS
    | reply_wording.FAULTS
    | suit_lead_wording.FAULTS
    | trump_lead_wording.FAULTS
)


def faults(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    """All that is wrong with `card` beside `better`, the most telling first."""
    yield from faults_for_the_deal(known, card, better)
    yield from faults_in_the_trick(known, card, better)
    yield from early_faults_for_the_last_trick(known, card, better)
