"""Declarations and pairs that were there for the taking, and were never scored. They need no search."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from coach.review.moments import KeyMoment, MomentKind, Turn
from coach.review.wording import criticism
from coach.values import ActionValue, Figures, lead_so_far, margin_for
from engine.actions import Action, Declare, Play
from engine.belote.contract import pair_would_go_to_the_defenders
from engine.belote.view import BeloteView
from engine.match import Deal
from engine.reasons import IllegalError
from engine.tricks import side_of
from engine.unclaimed import ClaimKind, unclaimed
from words.message import Message


def omissions(states: Sequence[Deal], turns: Sequence[Turn]) -> Iterator[KeyMoment]:
    """`states` is the deal before each move and at its end, and `turns` are one seat's."""
    if not turns:
        return
    let_go = {(one.move_index, one.kind): one for one in unclaimed(states[-1], turns[0].view.seat)}
    lost_pairs = (turn for turn in turns if (turn.index, ClaimKind.PAIR) in let_go and _was_worth_calling(turn))
    if silent := next(lost_pairs, None):
        pair = let_go[silent.index, ClaimKind.PAIR]
        story = Message("You held the pair, {cards}, and did not call it. That gave up {points}.")
        yield KeyMoment(
            silent, MomentKind.MISTAKE, story.filled(cards=pair.cards, points=pair.points), cost=pair.points
        )
    for turn in turns:
        if (turn.index, ClaimKind.DECLARATION) in let_go and turn.action == Declare():
            fullest = turn.view.actions()[0]
            if _would_have_paid(states, turn, fullest):
                yield _silence(turn, fullest)


def _was_worth_calling(turn: Turn) -> bool:
    view = turn.view
    assert isinstance(view, BeloteView) and isinstance(turn.action, Play)
    return not pair_would_go_to_the_defenders(view, view.seat)


def _silence(turn: Turn, fullest: Action) -> KeyMoment:
    view, points = turn.view, sum(one.points for one in turn.view.declarations)
    others = (ActionValue(action, 0) for action in view.actions() if action != fullest)
    figures = Figures((ActionValue(fullest, points), *others), margin_for(view))
    return KeyMoment(turn, MomentKind.MISTAKE, criticism(view, figures, turn.action), figures, cost=points)


def _would_have_paid(states: Sequence[Deal], turn: Turn, declaration: Action) -> bool:
    """Whether the same deal, with this declaration made, would have ended better."""
    actual, side = states[-1], side_of(turn.view.seat)
    replayed = states[turn.index].apply(declaration)
    # Declaring may win the match there and then, and no move can follow that.
    with suppress(IllegalError):
        for move in actual.moves[turn.index + 1 :]:
            replayed = replayed.apply(move.action)
    wins_match = replayed.winner == side and actual.winner != side
    return wins_match or lead_so_far(replayed, side) > (lead_so_far(actual, side) if actual.over else 0)
