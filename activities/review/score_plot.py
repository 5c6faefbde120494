"""The expected score through a deal, as the data of a small plot."""

from dataclasses import dataclass
from typing import NamedTuple

from activities.review.stages import Stage, stage_of
from activities.scene import Block
from coach.review import Review
from words.message import Message, alone, in_context, sentences

_MOST_LABELLED_STAGES = 11


class PlottedMoment(NamedTuple):
    stage: int
    mistake: bool


@dataclass(frozen=True)
class ScorePlot(Block):
    """A tap on the plot goes to that stage."""

    leads: dict[int, float]
    """By stage, the lead to expect after the learner's last choice in it. The result follows the last stage."""
    labels: dict[int, Message]
    """Those along the bottom, by stage."""
    moments: tuple[PlottedMoment, ...]
    stage_count: int
    current: int | None
    description: Message
    """For those who cannot see it."""
    caption: Message


def score_plot(review: Review, stages: list[Stage], current: int | None = None) -> ScorePlot | None:
    """None if there are fewer than two figures to join."""
    leads = {stage_of(stages, turn.index).number: lead for turn, lead in review.expected}
    if review.result is not None:
        leads[len(stages)] = review.result
    if len(leads) < 2:
        return None
    moments = tuple(PlottedMoment(stage_of(stages, one.turn.index).number, one.mistake) for one in review.moments)
    here = Message("Here it was **{lead:signed}**.", lead=round(leads[current])) if current in leads else None
    key = Message("How many points ahead (+) or behind (−) you could expect to finish, trick by trick.")
    description = _description([round(lead) for lead in leads.values()])
    return ScorePlot(
        leads, _labels(stages, max(leads)), moments, len(stages), current, description, sentences(key, here)
    )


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
