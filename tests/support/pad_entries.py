"""Score pads, filled with entries."""

from engine.bezique.melds import MeldKind
from engine.pad.entries import Marked
from engine.pad.match import Pad, Written
from engine.rules import parse_rules


def pad_of(rules, *entries):
    pad = Pad("match", parse_rules(rules))
    for number, entry in enumerate(entries):
        pad = pad.add(Written(str(number), entry))
    return pad


BEZIQUE, DOUBLE = Marked(0, MeldKind.BEZIQUE), Marked(0, MeldKind.DOUBLE_BEZIQUE)
