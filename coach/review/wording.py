"""Sentences about a decision and its figures, for the review and for strategy puzzles."""

from functools import partial

from coach.advice import motive_for, reason_for
from coach.adviser import adviser_for
from coach.consequences import consequence_of_fault, contract_swing, cost_of_card, match_swing
from coach.contrast import contrast, telling_motive
from coach.faults import Contrast
from coach.reasoning import no_simple_rule
from coach.review.call_wording import call_criticism
from coach.review.claim_wording import claim_criticism
from coach.review.judging import figures_for, natural_action
from coach.searcher import Searcher
from coach.signals import USUAL_SIGNALS, Signals
from coach.values import ActionValue, Figures, margin_for, same_choice
from coach.wording import BEST_FOR_THE_MATCH
from engine.actions import Action, Play
from engine.board import Phase
from engine.cards import Card
from engine.match import View
from words.message import Message, counted, sentences

_WHY_BUDGET = 0.5
_NO_RULE = Message("No rule of thumb singles it out.")


def criticism(view: View, figures: Figures, action: Action) -> Message:
    """What is wrong with an action that is not near the best, and what it costs. It does not name the best."""
    loss = round(figures.loss(action))
    if view.phase is Phase.BID:
        return sentences(call_criticism(view, figures, action), match_swing(figures, action))
    if not isinstance(action, Play):
        return claim_criticism(view, figures, action)
    found = contrast(view, figures, action)
    stake = found.stake if found else None
    names_the_best = stake and stake.card == _card_of(figures.best.action)
    cause = _cause(view, figures, action, found)
    return sentences(
        cause,
        consequence_of_fault(view, figures, action, stake) if stake and not names_the_best else None,
        cost_of_card(view, figures, action, after_fault=found is not None) if loss else None,
        match_swing(figures, action) or contract_swing(view, figures, action),
        None if cause or figures.risks_match(action) else Message("No simple rule shows why."),
    )


def merit(view: View, figures: Figures, played: Action, worse: Play) -> Message:
    """What is good about a best card, which it calls "it", beside a worse one."""
    if figures.risks_only_match(worse):
        return BEST_FOR_THE_MATCH
    adviser, figures = adviser_for(view, figures.signals), figures.advising(figures.of(played))
    found, motive = contrast(view, figures, worse), telling_motive(view, figures, worse)
    if found and (found.idea or not motive):
        return sentences(found.aim, found.merit)
    if not motive:
        return no_simple_rule(adviser, worse)
    principle = adviser.wording[motive.id].filled(motive, view.rules).principle
    return Message("It follows good advice: “{principle}”", principle=principle)


def why_weaker(view: View, action: Play, better: Play) -> Message | None:
    """What speaks against a card that is known to be worse, from the position alone. It does not name the better."""
    figures = Figures((ActionValue(better, 1), ActionValue(action, 0)), margin_for(view))
    return _cause(view, figures, action, contrast(view, figures, action))


def _cause(view: View, figures: Figures, action: Play, found: Contrast | None) -> Message | None:
    """The fault that was found. Unless it has an idea, the rule of thumb that a hint would give comes first."""
    fault = found.fault if found else None
    if (found and found.idea) or not (motive := telling_motive(view, figures, action)):
        return fault
    words = adviser_for(view, figures.signals).wording[motive.id].filled(motive, view.rules)
    return sentences(words.principle, fault)


def why(view: View, action: Action, searcher: Searcher, signals: Signals = USUAL_SIGNALS) -> Message:
    """Why another player did that. Where no rule of thumb applies, the figures speak, if the searcher is ready."""
    if view.phase is not Phase.PLAY or motive_for(view, action, signals):
        return reason_for(view, action, signals)
    figures = searcher.run(partial(figures_for, view, 0, signals=signals), _WHY_BUDGET) if searcher.ready() else None
    if not figures:
        return sentences(_NO_RULE, Message("Ask again for the figures when the coach is ready."))
    return why_by_figures(view, figures, action)


def why_by_figures(view: View, figures: Figures, action: Action) -> Message:
    """A card beside a clearly better one, or else beside the natural one, or else beside the best of the others."""
    exact = view.stock_is_gone
    if figures.is_worse(action, 0.5) and figures.loss(action) >= 1:
        slip = _better_by(exact).filled(card=_card_of(figures.best.action), count=round(figures.loss(action)))
        return sentences(Message("This was a slip."), slip)
    natural = natural_action(view, figures.signals)
    others = (one for one in figures.values if not same_choice(one.action, action))
    rival = max(others, key=lambda one: (same_choice(one.action, natural), one.points))
    gap, is_natural = round(figures.of(action).points - rival.points), same_choice(rival.action, natural)
    if gap > 1:
        comparison = _better_than(exact, is_natural)
    else:
        comparison = _a_little_worse_than(is_natural) if gap < -1 else _level_with(is_natural)
    return sentences(_NO_RULE, comparison.filled(card=_card_of(rival.action), count=abs(gap)))


def _better_by(exact: bool) -> Message:
    if exact:
        return counted(
            "From what this player could see, {card} was better by {count} point.",
            "From what this player could see, {card} was better by {count} points.",
        )
    return counted(
        "From what this player could see, {card} was better by about {count} point.",
        "From what this player could see, {card} was better by about {count} points.",
    )


def _better_than(exact: bool, is_natural: bool) -> Message:
    if exact and is_natural:
        return counted(
            "From what this player could see, it was {count} point better than the natural {card:bare}.",
            "From what this player could see, it was {count} points better than the natural {card:bare}.",
        )
    if exact:
        return counted(
            "From what this player could see, it was {count} point better than {card}.",
            "From what this player could see, it was {count} points better than {card}.",
        )
    if is_natural:
        return counted(
            "From what this player could see, it was about {count} point better than the natural {card:bare}.",
            "From what this player could see, it was about {count} points better than the natural {card:bare}.",
        )
    return counted(
        "From what this player could see, it was about {count} point better than {card}.",
        "From what this player could see, it was about {count} points better than {card}.",
    )


def _a_little_worse_than(is_natural: bool) -> Message:
    """Exact figures differ by whole brisques, which is always a slip, so these are never exact."""
    if is_natural:
        return counted(
            "From what this player could see, it was about {count} point worse than the natural {card:bare}: "
            "too close to count as a slip.",
            "From what this player could see, it was about {count} points worse than the natural {card:bare}: "
            "too close to count as a slip.",
        )
    return counted(
        "From what this player could see, it was about {count} point worse than {card}: too close to count as a slip.",
        "From what this player could see, it was about {count} points worse than {card}: too close to count as a slip.",
    )


def _level_with(is_natural: bool) -> Message:
    if is_natural:
        return Message("From what this player could see, it was within a point or so of the natural {card:bare}.")
    return Message("From what this player could see, it was within a point or so of {card}.")


def _card_of(action: Action) -> Card:
    assert isinstance(action, Play), "A meld or a declaration that is advised always has a motive."
    return action.card
