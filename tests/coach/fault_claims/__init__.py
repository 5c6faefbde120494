"""What the sentences of each fault assert, put to the real hands and the engine. The files follow the coach's own.

A claim covers all that a sentence says about the cards. Whether the play is wise is the search's to judge.
"""

from . import (
    belote_deal,
    belote_replies,
    belote_suit_leads,
    belote_sweep,
    belote_trump_leads,
    bezique_ending,
    bezique_stock,
)

CLAIMS = {
    "belote": belote_deal.claim
    | belote_sweep.claim
    | belote_replies.claim
    | belote_suit_leads.claim
    | belote_trump_leads.claim,
    "bezique": bezique_stock.claim | bezique_ending.claim,
}
