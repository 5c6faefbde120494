"""What tells a better card from a worse one: a fault of the worse, or a motive that only the better has."""

from coach.adviser import adviser_for
from coach.events import Event, EventKind
from coach.faults import Contrast, Fault, worded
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
    best, worse = figures.best, figures.of(action)
    if not isinstance(action, Play) or not isinstance(best.action, Play) or action.card.face == best.action.card.face:
        return None
    adviser = adviser_for(view, figures.signals)
    weighed = [(fault, *_evidence(view, fault, best, worse)) for fault in adviser.faults(action.card, best.action.card)]
    most = max((points for _, points, _ in weighed), default=0) if best.outlook else 0
    found = [
        worded(adviser.fault_wording, fault, view, action.card, best.action.card, stake)
        for fault, points, stake in weighed
        if points and points >= most / 2
    ]
    return next((one for one in found if one.idea), found[0] if found else None)


def telling_motive(view: View, figures: Figures, action: Action) -> Motive | None:
    """The most pressing rule of thumb that holds for the advised action, and not for this one."""
    motives = [*adviser_for(view, figures.signals).motives(figures.chances)]
    telling = (one for one in motives if one.action == figures.best.action and not holds_for(one, action, motives))
    return next(telling, None)


def holds_for(motive: Motive, action: Action, motives: list[Motive]) -> bool:
    return any(one.id == motive.id and same_choice(one.action, action) for one in motives)


def greatest_stake(view: View, figures: Figures, action: Action) -> Event | None:
    """The event on which the advised card gains most over this one, whatever the cause."""
    events = tuple(event for event, _ in figures.best.outlook)
    return _greatest(view, events, figures.best, figures.of(action))[1]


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
