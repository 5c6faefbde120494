"""What tells a better card from a worse one: a fault of the worse, or a motive that only the better has."""

from collections.abc import Iterator

from coach.adviser import Adviser, adviser_for
from coach.events import Event, EventKind
from coach.faults import Contrast, Fault, telling, worded
from coach.motives import Motive
from coach.values import ActionValue, Figures, same_choice
from engine.actions import Action, Play
from engine.bezique.melds import VALUES
from engine.match import View
from engine.tricks import worth

LEAST_SWING = 0.06
"""A smaller change in the chance of an event bears nothing out."""
_LEAST_POINTS = 6
_POINTS_AT_STAKE = {
    EventKind.LAST_TRICK: 30,
    EventKind.EVERY_TRICK: 90,
    EventKind.SOME_TRICK: 90,
    EventKind.NO_TRUMPING: 20,
    EventKind.WE_TRUMP: 20,
    EventKind.SCORES_SEVEN: 20,
    EventKind.NO_MELDING: 40,
}
"""Roughly what an event is worth. One that concerns a card, or this trick, is worth twice the points in question."""


def contrast(view: View, figures: Figures, action: Action) -> Contrast | None:
    """Why the advised card is better than this one. None unless both are cards, and a fault separates them.

    Of the faults that explain at least half as many points as any, it is the first that has an idea.
    """
    weighed = _borne_out(view, figures, action)
    most = max((points for _, points in weighed), default=0) if figures.best.outlook else 0
    found = [one for one, points in weighed if points >= most / 2]
    return next((one for one in found if one.idea), found[0] if found else None)


def shares_reason(view: View, figures: Figures, reason: str, equal: Action, worse: Action) -> bool:
    """Whether the fault or the motive that tells the advised action from a worse one tells its equal from it too."""
    figures = figures.advising(figures.of(equal))
    faults = (one.fault_id for one, _ in _borne_out(view, figures, worse))
    return reason in faults or any(one.id == reason for one in _telling_motives(view, figures, worse))


def telling_motive(view: View, figures: Figures, action: Action) -> Motive | None:
    """The most pressing rule of thumb that holds for the advised action, and not for this one."""
    return next(_telling_motives(view, figures, action), None)


def holds_for(adviser: Adviser, motive: Motive, action: Action, motives: list[Motive]) -> bool:
    """Motives that teach the same principle are one rule of thumb."""
    principle = adviser.wording[motive.id].principle
    return any(adviser.wording[one.id].principle == principle for one in motives if same_choice(one.action, action))


def greatest_stake(view: View, figures: Figures, action: Action) -> Event | None:
    """The event on which the advised card gains most over this one, whatever the cause."""
    events = tuple(event for event, _ in figures.best.outlook)
    return _greatest(view, events, figures.best, figures.of(action))[1]


def _telling_motives(view: View, figures: Figures, action: Action) -> Iterator[Motive]:
    adviser = adviser_for(view, figures.signals)
    motives = [*adviser.motives(figures.chances)]
    return (
        one for one in motives if one.action == figures.best.action and not holds_for(adviser, one, action, motives)
    )


def _borne_out(view: View, figures: Figures, action: Action) -> list[tuple[Contrast, float]]:
    """The faults that tell a card from the advised one, each with the points that it explains."""
    best, worse = figures.best, figures.of(action)
    if not isinstance(action, Play) or not isinstance(best.action, Play) or same_choice(action, best.action):
        return []
    adviser, card, better = adviser_for(view, figures.signals), action.card, best.action.card
    faults = telling(adviser.faults(card, better), adviser.faults(better, card))
    weighed = ((fault, *_evidence(view, fault, best, worse)) for fault in faults)
    return [
        (worded(adviser.fault_wording, fault, view, card, better, stake), points)
        for fault, points, stake in weighed
        if points
    ]


def _evidence(view: View, fault: Fault, best: ActionValue, worse: ActionValue) -> tuple[float, Event | None]:
    """Roughly how many points the fault explains, and the event that shows it."""
    if fault.cause and fault.cause.stakes and not _greatest(view, fault.cause.stakes, best, worse)[1]:
        return 0, None
    return _greatest(view, fault.stakes, best, worse) if fault.stakes and best.outlook else (fault.weight, None)


def _greatest(
    view: View, events: tuple[Event, ...], best: ActionValue, worse: ActionValue
) -> tuple[float, Event | None]:
    swings = {event: (best.chance_of(event) or 0) - (worse.chance_of(event) or 0) for event in events}
    gains = {event: swing * _at_stake(view, event) for event, swing in swings.items() if swing >= _least_swing(event)}
    stake = max(gains, key=gains.__getitem__, default=None)
    return (gains[stake], stake) if stake else (0, None)


def _least_swing(event: Event) -> float:
    """A small chance of a big meld is worth more than a fair one of anything else."""
    return min(LEAST_SWING, _LEAST_POINTS / VALUES[event.meld].points) if event.meld else LEAST_SWING


def _at_stake(view: View, event: Event) -> float:
    if event.meld:
        return VALUES[event.meld].points
    if event.card:
        return 2 * view.rules.points(event.card, view.trump)
    if event.kind is EventKind.THIS_TRICK:
        return 2 * worth(view.rules, view.trump, view.trick.cards) + view.rules.last_trick_bonus
    return _POINTS_AT_STAKE[event.kind]
