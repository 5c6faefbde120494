"""What a decision's puzzle says about the table, and about its answer."""

from collections.abc import Iterator

from coach.advice import Advice
from coach.adviser import adviser_for
from coach.contrast import shares_reason
from coach.values import Figures, same_choice
from engine.actions import Action, Draw, Meld, Play, Seven, Take, cards_of
from engine.belote.view import BeloteView
from engine.bezique.view import BeziqueView
from engine.board import for_side
from engine.match import View
from engine.tricks import side_of
from puzzles.strategy.clarity import distinct_choices
from words.message import Argument, Message, all_of, any_of, in_context, sentences


def facts_in_play(view: View) -> tuple[Message, ...]:
    """What the seat knows of the score, and the cards do not show."""
    in_the_deal = _points_so_far(view) if isinstance(view, BeloteView) else _melds_so_far(view)
    return (*_match_score(view), *in_the_deal)


def reasoning(view: View, figures: Figures, advice: Advice) -> Message:
    """What a hint would say, and any choices that are as good."""
    misleads = adviser_for(view, figures.signals).misleads
    right = [action for action in distinct_choices(figures) if figures.is_near(action) and not misleads(action)]
    if not advice.rather_than:
        return Message("Here every choice does about as well as the others.")
    if not (equals := [action for action in right if not same_choice(action, advice.action)]):
        return advice.answer
    if not advice.reason or all(shares_reason(view, figures, advice.reason, one, advice.rather_than) for one in equals):
        as_good = Message("Just as good: {choices}.")
    else:
        as_good = Message("Just as good, for other reasons: {choices}.")
    return sentences(advice.answer, as_good.filled(choices=any_of(map(_list_item, equals))))


def _list_item(action: Action) -> Argument:
    """Taking the turn-up is never listed: it has one rival, and if both are right there is no list."""
    match action:
        case Play(card):
            return card
        case Meld() | Seven():
            return cards_of(action)
        case Draw():
            return in_context("in a list of choices", "just drawing")
        case Take(suit):
            return in_context("in a list of bids", "choosing {suit}", suit=suit)
    return in_context("in a list of bids", "passing")


def _match_score(view: View) -> Iterator[Message]:
    if any(view.before):
        ours, theirs = for_side(side_of(view.seat), *view.totals)
        score = Message("The match is to {target}, and stands at {ours} for you and {theirs} against.")
        yield score.filled(target=view.rules.target, ours=ours, theirs=theirs)


def _melds_so_far(view: BeziqueView) -> Iterator[Message]:
    """A meld that has lost a card no longer shows on the table, but still limits what its other cards can make."""
    if kinds := [meld.kind for meld in view.melds[view.seat] if set(meld.cards) & set(view.hand)]:
        yield Message("You have already scored {melds:a}.", melds=all_of(kinds))


def _points_so_far(view: BeloteView) -> Iterator[Message]:
    us = side_of(view.seat)
    if view.tricks:
        ours, theirs = view.trick_points[us], view.trick_points[1 - us]
        yield Message("Points in tricks so far: your side {ours}, the other {theirs}.", ours=ours, theirs=theirs)
    if view.contest and view.contest.side is not None and (points := view.contest.points[view.contest.side]):
        if view.contest.side == us:
            yield Message("Your declarations score {points}.", points=points)
        else:
            yield Message("Their declarations score {points}.", points=points)
    if view.pair_seat is not None:
        if side_of(view.pair_seat) == us:
            yield Message("Your side has called the pair.")
        else:
            yield Message("Their side has called the pair.")
