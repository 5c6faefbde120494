"""Card play by the rules of thumb that the course teaches.

Here and in `leads.py` and `replies.py`, each function yields the motives that hold, most pressing first. A bot follows
the first. The later ones serve to name a reason for a card that somebody else chose. Costs and values are rough, and
in points.
"""

from collections.abc import Iterator

from coach.belote.card_play import card_motive
from coach.belote.knowledge import BeloteKnowledge
from coach.belote.leads import lead_motives
from coach.belote.replies import reply_motives
from coach.motives import Motive


def motives(known: BeloteKnowledge) -> Iterator[Motive]:
    view = known.view
    legal = view.position.legal
    if len(legal) == 1:
        yield card_motive(known, "last-card" if len(view.hand) == 1 else "only-card", legal[0])
    elif view.trick.cards:
        yield from reply_motives(known, legal)
    else:
        yield from lead_motives(known)
