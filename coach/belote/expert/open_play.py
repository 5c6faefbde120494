"""How a deal of Belote or bela ends when its cards are played perfectly, with every hand open."""

import numpy as np

from coach.belote.expert.cards import with_sweeps
from coach.belote.expert.scores import scores
from coach.solver.belote_search import search_worlds
from coach.solver.encoding import Encoding
from engine.belote.deal import BeloteDeal
from engine.tricks import side_of


def perfect_lead(deal: BeloteDeal, seat: int) -> float:
    """The lead of the seat's side on the deal's score. A card must be due."""
    assert deal.trump and deal.taker is not None
    code, view = Encoding(deal.rules, deal.trump), deal.view(seat)
    seats = (deal.after(deal.first, step) for step in range(deal.rules.players))
    world = np.array([[code.mask((*deal.hands[one], *deal.played_by(one))) for one in seats]], np.int64)
    legal = code.bits(sorted(deal.view(deal.turn).position.legal, key=code.bit.__getitem__))
    solved = with_sweeps(view, search_worlds(world, code.rules, code.bits(deal.plays), legal, 0))
    (leads,) = scores(view, code, deal.taker, world, solved)[0]
    return float(leads.max() if side_of(deal.turn) == side_of(seat) else leads.min())
