"""The analysis board at one place: the table just after a move, what else was possible, and a word on the choice."""

from dataclasses import replace

from activities import narration
from activities.blocks import Paragraph
from activities.deal_scene import deal_scene
from activities.deeds import last_trick
from activities.ideas import idea_note
from activities.review.action_values import action_values, open_hands, shortcuts
from activities.review.looks import Looks
from activities.review.move_list import move_list
from activities.review.overview import overview_blocks, summary
from activities.review.place import BoardPlace
from activities.review.remarks import remark
from activities.review.score_plot import score_plot
from activities.review.stages import Stage, stage_title, stages_of
from activities.scene import Block, Button, Feedback, Scene, Seat
from activities.story import outcome
from coach.experts import needs_search
from coach.review import KeyMoment, Review
from coach.values import lead_so_far
from engine.actions import Play
from engine.board import Phase
from engine.match import Deal, forced_action
from engine.tricks import side_of
from words.message import Link, Message, in_context, list_of, paragraphs, sentences
from words.rows import CardRow, row_of
from words.voice import Deck

PLAY_OUT = "on"
"""The action that the browser goes on sending, once it has been tapped, until the line has ended."""
_GLANCE = 450


def is_worth_a_step(before: Deal) -> bool:
    """Whether the next move is more than a draw or a silence that had no alternative."""
    return before.phase in (Phase.BID, Phase.PLAY) or not forced_action(before.view(before.turn))


def board_scene(review: Review, place: BoardPlace, looks: Looks, deck: Deck, other_deals: tuple[str, ...]) -> Scene:
    states, stages = place.states(review), stages_of(review)
    scene = replace(_table(states, review.seat, place, deck), tools=_tools(place, states[-1]), hold=_GLANCE)
    hands = (open_hands(states[-1], review.seat),) if place.hands_open else ()
    if len(states) == 1:
        first = (shortcuts(review, stages), *hands, *overview_blocks(review, stages))
        return replace(
            scene, feedback=summary(review), blocks=(*first, *_whole_deal(review, stages, place, other_deals))
        )
    before, after = states[-2:]
    is_shown = before.turn == review.seat or place.hands_open
    known = looks.on_what_was_known(review, before) if is_shown and needs_search(before.view(before.turn)) else None
    moment = _moment_at(review, place)
    comment = remark(before, after.moves[-1].action, known, moment, review) if is_shown else None
    values = action_values(before, after, known, looks, is_shown=is_shown)
    return replace(
        scene,
        feedback=_feedback(states, review, place, comment),
        blocks=(
            values,
            *hands,
            *idea_note(after.rules, moment.idea if moment else ""),
            *_whole_deal(review, stages, place, other_deals),
        ),
        buttons=_ways_on(review, place, after),
    )


def _table(states: list[Deal], seat: int, place: BoardPlace, deck: Deck) -> Scene:
    deal, view = states[-1], states[-1].view(seat)
    was_a_card = bool(deal.moves) and isinstance(deal.moves[-1].action, Play)
    scene = deal_scene(view, deck, finished=was_a_card and not deal.trick.cards)

    def dressed(steps: int, one: Seat) -> Seat:
        hand = deal.view(deal.after(seat, steps)).hand
        is_open = steps and hand and place.hands_open
        return replace(one, shows=row_of(hand), backs=0, says=None, gloss=None) if is_open else one

    title = stage_title(states[-2] if len(states) > 1 else deal)
    return replace(
        scene,
        status=Message("{stage}, another line", stage=title) if place.line else title,
        seats=tuple(dressed(steps, one) for steps, one in enumerate(scene.seats)),
        rows=tuple(map(CardRow.as_pictures, scene.rows)),
        awaits_card=False,
        packets=(),
    )


def _tools(place: BoardPlace, deal: Deal) -> tuple[Button, ...]:
    is_at_start = not (place.moves or place.line)
    return (
        Button(in_context("of a reviewed deal", "Start"), "start", disabled=is_at_start, key="Home"),
        Button(in_context("move of a review", "‹ Back"), "previous", disabled=is_at_start, key="ArrowLeft"),
        Button(in_context("move of a review", "Next ›"), "next", disabled=deal.over, key="ArrowRight"),
        Button(Message("All hands"), "hands", pressed=place.hands_open),
    )


def _ways_on(review: Review, place: BoardPlace, deal: Deal) -> tuple[Button, ...]:
    is_past_the_deal = place.line or place.moves == len(review.deal.moves)
    onward = [Button(Message("Play it out"), PLAY_OUT)] if is_past_the_deal and not deal.over else []
    if place.line and place.moves < len(review.deal.moves):
        onward.append(Button(Message("Back to the real deal"), f"move:{place.moves}"))
    return tuple(onward)


def _moment_at(review: Review, place: BoardPlace) -> KeyMoment | None:
    moments = review.all_moments if review.done and not place.line else ()
    return next((moment for moment in moments if moment.turn.index == place.moves - 1), None)


def _feedback(states: list[Deal], review: Review, place: BoardPlace, comment: Feedback | None) -> Feedback:
    before, after = (state.view(review.seat) for state in states[-2:])
    move, deal = states[-1].moves[-1], states[-1]
    ends_a_trick = len(after.tricks) > len(before.tricks)
    told = last_trick(after) if ends_a_trick else narration.happening(before, move, after)
    shown = narration.declarations_recalled(after) if after.contest and not before.contest else None
    if deal.over:
        ending = sentences(outcome(deal, review.seat), _against_the_real_deal(review, deal) if place.line else None)
    elif not place.line and place.moves == len(review.deal.moves):
        ending = Message("The record stops here. Go on, and the coach plays for everyone.")
    else:
        ending = None
    if comment:
        return Feedback(paragraphs(comment.text, shown, ending), comment.tone)
    return Feedback(paragraphs(sentences(told, shown), ending))


def _against_the_real_deal(review: Review, end: Deal) -> Message | None:
    if review.result is None:
        return None
    compared = Message("This line ends at **{lead:signed}**, and the real deal at **{result:signed}**.")
    return compared.filled(lead=lead_so_far(end, side_of(review.seat)), result=review.result)


def _whole_deal(
    review: Review, stages: list[Stage], place: BoardPlace, other_deals: tuple[str, ...]
) -> tuple[Block, ...]:
    latest = place.moves if place.line else place.moves - 1
    links = (
        Message("<deal>{number}</deal>", deal=Link(address), number=number)
        for number, address in enumerate(other_deals, 1)
    )
    blocks = (
        score_plot(review, stages, latest) if review.done else None,
        move_list(review, stages, latest),
        Paragraph(Message("The deals of this record: {deals}", deals=list_of(links))) if other_deals else None,
    )
    return tuple(block for block in blocks if block)
