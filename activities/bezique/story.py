"""How a finished deal of Bezique came out, for one seat."""

from engine.bezique.deal import BeziqueDeal
from words.message import Message, sentences
from words.seats import own_side_first


def story(deal: BeziqueDeal, seat: int) -> Message:
    ours, theirs = own_side_first(deal.gained, seat)
    melds = [(meld, holder) for holder, melds in enumerate(deal.melds) for meld in melds]
    best = None
    if melds:
        meld, holder = max(melds, key=lambda one: (one[0].points, one[1] == seat))
        best = (
            Message("The best meld was yours: {meld:a}.")
            if holder == seat
            else Message("The best meld was your opponent's: {meld:a}.")
        )
        best = best.filled(meld=meld.kind)
    gains = Message("You scored {ours} in this deal, and your opponent {theirs}.", ours=ours, theirs=theirs)
    if deal.winner is not None:
        return sentences(gains if any(deal.before) else None, best)
    if ours == theirs:
        verdict = Message("**The deal is level.**")
    else:
        verdict = (
            Message("**This deal was yours.**") if ours > theirs else Message("**This deal was your opponent's.**")
        )
    return sentences(verdict, gains, best)
