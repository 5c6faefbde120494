"""The review's first screen: how the deal came out, the plot, and the moments to look at."""

from dataclasses import dataclass

from activities.blocks import Note
from activities.review.retry import SEE_WHAT_HAPPENED, TRY_AGAIN
from activities.review.score_plot import ScorePlot, score_plot
from activities.review.stages import Stage, stage_of
from activities.review.wording import moment_title
from activities.scene import Block, Button, Scene
from activities.story import outcome
from coach.review import Moment, Review
from words.message import Message, counted
from words.voice import Deck

_NO_MISTAKES = Message(
    "**No clear mistakes.** From what you could see at the time, none of your choices was clearly wrong."
)


@dataclass(frozen=True)
class ListedMoment:
    title: Message
    story: Message
    mistake: bool
    buttons: tuple[Button, ...]


@dataclass(frozen=True)
class ReviewOverview(Block):
    plot: ScorePlot | None
    all_clear: Note | None
    moments: tuple[ListedMoment, ...]


def overview_scene(review: Review, stages: list[Stage], deck: Deck) -> Scene:
    if not stages:
        return Scene(deck, prompt=Message("Nobody has made a move in this deal yet, so there is nothing to review."))
    deal = review.deal
    return Scene(
        deck,
        prompt=outcome(deal, review.seat) if deal.over else Message("**This deal stopped before its end.**"),
        buttons=(Button(Message("Step through the deal"), "stage:0", primary=True),),
        blocks=(_overview(review, stages),) if review.done and review.turns else (),
    )


def _overview(review: Review, stages: list[Stage]) -> ReviewOverview:
    moments = tuple(_listed(number, moment, stages) for number, moment in enumerate(review.moments))
    return ReviewOverview(score_plot(review, stages), _all_clear(review), moments)


def _all_clear(review: Review) -> Note | None:
    if any(moment.mistake for moment in review.moments):
        return None
    if not review.doubtful:
        return Note(_NO_MISTAKES, "good")
    doubt = counted(
        "**A close call.** {count} of your choices looks costly, but the figures are too rough to be sure.",
        "**Close calls.** {count} of your choices look costly, but the figures are too rough to be sure.",
        count=len(review.doubtful),
    )
    return Note(doubt)


def _listed(number: int, moment: Moment, stages: list[Stage]) -> ListedMoment:
    stage = stage_of(stages, moment.turn.index)
    buttons = Button(TRY_AGAIN, f"retry:{number}"), Button(SEE_WHAT_HAPPENED, f"stage:{stage.number}")
    return ListedMoment(moment_title(moment, stage.trick), moment.story, moment.mistake, buttons)
