"""The expected score through a deal, as the data of a plot, and what moved it."""

from dataclasses import dataclass
from typing import NamedTuple

from activities.review.stages import Stage, stage_of
from activities.scene import Block
from coach.review import MomentKind, Review
from coach.review.swings import Swing, swing, total
from words.message import Message, alone, in_context, sentences

_MOST_LABELLED_STAGES = 11


class PlottedMoment(NamedTuple):
    stage: int
    kind: MomentKind


@dataclass(frozen=True)
class ScorePlot(Block):
    leads: dict[int, float]
    """By stage, the lead to expect after the learner's last choice in it. The result follows the last stage."""
    labels: dict[int, Message]
    """Those along the bottom, by stage."""
    moments: tuple[PlottedMoment, ...]
    targets: tuple[str, ...]
    """By stage, the action that a tap on its part of the plot sends."""
    current: int | None
    description: Message
    """For those who cannot see it."""
    causes: tuple["Cause", ...]
    swing_title: Message | None
    """Names the swing that the current move is part of."""


class Cause(NamedTuple):
    name: Message
    in_the_swing: int | None
    in_the_deal: int


def score_plot(review: Review, stages: list[Stage], current_move: int) -> ScorePlot | None:
    """None if there are fewer than two figures to join. Before the first move, `current_move` is negative."""
    points = {stage_of(stages, turn.index).number: (turn.index, lead) for turn, lead in review.expected}
    if points and review.result is not None:
        points[len(stages)] = len(review.deal.moves), review.result
    if len(points) < 2:
        return None
    leads, swings = {stage: lead for stage, (_, lead) in points.items()}, _swings(review, points)
    current = next((stage for stage, (index, _) in points.items() if 0 <= current_move <= index), None)
    moments = tuple(PlottedMoment(stage_of(stages, one.turn.index).number, one.kind) for one in review.moments)
    moves = (points[stage.number][0] if stage.number in points else stage.moves[-1] for stage in stages)
    return ScorePlot(
        leads,
        _labels(stages, max(leads)),
        moments,
        tuple(f"move:{index}" for index in moves),
        current,
        _description([round(lead) for lead in leads.values()]),
        _causes(review, None if current is None else swings[current], total([*swings.values()])),
        None if current is None else _swing_title(stages, [*points], current),
    )


def _swings(review: Review, points: dict[int, tuple[int, float]]) -> dict[int, Swing]:
    """By stage, the change that leads to its point. The first begins from the best that the first turn offered."""
    first_turn, _ = review.expected[0]
    figures = review.figures(first_turn)
    assert figures
    starts = [(first_turn.index - 1, figures.best.points), *points.values()]
    return {
        stage: swing(review, range(earlier + 1, index + 1), before, after)
        for (stage, (index, after)), (earlier, before) in zip(points.items(), starts, strict=False)
    }


def _swing_title(stages: list[Stage], plotted: list[int], current: int) -> Message:
    """A swing runs from the learner's card in one trick to their card in the next."""
    if current == len(stages):
        return Message("The end")
    first = max((stages[stage].trick for stage in plotted if stage < current), default=0)
    if not first:
        return stages[current].title
    return Message("Tricks {first}–{last}", first=first, last=stages[current].trick)


def _causes(review: Review, current: Swing | None, whole: Swing) -> tuple[Cause, ...]:
    has_partner = review.deal.rules.partnerships
    names = (
        in_context("score, before some swings", "Expected before"),
        Message("Your choices"),
        Message("Partner's choices") if has_partner else None,
        Message("Opponents' choices") if has_partner else Message("Opponent's choices"),
        Message("Luck"),
        in_context("score, after some swings", "After"),
    )
    in_the_swing = (*current, current.after) if current else (None,) * len(names)
    rows = zip(names, in_the_swing, (*whole, whole.after), strict=True)
    return tuple(Cause(name, part, whole_part) for name, part, whole_part in rows if name)


def _description(leads: list[int]) -> Message:
    course = Message("The expected score, yours less theirs, goes from {first:signed} to {last:signed}.")
    extremes = Message("It is {low:signed} at its lowest and {high:signed} at its highest.")
    return sentences(course.filled(first=leads[0], last=leads[-1]), extremes.filled(low=min(leads), high=max(leads)))


def _labels(stages: list[Stage], last: int) -> dict[int, Message]:
    every = 1 if len(stages) <= _MOST_LABELLED_STAGES else 5
    labels = {
        stage.number: alone(stage.trick) if stage.trick else in_context("on the plot of a deal", "Start")
        for stage in stages[: last + 1]
        if stage.trick % every == 0 and stage.number + every <= len(stages)
    }
    if last == len(stages):
        labels[last] = in_context("on the plot of a deal", "End")
    return labels
