"""The expert at Bezique. Importing this loads numba: see `coach.solver.warmup`.

While the stock lasts it deals the hidden cards many times, and plays each deal out once for each card that it
holds. After that the other hand is known, and the ending is solved. A budget of 1 is a fixed amount of work.
"""

from random import Random

from coach.bezique.expert.playouts import simulated_gains
from coach.bezique.knowledge import BeziqueKnowledge, knowledge
from coach.solver.exact import solve
from coach.values import ActionValue, lead_so_far
from engine.actions import Action, Play
from engine.bezique.deal import BeziqueDeal
from engine.bezique.view import BeziqueView
from engine.cards import Card
from engine.layout import shuffled
from engine.rules import BeziqueRules, Game
from engine.tricks import worth

_NEAR = 0.5
"""A gap in expected score that is too small to overrule the natural card, even with no sampling error."""


def weigh(view: BeziqueView, seed: int = 0, budget: float = 1.0) -> tuple[ActionValue, ...]:
    """The value of each legal card of the seat to play, best first. They are exact once the stock is gone."""
    known, lead = knowledge(view), lead_so_far(view, view.seat)
    if view.stock:
        gains = simulated_gains(known, seed, budget)
        values = [ActionValue(Play(card), lead + gain, error) for card, (gain, error) in gains.items()]
    else:
        values = [ActionValue(Play(card), lead + gain) for card, gain in _solved_gains(known).items()]
    return tuple(sorted(values, key=lambda value: -value.points))


def pick(view: BeziqueView, values: tuple[ActionValue, ...], natural: Action) -> ActionValue:
    """The best card. `natural`, the card of the rules of thumb, stands unless it is clearly beaten.

    An ace or ten is never given to a lost trick on the strength of a simulation alone.
    """
    order = knowledge(view).order
    by_card = {one.action.card: one for one in values if isinstance(one.action, Play)}

    def is_gift(card: Card) -> bool:
        return order.points[card] > 0 and any(card not in order.beaters[lead] for lead in view.trick.cards)

    def merit(card: Card) -> tuple[float, int]:
        value = by_card[card]
        head_start = _NEAR + 1.5 * value.error if value.action == natural else 0
        return value.points + head_start, -order.strength[card]

    allowed = (card for card in by_card if Play(card) == natural or not (view.stock and is_gift(card)))
    return by_card[max(allowed, key=merit)]


def load() -> None:
    """Run the simulation once, which compiles it unless its machine code is on disk."""
    rules = BeziqueRules(Game.BEZIQUE)
    weigh(BeziqueDeal.start(rules, shuffled(rules, 1, Random(0))).view(0), budget=0)


def _solved_gains(known: BeziqueKnowledge) -> dict[Card, int]:
    """By card: how many more points than the other player the seat takes from here on."""
    view, led = known.view, known.view.trick.cards
    theirs = (*led, *sorted(known.certain))
    leaders_points = solve(view.rules, view.trump, (theirs, view.hand) if led else (view.hand, theirs), led)
    total = worth(view.rules, view.trump, view.hand + theirs) + view.rules.final_trick_bonus
    return {card: total - 2 * points if led else 2 * points - total for card, points in leaders_points.items()}
