"""The coach's word on one move of the board."""

from activities.review import wording
from activities.scene import Feedback, Tone
from coach.advice import motive_for, reason_for
from coach.review import KeyMoment, MomentKind, Review
from coach.review.wording import criticism, why_by_figures
from coach.values import Figures
from engine.actions import Action, Play, cards_of
from engine.match import Deal
from words.message import Message, sentences

_VERDICTS: dict[MomentKind, tuple[Message, Tone]] = {
    MomentKind.MISTAKE: (Message("**Mistake.**"), "bad"),
    MomentKind.FIND: (Message("**A strong card: {card}.**"), "good"),
    MomentKind.UNLUCKY: (Message("**Right, but unlucky.**"), "hint"),
}


def remark(
    before: Deal, action: Action, figures: Figures | None, moment: KeyMoment | None, review: Review
) -> Feedback | None:
    """None if there is nothing to add to what happened."""
    view = before.view(before.turn)
    if moment:
        verdict, tone = _VERDICTS[moment.kind]
        return Feedback(sentences(verdict.filled(card=cards_of(action)), moment.story), tone)
    if view.seat != review.seat:
        is_explained = motive_for(view, action, review.signals) and not (figures and figures.is_worse(action))
        if figures and isinstance(action, Play) and not is_explained:
            return Feedback(why_by_figures(view, figures, action))
        return Feedback(reason_for(view, action, review.signals)) if figures else None
    if not figures:
        return None
    if figures.is_near(action):
        return Feedback(wording.nothing_better(view, action), "good")
    better = Message("The coach's choice: {choice}.", choice=wording.action_label(figures.best.action))
    return Feedback(sentences(Message("**Not the best.**"), criticism(view, figures, action), better), "hint")
