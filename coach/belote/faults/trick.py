"""The faults that a card may have in any trick, however the deal stands."""

from collections.abc import Iterator

from coach.belote.faults.replies import faults_of_reply
from coach.belote.faults.suit_leads import faults_of_suit_lead
from coach.belote.faults.trump_leads import faults_of_trump_lead
from coach.belote.knowledge import BeloteKnowledge
from coach.faults import Fault
from engine.cards import Card


def faults_in_the_trick(known: BeloteKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    if known.view.trick.cards:
        yield from faults_of_reply(known, card, better)
    else:
        yield from faults_of_trump_lead(known, card, better)
        yield from faults_of_suit_lead(known, card, better)
