"""What each action is worth to a player who sees every hand. Only the analysis of a deal asks this."""

from dataclasses import replace

from coach.advice import Level, choose
from coach.values import ActionValue, Figures, lead_so_far, margin_for
from engine.actions import Action
from engine.belote.deal import BeloteDeal
from engine.bezique.deal import BeziqueDeal
from engine.board import Phase, put
from engine.match import Deal, forced_action
from engine.tricks import side_of


def open_figures(deal: Deal, budget: float) -> Figures:
    """For the seat to act. It loads the solver if that is not yet loaded.

    Cards are played perfectly, and any calls still to come are steady's. In Bezique the stock stays hidden, so while
    it lasts the figures are averages over its orders.
    """
    if isinstance(deal, BeziqueDeal):
        values = _with_the_other_hand_seen(deal, budget)
    else:
        values = tuple(ActionValue(action, _lead_after(deal, action)) for action in deal.view(deal.turn).actions())
    return Figures(tuple(sorted(values, key=lambda value: -value.points)), margin_for(deal))


def _with_the_other_hand_seen(deal: BeziqueDeal, budget: float) -> tuple[ActionValue, ...]:
    from coach.bezique.expert import weigh

    view, other = deal.view(deal.turn), deal.after(deal.turn)
    return weigh(replace(view, seen=put(view.seen, other, deal.hands[other])), budget=budget)


def _lead_after(deal: BeloteDeal, action: Action) -> float:
    from coach.belote.expert.open_play import perfect_lead

    seat, after = deal.turn, deal.apply(action)
    while not after.over and after.phase is not Phase.PLAY:
        view = after.view(after.turn)
        after = after.apply(forced_action(view) or choose(view, Level.STEADY, 0))
    return lead_so_far(after, side_of(seat)) if after.over else perfect_lead(after, seat)
