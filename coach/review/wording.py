"""Card text about a decision and its figures, for the review and for strategy puzzles."""

from coach.advice import Level, choose, explain, grounds, words_for
from coach.belote import bidding
from coach.belote.bidding import is_taking, percent
from coach.belote.wording import UNEVEN
from coach.review.faults import Contrast, contrast
from coach.review.judging import figures_for
from coach.searcher import DEFAULT_SEARCHER
from coach.solver import warmup
from coach.values import Figures, same_choice
from coach.wording import NO_RULE_OF_THUMB
from engine.actions import Action, Declare, Draw, Meld, Pass, Play, Seven, Take
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.cards import Rank
from engine.match import View
from engine.names import chips, listed, rank_name, series, suit_name
from engine.tricks import side_of

_SECOND_OPINION, _SWING = 0.5, 20
_NEEDS_NOTICE = ("force", "partner-trumps", "cash-sure", "partner-unsure", "protect", "singleton", "late-force")
"""The motives whose reason makes sense only after the fact that it rests on."""
_NO_RULE = "No rule of thumb singles it out."


def named(view: View, action: Action) -> str:
    """The action as a noun: "[KH]", "passing"."""
    match action:
        case Play(card):
            return chips([card])
        case Take(suit):
            return f"{'taking' if is_taking(view) else 'choosing'} {suit_name(suit)}"
        case Meld(some):
            return f"melding {chips(some)}"
        case Seven(card):
            return f"scoring {chips([card])}"
        case Declare(groups):
            return f"declaring {series(map(chips, groups)) or 'nothing'}"
        case Pass():
            return "passing"
        case Draw():
            return "drawing without a meld"


def opening(text: str) -> str:
    return text[:1].upper() + text[1:]


def is_exact(view: View) -> bool:
    """Whether the seat can work out every card, so that its figures are no averages."""
    return not isinstance(view, BeloteView) and not view.turn_up


def motive(view: View, action: Action) -> str:
    """The name of the first rule of thumb that speaks for an action, if any does."""
    return next((ground.motive for ground in grounds(view) if same_choice(ground.action, action)), "")


def criticism(view: View, figures: Figures, action: Action) -> str:
    """What is wrong with an action that is not near the best, and what it costs. It does not name the best."""
    best, loss = figures.best.action, round(figures.loss(action))
    if view.phase in (Phase.MELD, Phase.DECLARE):
        return f"You had {loss} points to claim here, and never scored them."
    if isinstance(action, Play):
        cause = _contrast(view, action, best).fault
    elif isinstance(action, Take):
        chance = percent(figures.of(action).made or 0)
        cause = f"In {suit_name(action.suit)}, your side makes the contract about {chance}% of the time."
        cause += f" {UNEVEN}" * (best == Pass())
    else:
        cause = "These cards are too good to pass with."
    it = "that" if cause and isinstance(action, Play) else named(view, action)
    if is_exact(view):
        return f"{cause} Against the best play, {it} leaves you {loss} points worse off.".strip()
    than = " than the best suit would" * (isinstance(action, Take) and isinstance(best, Take))
    cost = f"{cause} On average, {it} leaves you about {loss} points worse off{than}."
    return f"{cost} {at_stake(view, figures, action)}".strip()


def better_suit(view: View, figures: Figures) -> str:
    """The suit that should have been trumps, if one should."""
    if not isinstance(view, BeloteView) or not isinstance(best := figures.best.action, Take):
        return ""
    holding, odds = _prospect(view, figures)
    return f"{opening(named(view, best))} was best: {holding}. {odds}"


def at_stake(view: View, figures: Figures, action: Action) -> str:
    """Why a few points in a trick can cost so many, where it is the contract that hangs on them."""
    if not isinstance(view, BeloteView) or view.taker is None:
        return ""
    ours = side_of(view.taker) == side_of(view.seat)
    before, after = (percent(option.made or 0) for option in (figures.best, figures.of(action)))
    if (before - after if ours else after - before) < _SWING:
        return ""
    change = "cuts your chance of making the contract" if ours else "raises their chance of making the contract"
    return f"It {change} from about {before}% to {after}%."


def has_plain_fault(view: View, figures: Figures, action: Action) -> bool:
    return not isinstance(action, Play) or bool(_contrast(view, action, figures.best.action).fault)


def advice(view: View, figures: Figures, rather_than: Action | None = None) -> str:
    """The best action with its reason. A reason that holds for the rejected action too is not passed off as one."""
    best = figures.best.action
    if isinstance(view, BeloteView) and view.phase is Phase.BID:
        return _call_advice(view, figures)
    words = words_for(view, best)
    if words and not (rather_than and motive(view, rather_than) == motive(view, best)):
        return f"{words.notice} {words.why}" if motive(view, best) in _NEEDS_NOTICE else words.why
    verb = "Play" if view.trick.cards else "Lead"
    if merit := _contrast(view, rather_than, best).merit:
        return f"{verb} {named(view, best)}. {merit}"
    if is_exact(view):
        return f"{verb} {named(view, best)}. No simple rule says so, but it does best once every line of play is tried."
    return (
        f"{verb} {named(view, best)}. No simple rule says so, but it does best over the ways the hidden cards may lie."
    )


def why(view: View, action: Action) -> str:
    """Why another player did that. Where no rule of thumb applies, the figures speak, if the solver is ready."""
    told = explain(view, action)
    if told != NO_RULE_OF_THUMB or view.phase is not Phase.PLAY:
        return told
    if not warmup.ready():
        return f"{_NO_RULE} Ask again for the figures when the coach is ready."
    with DEFAULT_SEARCHER.budget() as share:
        return _by_figures(view, figures_for(view, 0, _SECOND_OPINION * share), action)


def _by_figures(view: View, figures: Figures, action: Action) -> str:
    """The card beside a better one, or else beside the one that the rules of thumb give, or else the next best."""
    seen, about = "From what this player could see,", "" if is_exact(view) else "about "
    if figures.is_worse(action, 0.5):
        better, loss = named(view, figures.best.action), round(figures.loss(action))
        return f"This was a slip. {seen} {better} was better by {about}{loss} points."
    natural = choose(view, Level.STEADY, 0)
    others = (one for one in figures.values if not same_choice(one.action, action))
    rival = max(others, key=lambda one: (same_choice(one.action, natural), one.points))
    gap = round(figures.of(action).points - rival.points)
    other = "the natural " * same_choice(rival.action, natural) + named(view, rival.action)
    if gap > 1:
        return f"{_NO_RULE} {seen} it was {about}{gap} points better than {other}."
    if gap < -1:
        return f"{_NO_RULE} {seen} it was {about}{-gap} points worse than {other}: too close to count as a slip."
    return f"{_NO_RULE} {seen} it was within a point or so of {other}."


def _call_advice(view: BeloteView, figures: Figures) -> str:
    best, (holding, odds) = figures.best.action, _prospect(view, figures)
    if isinstance(best, Take):
        return f"{'Take' if is_taking(view) else 'Choose'} {suit_name(best.suit)}: {holding}. {odds}"
    return f"Pass. {holding}. {odds} {UNEVEN}"


def _prospect(view: BeloteView, figures: Figures) -> tuple[str, str]:
    """The trumps and the chance in the advised suit or, for a pass, in the likeliest."""
    best = figures.best.action
    chances = {one.action.suit: one.made or 0.0 for one in figures.values if isinstance(one.action, Take)}
    ground = next(ground for ground in bidding.grounds(view, chances) if ground.action == best)
    assert ground.suit
    suit, aces = suit_name(ground.suit), bidding.side_aces(view, best)
    tops = [f"the {rank_name(card.rank)}" for card in ground.cards if card.rank in (Rank.JACK, Rank.NINE)]
    quality = ("without the jack or the nine", f"headed by {series(tops)}", "headed by the two highest")[len(tops)]
    holding = f"your trumps would be {chips(ground.cards)}, {quality}"
    if len(ground.cards) < 2:
        holding = f"your only trump would be {chips(ground.cards)}" if ground.cards else "you would have no trumps"
    odds = f"Cards like these make the contract about {percent(chances[ground.suit])}% of the time."
    if best == Pass():
        return f"In {suit}{', your best suit,' * (len(chances) > 1)} {holding}", odds
    return holding + f", with {listed(aces)} on the side" * bool(aces), odds


def _contrast(view: View, action: Action | None, best: Action) -> Contrast:
    return contrast(view, action.card, best.card) if isinstance(action, Play) and isinstance(best, Play) else Contrast()
