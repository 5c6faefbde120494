"""What the board says of the deal as a whole: how it came out, how well it was played, and the moments to look at."""

from dataclasses import dataclass

from activities.review.retry import SEE_WHAT_HAPPENED, TRY_AGAIN
from activities.review.stages import Stage, stage_of
from activities.review.wording import moment_title
from activities.scene import Block, Button, Feedback
from activities.story import outcome
from coach.review import KeyMoment, MomentKind, Review
from words.message import Message, counted, paragraphs, sentences


@dataclass(frozen=True)
class ListedMoment:
    title: Message
    story: Message
    kind: MomentKind
    buttons: tuple[Button, ...]


@dataclass(frozen=True)
class ReviewOverview(Block):
    moments: tuple[ListedMoment, ...]


def summary(review: Review) -> Feedback:
    deal = review.deal
    if not deal.moves:
        return Feedback(Message("Nobody has moved in this deal yet. Go on, and the coach plays for everyone."))
    ending = outcome(deal, review.seat) if deal.over else Message("**This deal stopped before its end.**")
    if not review.done or review.accuracy is None:
        return Feedback(ending)
    accuracy = Message("**Your accuracy: {percent}%.**", percent=review.accuracy)
    return Feedback(paragraphs(sentences(accuracy, _verdict(review)), ending))


def overview_blocks(review: Review, stages: list[Stage]) -> tuple[Block, ...]:
    moments = tuple(_listed(moment, stages) for moment in review.moments) if review.done else ()
    return (ReviewOverview(moments),) if moments else ()


def _verdict(review: Review) -> Message:
    if mistakes := sum(moment.mistake for moment in review.all_moments):
        return counted("You made {count} clear mistake.", "You made {count} clear mistakes.", count=mistakes)
    if review.doubtful:
        return counted(
            "{count} of your choices looks costly, but the figures are too rough to be sure.",
            "{count} of your choices look costly, but the figures are too rough to be sure.",
            count=len(review.doubtful),
        )
    return Message("No clear mistakes, on what you could see at the time.")


def _listed(moment: KeyMoment, stages: list[Stage]) -> ListedMoment:
    index = moment.turn.index
    retry = (Button(TRY_AGAIN, f"retry:{index}"),) if moment.figures else ()
    title = moment_title(moment, stage_of(stages, index).trick)
    return ListedMoment(title, moment.story, moment.kind, (*retry, Button(SEE_WHAT_HAPPENED, f"move:{index}")))
