"""What a learner means by the cards that they pick out in a rehearsal. A claim that can be true is taken as true."""

from itertools import combinations

from engine.actions import Action, Meld, Seven
from engine.cards import Cards, without
from engine.match import Deal, View


def declarations_meant(view: View, chosen: Cards) -> tuple[Cards, ...]:
    """The hand's declarations that exactly these cards make, or else the cards as one group."""
    held = [one.cards for one in view.declarations]
    for count in range(2, len(held) + 1):
        for groups in combinations(held, count):
            if {card for group in groups for card in group} == set(chosen):
                return groups
    return (chosen,)


def scores_meant(deal: Deal, chosen: Cards) -> tuple[Action, ...]:
    """A seven, a meld, or both in their proper order, for the seat to act. Only a lone action can be illegal."""
    view = deal.view(deal.turn)
    if len(chosen) == 1:
        return (Seven(chosen[0]),)
    for card in chosen:
        meld, seven = Meld(without(chosen, card)), Seven(card)
        if not view.refusal(meld) and not deal.apply(meld).view(view.seat).refusal(seven):
            return meld, seven
    return (Meld(chosen),)
