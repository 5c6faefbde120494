"""Sentences about a decision and its figures, for the review and for strategy puzzles."""

from functools import partial

from coach.advice import motive_for, reason_for, words_for
from coach.belote.bidding import percent
from coach.review.call_wording import call_criticism, call_recommendation
from coach.review.judging import contrast, figures_for, motive_id, natural_action
from coach.searcher import Searcher
from coach.values import Figures, same_choice
from engine.actions import Action, Play
from engine.board import Phase
from engine.cards import Card
from engine.match import View
from engine.tricks import side_of
from words.message import Message, counted, sentences

_WHY_BUDGET = 0.5
_NOTABLE_SWING = 20
"""The smallest change in the chance of a contract, in percent, that is worth a sentence."""
_NEEDS_NOTICE = ("force", "partner-trumps", "cash-sure", "partner-unsure", "protect", "singleton", "late-force")
"""The motives whose reason makes sense only after the fact that it rests on."""
_NO_RULE = Message("No rule of thumb singles it out.")


def criticism(view: View, figures: Figures, action: Action) -> Message:
    """What is wrong with an action that is not near the best, and what it costs. It does not name the best."""
    loss = round(figures.loss(action))
    if view.phase is Phase.BID:
        return call_criticism(view, figures, action)
    if not isinstance(action, Play):
        return counted(
            "You had {count} point to claim here, and never scored it.",
            "You had {count} points to claim here, and never scored them.",
            count=loss,
        )
    found = contrast(view, action, figures.best.action)
    cost = _cost_of_card(view.stock_is_gone, after_fault=found is not None).filled(card=action.card, count=loss)
    return sentences(found.fault if found else None, cost, contract_swing(view, figures, action))


def contract_swing(view: View, figures: Figures, action: Action) -> Message | None:
    """Why a few points in a trick can cost so many, where it is the contract that hangs on them."""
    if view.taker is None:
        return None
    before, after = (percent(value.made or 0) for value in (figures.best, figures.of(action)))
    if side_of(view.taker) == side_of(view.seat):
        swing = before - after
        sentence = Message("It cuts your chance of making the contract from about {before}% to {after}%.")
    else:
        swing = after - before
        sentence = Message("It raises their chance of making the contract from about {before}% to {after}%.")
    return sentence.filled(before=before, after=after) if swing >= _NOTABLE_SWING else None


def recommendation(view: View, figures: Figures, rather_than: Action | None = None) -> Message:
    """The best action with its reason. A reason that holds for the rejected action too is not passed off as one."""
    if view.phase is Phase.BID:
        return call_recommendation(view, figures)
    best = figures.best.action
    words, motive = words_for(view, best), motive_id(view, best)
    is_shared = isinstance(rather_than, Play) and motive_id(view, rather_than) == motive
    if words and not is_shared:
        return sentences(words.notice, words.why) if motive in _NEEDS_NOTICE else words.why
    if rather_than and (found := contrast(view, rather_than, best)):
        reason = found.merit
    elif view.stock_is_gone:
        reason = Message("No simple rule says so, but it does best once every line of play is tried.")
    else:
        reason = Message("No simple rule says so, but it does best over the ways the hidden cards may lie.")
    command = Message("Play {card}.") if view.trick.cards else Message("Lead {card}.")
    return sentences(command.filled(card=_card_of(best)), reason)


def why(view: View, action: Action, searcher: Searcher) -> Message:
    """Why another player did that. Where no rule of thumb applies, the figures speak, if the searcher is ready."""
    if view.phase is not Phase.PLAY or motive_for(view, action):
        return reason_for(view, action)
    figures = searcher.run(partial(figures_for, view, 0), _WHY_BUDGET) if searcher.ready() else None
    if not figures:
        return sentences(_NO_RULE, Message("Ask again for the figures when the coach is ready."))
    return why_by_figures(view, figures, action)


def why_by_figures(view: View, figures: Figures, action: Action) -> Message:
    """A card beside a clearly better one, or else beside the natural one, or else beside the best of the others."""
    exact = view.stock_is_gone
    if figures.is_worse(action, 0.5):
        slip = _better_by(exact).filled(card=_card_of(figures.best.action), count=round(figures.loss(action)))
        return sentences(Message("This was a slip."), slip)
    natural = natural_action(view)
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


def _cost_of_card(exact: bool, after_fault: bool) -> Message:
    if exact and after_fault:
        return counted(
            "Against the best play, that leaves you {count} point worse off.",
            "Against the best play, that leaves you {count} points worse off.",
        )
    if exact:
        return counted(
            "Against the best play, {card} leaves you {count} point worse off.",
            "Against the best play, {card} leaves you {count} points worse off.",
        )
    if after_fault:
        return counted(
            "On average, that leaves you about {count} point worse off.",
            "On average, that leaves you about {count} points worse off.",
        )
    return counted(
        "On average, {card} leaves you about {count} point worse off.",
        "On average, {card} leaves you about {count} points worse off.",
    )


def _card_of(action: Action) -> Card:
    assert isinstance(action, Play), "A meld or a declaration that is advised always has a motive."
    return action.card
