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
    match: Reals | None = None
    """The chance of winning the match afterwards, if its end is near."""


def averaged(actions: Sequence[Action], weights: Reals, *trials: Trials) -> tuple[ActionValue, ...]:
    """Average the trials over the weighted worlds. The best action comes first."""
    parts = [weights[: len(one.lead)] / weights[: len(one.lead)].sum() for one in trials]
    means = [
        one.share * (part[:, None] * np.stack((one.lead, one.made, one.tricks))).sum(axis=1)
        for one, part in zip(trials, parts, strict=True)
    ]
    score, made, tricks = np.sum(means, axis=0)
    order = np.lexsort((-tricks, -score.round(6)))
    error = _errors_of_gaps([_Sample(one.share, part, one.lead) for one, part in zip(trials, parts, strict=True)])
    values = [
        ActionValue(
            actions[index],
            float(score[index]),
            float(error[index]),
            None if isinstance(actions[index], Pass) else min(float(made[index]), 1.0),
            float(tricks[index]),
        )
        for index in range(len(actions))
    ]
    if matches := [
        _Sample(one.share, part, one.match) for one, part in zip(trials, parts, strict=True) if one.match is not None
    ]:
        values = [
            value._replace(match=float(chance), match_error=float(doubt))
            for value, chance, doubt in zip(values, _means(matches), _errors_of_gaps(matches), strict=True)
        ]
    return tuple(values[index] for index in order)


class _Sample(NamedTuple):
    share: float
    weights: Reals
    """They add up to 1."""
    results: Reals


def _means(samples: list[_Sample]) -> Reals:
    means: Reals = np.sum(
        [share * (weights[:, None] * results).sum(axis=0) for share, weights, results in samples], axis=0
    )
    return means


def _errors_of_gaps(samples: list[_Sample]) -> Reals:
    """The standard error of each action's gap to the one with the highest mean. The first sample is the longest."""
    best, deviations = _means(samples).argmax(), np.zeros(samples[0].results.shape)
    for share, weights, results in samples:
        gaps = results[:, [best]] - results
        deviations[: len(weights)] += share * weights[:, None] * (gaps - (weights[:, None] * gaps).sum(axis=0))
    errors: Reals = np.sqrt((deviations**2).sum(axis=0))
    return errors
