"""The words for an action that has been chosen: by contrast with the tempting one, or else by its rule of thumb."""

from dataclasses import dataclass, replace

from coach.adviser import Adviser, adviser_for, ideas_for
from coach.belote.score_bidding import ENOUGH
from coach.consequences import (
    consequence,
    consequence_avoided,
    consequence_of_fault,
    cost_avoided,
    cost_of_call,
    cost_of_card,
    cost_of_claim,
    match_swing,
    meld_put_at_risk,
)
from coach.contrast import contrast, greatest_stake, holds_for, telling_motive
from coach.faults import Contrast
from coach.ideas import IdeaId
from coach.motives import Motive, Rationale, first_for
from coach.signals import Signals
from coach.values import Figures, same_choice
from coach.wording import (
    BEST_FOR_THE_MATCH,
    HARD_ONE,
    NEAR_THE_END,
    NO_RULE_OF_THUMB,
    OTHER_HAND_IS_KNOWN,
    PICTURE_THE_CARDS,
)
from engine.actions import Action, Draw, Meld, Pass, Play, Seven, Take, cards_of
from engine.board import Phase
from engine.match import View
from engine.tricks import side_of
from words.message import Message, sentences
from words.reasons import say

MATCH_SCORE: IdeaId = "match-score"
"""A family whose search gives the chance of winning the match must have this idea."""


@dataclass(frozen=True)
class Advice:
    """Three steps, each giving away more than the last."""

    notice: Message
    principle: Message
    why: Message
    """The action, with its reason."""
    action: Action
    idea: IdeaId = ""
    """What tells the action from its alternative. Empty if that is only figures, or that the card is cheap."""
    rather_than: Action | None = None
    """The alternative, if the search found one that is tempting and worse."""
    reason: str = ""
    """The id of the fault or the motive that tells the two apart."""
    unchecked: bool = False
    """There was a choice to search, and the searcher was not ready or had no room."""
    why_needs_notice: bool = True

    @property
    def answer(self) -> Message:
        """The action and its reason, for a learner who has not read the first two steps."""
        return sentences(self.notice, self.why) if self.why_needs_notice else self.why


def by_rule_of_thumb(view: View, action: Action, signals: Signals) -> Advice:
    """Advice that no search has set against an alternative."""
    adviser = adviser_for(view, signals)
    motives = [*adviser.motives()]
    motive = first_for(action, motives) or Motive("guess", action)
    others = [other for other in view.actions() if not same_choice(other, action)]
    is_telling = not all(holds_for(adviser, motive, other, motives) for other in others)
    idea = adviser.wording[motive.id].idea if is_telling else ""
    advice = _advice(full_rationale(view, motive, signals), action, idea)
    return replace(advice, why_needs_notice=_forcing_duty(view, action) is None)


def by_contrast(view: View, figures: Figures, taught: Action, tried: Action | None = None) -> Advice:
    """The advised action of the figures, with what is true of it and not of a worse one.

    That is the one that was `tried`, if it is worse, and otherwise the most tempting. After a right card, that
    is spoken of in the conditional.
    """
    adviser, best = adviser_for(view, figures.signals), figures.best.action
    motives = [*adviser.motives(figures.chances)]
    motive = first_for(best, motives)
    rival = tried if tried and not figures.is_near(tried) else _tempting(figures, taught, motives)
    if rival and figures.risks_only_match(rival):
        return _for_the_match(view, adviser, figures, rival)
    if not isinstance(best, Play):
        assert motive, "Every call and every claim has a motive."
        if view.phase is Phase.BID:
            return _for_call(view, adviser, figures, motive, rival)
        return _for_claim(view, adviser, figures, motive, rival)
    if isinstance(rival, Play):
        return _against(view, adviser, figures, rival, taught, is_avoided=tried is not None and tried != rival)
    if motive:
        return by_rule_of_thumb(view, best, figures.signals)
    assert isinstance(taught, Play)
    level = Message(
        "It comes out about level with the natural {card:bare}, which would be no mistake.", card=taught.card
    )
    notice = Message("Two of your cards are almost equally good here.")
    return _advice(_for_card(view, adviser, best, notice, PICTURE_THE_CARDS, level), best)


def full_rationale(view: View, motive: Motive, signals: Signals) -> Rationale:
    """The motive's sentences, then the family's asides. A forced card is named by the duty behind it."""
    adviser = adviser_for(view, signals)
    rationale = adviser.wording[motive.id].filled(motive, view.rules)
    if duty := _forcing_duty(view, motive.action):
        why = sentences(duty, Message("It is the only card that the rules allow."))
        rationale = replace(rationale, notice=sentences(rationale.notice, duty), why=why)
    return adviser.with_asides(rationale, motive.action, motive.suit)


def exception_to_rule(view: View, signals: Signals, taught: Action, idea: IdeaId) -> Message | None:
    """It names the rule of thumb behind a taught card that is not the best.

    None if that has no name, or the same as the `idea` which speaks against the card.
    """
    maxim = _maxim_behind(view, adviser_for(view, signals), taught)
    if not isinstance(taught, Play) or not maxim or maxim.idea == idea:
        return None
    sentence = Message("The rule of thumb “{title}” gives {card}, but this is an exception.")
    return sentence.filled(title=ideas_for(view.rules)[maxim.idea].title, card=taught.card)


def no_simple_rule(adviser: Adviser, rival: Play) -> Message:
    """What can be said for the best card, which it calls "it", on figures alone."""
    if adviser.knows_every_card:
        reason = Message("No simple rule tells it from {card}, but it does best once every line of play is tried.")
    else:
        reason = Message(
            "No simple rule tells it from {card}, but it does best over the ways the hidden cards may lie."
        )
    return reason.filled(card=rival.card)


def _tempting(figures: Figures, taught: Action, motives: list[Motive]) -> Action | None:
    """Of the actions that are not near the best: the taught one, or one that has a motive, or the least bad."""
    by_value = [one.action for one in sorted(figures.values, key=lambda one: -one.points)]
    by_motive = [motive.action for motive in motives if isinstance(motive.action, Play)]
    if not same_choice(taught, figures.best.action) and figures.loss(taught) > figures.margin / 3:
        return taught
    return next((action for action in (taught, *by_motive, *by_value) if not figures.is_near(action)), None)


def _for_call(view: View, adviser: Adviser, figures: Figures, motive: Motive, rival: Action | None) -> Advice:
    plain = adviser.wording[motive.id].filled(motive, view.rules)
    may_pass = any(one.action == Pass() for one in figures.values)
    is_light = isinstance(motive.action, Take) and may_pass and figures.chances[motive.action.suit] < ENOUGH
    is_light = is_light and plain.idea != MATCH_SCORE
    exception = Message("That is less than a take usually needs, but here it pays.") if is_light else None
    cost = (match_swing(figures, rival) or cost_of_call(figures, rival)) if rival else None
    words = adviser.with_asides(replace(plain, why=sentences(plain.why, exception)), motive.action, motive.suit)
    return _advice(replace(words, why=sentences(words.why, cost)), motive.action, plain.idea, rival, motive.id)


def _for_claim(view: View, adviser: Adviser, figures: Figures, motive: Motive, rival: Action | None) -> Advice:
    """A meld, the seven or a bare draw. Only another way to score is tempting enough to be spoken of."""
    words = adviser.wording[motive.id].filled(motive, view.rules)
    if isinstance(rival, Meld | Seven):
        instead = Message("You could score {cards} instead.", cards=cards_of(rival))
        risk = meld_put_at_risk(figures, rival, greatest_stake(view, figures, rival))
        words = replace(words, why=sentences(words.why, instead, risk, cost_of_claim(figures, rival)))
    return _advice(words, motive.action, words.idea if rival else "", rival, motive.id)


def _against(
    view: View, adviser: Adviser, figures: Figures, rival: Play, taught: Action, *, is_avoided: bool
) -> Advice:
    """An idea is preferred, and a fault to a motive. A rival that `is_avoided` is not blamed."""
    best, found, motive = figures.best.action, contrast(view, figures, rival), telling_motive(view, figures, rival)
    assert isinstance(best, Play)
    plain = adviser.wording[motive.id].filled(motive, view.rules) if motive else None
    maxim = _maxim_behind(view, adviser, taught)
    if found and (found.idea or not plain):
        has_own_purpose = maxim and maxim.idea != found.idea and same_choice(best, taught) and not found.aim
        purpose = maxim.why if maxim and has_own_purpose else None
        reason = found.fault if purpose and not is_avoided else found.merit
        why = sentences(found.aim, purpose or command(view, best), reason)
        advice = _by_fault(view, adviser, found, plain, why, best, rival)
        stake = None if purpose else found.stake  # A phone has no room for both a purpose and a consequence.
        outcome = (
            (consequence_avoided if is_avoided else consequence_of_fault)(view, figures, rival, stake)
            if stake
            else None
        )
    elif plain and motive:
        advice, outcome = _advice(adviser.with_asides(plain, best), best, plain.idea, rival, motive.id), None
    else:
        advice, stake = _without_a_reason(view, adviser, best, rival), greatest_stake(view, figures, rival)
        outcome = (consequence_avoided if is_avoided else consequence)(view, figures, rival, stake) if stake else None
    exception = exception_to_rule(view, figures.signals, taught, advice.idea) if same_choice(rival, taught) else None
    if is_avoided:
        cost = cost_avoided(view, figures, rival)
    else:
        cost = match_swing(figures, rival) or cost_of_card(view, figures, rival, after_fault=outcome is not None)
    return replace(advice, why=sentences(advice.why, exception, outcome, cost))


def _by_fault(
    view: View, adviser: Adviser, found: Contrast, plain: Rationale | None, why: Message, best: Play, rival: Play
) -> Advice:
    """A fault with nothing of its own to notice borrows that of the `plain` motive."""
    notice = found.notice or (plain.notice if plain else HARD_ONE)
    principle = ideas_for(view.rules)[found.idea].maxim if found.idea else PICTURE_THE_CARDS
    words = adviser.with_asides(Rationale(notice, principle, why, NO_RULE_OF_THUMB, found.idea), best)
    return replace(_advice(words, best, found.idea, rival, found.fault_id), why_needs_notice=False)


def _maxim_behind(view: View, adviser: Adviser, taught: Action) -> Rationale | None:
    """What the taught card is played for, unless that is only that it is cheap."""
    motive = first_for(taught, adviser.motives())
    words = adviser.wording[motive.id].filled(motive, view.rules) if motive else None
    return words if words and words.idea else None


def _without_a_reason(view: View, adviser: Adviser, best: Play, rival: Play) -> Advice:
    if adviser.knows_every_card:
        notice = OTHER_HAND_IS_KNOWN
        principle = Message("When both hands are known, every way of playing the last tricks can be tried.")
    else:
        notice, principle = HARD_ONE, PICTURE_THE_CARDS
    words = _for_card(view, adviser, best, notice, principle, no_simple_rule(adviser, rival))
    return replace(_advice(words, best, rather_than=rival), why_needs_notice=False)


def _for_the_match(view: View, adviser: Adviser, figures: Figures, rival: Action) -> Advice:
    """The rival scores about as much or more in this deal, so only the match score speaks against it."""
    best, side = figures.best.action, side_of(view.seat)
    notice = NEAR_THE_END.filled(ours=view.totals[side], theirs=view.totals[1 - side])
    why = sentences(command(view, best), BEST_FOR_THE_MATCH, match_swing(figures, rival))
    principle = ideas_for(view.rules)[MATCH_SCORE].maxim
    words = adviser.with_asides(Rationale(notice, principle, why, NO_RULE_OF_THUMB), best)
    return _advice(words, best, MATCH_SCORE, rival)


def command(view: View, action: Action) -> Message:
    """The words that tell the learner to make a call, to score or to play a card."""
    match action:
        case Meld(cards):
            return Message("Meld {cards}.", cards=cards)
        case Seven(card):
            return Message("Score {card}.", card=card)
        case Draw():
            return Message("Draw a card.")
        case Play(card):
            return (Message("Play {card}.") if view.trick.cards else Message("Lead {card}.")).filled(card=card)
        case Take(suit):
            return (Message("Take {suit}.") if view.turn_up_on_offer else Message("Choose {suit}.")).filled(suit=suit)
    return Message("Pass.")


def _for_card(
    view: View, adviser: Adviser, best: Play, notice: Message, principle: Message, reason: Message
) -> Rationale:
    why = sentences(command(view, best), reason)
    return adviser.with_asides(Rationale(notice, principle, why, NO_RULE_OF_THUMB), best)


def _advice(
    words: Rationale, action: Action, idea: IdeaId = "", rather_than: Action | None = None, reason: str = ""
) -> Advice:
    return Advice(words.notice, words.principle, words.why, action, idea, rather_than, reason)


def _forcing_duty(view: View, action: Action) -> Message | None:
    """The rule that forbids the rest of the hand, if it leaves only this card or its twin."""
    if not isinstance(action, Play):
        return None
    is_only_choice = all(card.face == action.card.face for card in view.position.legal)
    holds_others = any(card.face != action.card.face for card in view.hand)
    if is_only_choice and holds_others:
        return say(replace(view.position.duty, cards=(action.card,)))
    return None
