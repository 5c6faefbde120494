"""Sentences about a meld, a seven, a bare draw or a silence that was not the best."""

from coach.consequences import cost_of_claim, match_swing, meld_put_at_risk
from coach.contrast import greatest_stake
from coach.values import Figures
from engine.actions import Action, Declare, Meld, Seven
from engine.match import View
from words.message import Message, counted, sentences


def claim_criticism(view: View, figures: Figures, action: Action) -> Message:
    """It does not name the best choice."""
    if isinstance(action, Declare):
        return counted(
            "You had {count} point to claim here, and never scored it.",
            "You had {count} points to claim here, and never scored them.",
            count=round(figures.loss(action)),
        )
    return sentences(
        _fault(view, action, figures.best.action),
        meld_put_at_risk(figures, action, greatest_stake(view, figures, action)) if isinstance(action, Meld) else None,
        match_swing(figures, action) or cost_of_claim(figures, action),
    )


def _fault(view: View, action: Action, best: Action) -> Message | None:
    points = {meld.cards: meld.points for meld in view.available}
    match action, best:
        case Meld(chosen), Meld(better) if set(better) < set(chosen):
            return Message("A smaller meld lies inside {cards}, and it can score only if it comes first.", cards=chosen)
        case Meld(chosen), Meld(better) if points.get(better, 0) > points.get(chosen, 0):
            return Message("A bigger meld was ready, and you may not win another trick in time for it.")
        case Meld(), Meld():
            return Message("The order of your melds matters here.")
        case Meld(), Seven():
            return Message("Under these rules a trick scores a meld or the seven, and here the seven cannot wait.")
        case Seven(), Meld():
            return Message("A meld was ready, and scoring the seven first lets this trick's meld go.")
        case _, Meld():
            return Message("This trick gave you the right to meld, and a meld was ready.")
        case _, Seven():
            return Message("This trick gave you the right to score the seven of trumps.")
    return None
