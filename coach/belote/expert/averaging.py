"""Each action's value, as a weighted mean of its results in the sampled worlds."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from coach.solver.native import Reals
from coach.values import ActionValue
from engine.actions import Action, Pass


class Trials(NamedTuple):
    """The results of each action (a column) in the first so many worlds (a row each), by one method."""

    share: float
    """This method's weight in the mean. The shares of all the methods add up to 1."""
    lead: Reals
    made: Reals
    tricks: Reals


def averaged(actions: Sequence[Action], weights: Reals, *trials: Trials) -> tuple[ActionValue, ...]:
    """Average the trials over the weighted worlds. The best action comes first."""
    parts = [weights[: len(one.lead)] / weights[: len(one.lead)].sum() for one in trials]
    means = [
        one.share * (part[:, None] * np.stack((one.lead, one.made, one.tricks))).sum(axis=1)
        for one, part in zip(trials, parts, strict=True)
    ]
    score, made, tricks = np.sum(means, axis=0)
    order = np.lexsort((-tricks, -score.round(6)))
    deviations = np.zeros((len(weights), len(actions)))
    for one, part in zip(trials, parts, strict=True):
        gaps = one.lead[:, order[:1]] - one.lead
        deviations[: len(part)] += one.share * part[:, None] * (gaps - (part[:, None] * gaps).sum(axis=0))
    error = np.sqrt((deviations**2).sum(axis=0))
    return tuple(
        ActionValue(
            actions[index],
            float(score[index]),
            float(error[index]),
            None if isinstance(actions[index], Pass) else min(float(made[index]), 1.0),
            float(tricks[index]),
        )
        for index in order
    )
