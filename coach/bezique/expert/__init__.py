"""The expert at Bezique. Importing this loads numba: see `coach.solver.warmup`.

While the stock lasts it deals the hidden cards many times, and plays each deal out once for each card or meld that it
may choose. After that the other hand is known, and the ending is solved. A budget of 1 is a fixed amount of work.
"""

from random import Random

from coach.bezique.expert.ending import solved_values
from coach.bezique.expert.playouts import simulated_values
from coach.bezique.knowledge import knowledge
from coach.bezique.match_odds import takes_the_match
from coach.values import ActionValue
from engine.actions import Action, Play
from engine.bezique.deal import BeziqueDeal
from engine.bezique.view import BeziqueView
from engine.layout import shuffled
from engine.rules import BeziqueRules, Game

_NEAR = 0.5
"""A gap in expected score that is too small to overrule the natural action, even with no sampling error."""


def weigh(view: BeziqueView, seed: int = 0, budget: float = 1.0) -> tuple[ActionValue, ...]:
    """The value of each action of the seat to act, best first. They are exact once the stock is gone.

    Whatever wins the match on the spot is worth as much as any action, since the rest of the deal is never played.
    """
    known = knowledge(view)
    values = simulated_values(known, seed, budget) if view.stock else solved_values(known)
    most = max(value.points for value in values)
    values = [
        value._replace(points=most, error=0, match=1.0, match_error=0) if takes_the_match(view, value.action) else value
        for value in values
    ]
    return tuple(sorted(values, key=lambda value: -value.points))


def pick(view: BeziqueView, values: tuple[ActionValue, ...], natural: Action) -> ActionValue:
    """The best action. `natural`, that of the rules of thumb, stands unless it is clearly beaten.

    An ace or ten is never given to a lost trick on the strength of a simulation alone.
    """
    known = knowledge(view)
    order = known.order

    def is_gift(action: Action) -> bool:
        loses = isinstance(action, Play) and any(action.card not in order.beaters[lead] for lead in view.trick.cards)
        return loses and isinstance(action, Play) and order.points[action.card] > 0

    def merit(value: ActionValue) -> tuple[bool, float, int]:
        head_start = _NEAR + 1.5 * value.error if value.action == natural else 0
        strength = order.strength[value.action.card] if isinstance(value.action, Play) else 0
        return takes_the_match(view, value.action), value.points + head_start, -strength

    return max((one for one in values if one.action == natural or not (view.stock and is_gift(one.action))), key=merit)


def load() -> None:
    """Run the simulation once, which compiles it unless its machine code is on disk."""
    rules = BeziqueRules(Game.BEZIQUE)
    weigh(BeziqueDeal.start(rules, shuffled(rules, 1, Random(0))).view(0), budget=0)
