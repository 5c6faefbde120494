"""The expert's figures for a decision, and the averaging that gives them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from coach.solver.native import Reals
from engine.actions import Action, Pass


@dataclass(frozen=True)
class Estimate:
    """What an action is worth to the side of the seat that is to act, over the deals that the seat thinks likely."""

    action: Action
    score: float
    """The expected score of this deal, ours less theirs, with contract, declarations, pair and sweep."""
    behind: float
    """How far `score` is below that of the best action."""
    error: float
    """The standard error of `behind`, from the same deals for both actions. It is 0 for the best."""
    made: float | None
    """The chance that the takers, whichever side they are, make their contract. None for a pass."""
    tricks: float
    """The expected trick points of our side."""


class Trials(NamedTuple):
    """The results of each action (a column) in the first so many worlds (a row each), and their share of the say."""

    share: float
    lead: Reals
    made: Reals
    tricks: Reals


def estimates(actions: Sequence[Action], weights: Reals, *trials: Trials) -> tuple[Estimate, ...]:
    """Average the trials over the weighted worlds. The best action comes first."""
    parts = [weights[: len(one.lead)] / weights[: len(one.lead)].sum() for one in trials]
    means = [
        one.share * (part[:, None] * np.stack((one.lead, one.made, one.tricks))).sum(axis=1)
        for one, part in zip(trials, parts, strict=True)
    ]
    score, made, tricks = np.sum(means, axis=0)
    order = np.lexsort((-tricks, -score.round(6)))
    sway = np.zeros((len(weights), len(actions)))
    for one, part in zip(trials, parts, strict=True):
        gaps = one.lead[:, order[:1]] - one.lead
        sway[: len(part)] += one.share * part[:, None] * (gaps - (part[:, None] * gaps).sum(axis=0))
    error = np.sqrt((sway**2).sum(axis=0))
    return tuple(
        Estimate(
            actions[index],
            float(score[index]),
            max(float(score[order[0]] - score[index]), 0.0),
            float(error[index]),
            None if isinstance(actions[index], Pass) else min(float(made[index]), 1.0),
            float(tricks[index]),
        )
        for index in order
    )
