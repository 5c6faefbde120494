"""What can be wrong with a card beside a better one in Bezique. Each module has its wording beside it."""

from collections.abc import Iterator

from coach.bezique.faults import ending_wording, stock_wording
from coach.bezique.faults.ending import faults_in_the_ending
from coach.bezique.faults.stock import faults_while_drawing
from coach.bezique.knowledge import BeziqueKnowledge
from coach.faults import Fault
from engine.cards import Card

FAULTS = stock_wording.FAULTS | ending_wording.FAULTS


def faults(known: BeziqueKnowledge, card: Card, better: Card) -> Iterator[Fault]:
    """All that is wrong with `card` beside `better`, the most telling first."""
    return (faults_while_drawing if known.view.stock else faults_in_the_ending)(known, card, better)
