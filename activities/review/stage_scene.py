"""One stage of a reviewed deal: what happened, a word on the learner's choice, and questions about the others'."""

from dataclasses import replace

from activities import narration
from activities.deal_scene import deal_scene
from activities.review import wording
from activities.review.retry import OVERVIEW, TRY_AGAIN
from activities.review.score_plot import score_plot
from activities.review.stages import Stage
from activities.scene import Button, Feedback, Scene, Seat
from coach.review import Review
from coach.review.wording import why
from coach.searcher import Searcher
from engine.actions import Action, Declare, Meld, Play, Seven, Take
from engine.cards import distinct_faces
from engine.match import View, forced_action
from words.message import Message, in_context, paragraphs, sentences
from words.seats import seat_names
from words.voice import Deck


def stage_scene(review: Review, stages: list[Stage], stage: Stage, deck: Deck) -> Scene:
    scene = _trick_table(review, stage, deck) if stage.trick else _bidding_table(review, stage, deck)
    buttons = [Button(_question(review, index), f"why:{index}") for index in questions(review, stage)]
    moments = review.moments if review.done else ()
    if moment := next((one for one in moments if one.turn.index in stage.moves), None):
        verdict = Message("**Mistake.**") if moment.mistake else Message("**Right, but unlucky.**")
        feedback = Feedback(sentences(verdict, moment.story), "bad" if moment.mistake else "hint")
        buttons.insert(0, Button(TRY_AGAIN, f"retry:{moments.index(moment)}", primary=True))
    else:
        feedback = Feedback(paragraphs(_story(review, stage), _remark(review, stage)))
    plot = score_plot(review, stages, stage.number) if review.done else None
    return replace(
        scene,
        status=stage.title,
        rows=tuple(row.as_pictures() for row in scene.rows),
        feedback=feedback,
        buttons=tuple(buttons),
        tools=(
            Button(in_context("trick of a review", "Previous"), "previous", disabled=stage == stages[0]),
            OVERVIEW,
            Button(in_context("trick of a review", "Next"), "next", disabled=stage == stages[-1]),
        ),
        blocks=(plot,) if plot else (),
    )


def questions(review: Review, stage: Stage) -> list[int]:
    """The moves of the stage in which another player had something to decide."""

    def may_ask(index: int) -> bool:
        seat, action = review.deal.moves[index]
        is_decision = not isinstance(action, Declare) and not forced_action(review.states[index].view(seat))
        return seat != review.seat and is_decision

    return [index for index in stage.moves if may_ask(index)]


def explanation(review: Review, index: int, searcher: Searcher) -> Feedback:
    """What another player held at one of the `questions`, and why they chose as they did."""
    seat, action = review.deal.moves[index]
    view = review.states[index].view(seat)
    held = Message("**{who}** held {cards}.", who=seat_names(view.rules, review.seat)[seat], cards=view.hand)
    return Feedback(paragraphs(held, why(view, action, searcher)), "hint")


def _question(review: Review, index: int) -> Message:
    seat, action = review.deal.moves[index]
    return wording.question(review.states[index].view(seat), action, review.seat)


def _trick_table(review: Review, stage: Stage, deck: Deck) -> Scene:
    """A tap on another player's card asks why it was played."""
    view = _after_last_card(review, stage)
    actions = {index: review.deal.moves[index].action for index in questions(review, stage)}
    asks = {action.card: index for index, action in actions.items() if isinstance(action, Play)}

    def askable(seat: Seat) -> Seat:
        if not seat.card or seat.card.card not in asks:
            return seat
        return replace(seat, card=replace(seat.card, action=f"why:{asks[seat.card.card]}"))

    scene = deal_scene(view, deck, finished=len(view.tricks) == stage.trick)
    return replace(scene, seats=tuple(map(askable, scene.seats)))


def _bidding_table(review: Review, stage: Stage, deck: Deck) -> Scene:
    """The cards before the last bid, and each seat's last word."""
    view = review.states[stage.moves[-1]].view(review.seat)
    scene, last_bids = deal_scene(view, deck), dict(review.deal.moves[: stage.moves.stop])
    seats = (
        replace(seat, says=_bubble(last_bids.get(view.after(view.seat, steps))), gloss=None, turn=False)
        for steps, seat in enumerate(scene.seats)
    )
    return replace(scene, seats=tuple(seats))


def _bubble(bid: Action | None) -> Message | None:
    if isinstance(bid, Take):
        return Message("{Suit}", suit=bid.suit)
    return narration.PASS if bid else None


def _after_last_card(review: Review, stage: Stage) -> View:
    plays = [index for index in stage.moves if isinstance(review.deal.moves[index].action, Play)]
    return review.states[(plays or stage.moves)[-1] + 1].view(review.seat)


def _story(review: Review, stage: Stage) -> Message:
    moves = review.deal.moves

    def told(index: int) -> Message:
        before, after = (state.view(review.seat) for state in review.states[index : index + 2])
        return narration.happening(before, moves[index], after)

    last = _after_last_card(review, stage)
    if not stage.trick or len(last.tricks) < stage.trick:
        the_end = Message("The deal goes no further.") if stage.moves.stop == len(moves) else None
        return sentences(told(stage.moves[-1]), the_end)
    scored = (told(index) for index in stage.moves if isinstance(moves[index].action, Meld | Seven))
    return sentences(
        narration.last_trick(last), *scored, narration.declarations_recalled(last) if stage.trick == 1 else None
    )


def _remark(review: Review, stage: Stage) -> Message | None:
    """A word on a choice of the learner's that is none of the moments."""
    turn = next((one for one in reversed(review.turns) if one.index in stage.moves and review.figures(one)), None)
    if not turn or not (figures := review.figures(turn)) or len(turn.view.hand) == 1:
        return None
    view, action = turn.view, turn.action
    if isinstance(action, Play):
        if view.can_call(action.card) and not action.call:
            return Message("You could have called the pair with {card}.", card=action.card)
        if len(distinct_faces(view.position.legal)) == 1:
            return Message("The rules allowed you only {card}.", card=action.card)
    if figures.is_near(action):
        return wording.nothing_better(view, action)
    return sentences(wording.you_chose(action), wording.coach_would_choose(figures.best.action))
