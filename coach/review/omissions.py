"""Melds and declarations that were there for the taking, and were never scored. They need no search."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from coach.review.judging import natural_action
from coach.review.moments import Moment, Turn
from coach.review.wording import criticism
from coach.values import ActionValue, Figures, lead_so_far, margin_for
from engine.actions import Action, Declare, Meld
from engine.match import Deal
from engine.reasons import IllegalError
from engine.tricks import side_of
from engine.unclaimed import ClaimKind, unclaimed


def omissions(states: Sequence[Deal], turns: Sequence[Turn]) -> Iterator[Moment]:
    """`states` is the deal before each move and at its end, and `turns` are one seat's."""
    if not turns:
        return
    let_go = {(one.move_index, one.kind) for one in unclaimed(states[-1], turns[0].view.seat)}
    for turn in turns:
        view = turn.view
        if (turn.index, ClaimKind.MELD) in let_go:
            yield _mistake(turn, {Meld(meld.cards): meld.points for meld in view.available})
        elif (turn.index, ClaimKind.DECLARATION) in let_go and turn.action == Declare():
            fullest = view.actions()[0]
            if _would_have_paid(states, turn, fullest):
                yield _mistake(turn, {fullest: sum(one.points for one in view.declarations)})


def _mistake(turn: Turn, claims: Mapping[Action, int]) -> Moment:
    """The natural action is advised. It may be a small meld on the way to the biggest, so it is valued as that."""
    view, natural = turn.view, natural_action(turn.view)
    others = (ActionValue(action, claims.get(action, 0)) for action in view.actions() if action != natural)
    figures = Figures((ActionValue(natural, max(claims.values())), *others), margin_for(view))
    return Moment(turn, figures, mistake=True, story=criticism(view, figures, turn.action))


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
