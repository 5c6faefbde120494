"""What a decision's puzzle says about the table, and about its answer."""

from collections.abc import Iterator

from coach.consequences import contract_swing
from coach.review.wording import recommendation
from coach.values import Figures
from engine.actions import Action, Play, Take
from engine.belote.view import BeloteView
from engine.bezique.view import BeziqueView
from engine.match import View
from engine.tricks import side_of
from puzzles.strategy.clarity import distinct_choices
from words.message import Argument, Message, all_of, any_of, counted, in_context, sentences


def facts_in_play(view: View) -> tuple[Message, ...]:
    """What the seat knows of the score, and the cards do not show."""
    return tuple(_points_so_far(view) if isinstance(view, BeloteView) else _melds_so_far(view))


def reasoning(view: View, figures: Figures) -> Message:
    """The advised choice with its reason, any that are as good, and the cost of the next best."""
    choices = distinct_choices(figures)
    right = [action for action in choices if figures.is_near(action)]
    if len(right) == len(choices):
        return Message("Here every choice does about as well as the others.")
    next_best = min((action for action in choices if action not in right), key=figures.loss)
    equals = [_list_item(action) for action in right[1:]]
    return sentences(
        recommendation(view, figures, next_best),
        Message("Just as good: {choices}.", choices=any_of(equals)) if equals else None,
        _next_best(view, next_best).filled(count=round(figures.loss(next_best))),
        contract_swing(view, figures, next_best),
    )


def _list_item(action: Action) -> Argument:
    """Taking the turn-up is never listed: it has one rival, and if both are right there is no list."""
    match action:
        case Play(card):
            return card
        case Take(suit):
            return in_context("in a list of bids", "choosing {suit}", suit=suit)
    return in_context("in a list of bids", "passing")


def _next_best(view: View, action: Action) -> Message:
    match action:
        case Play(card):
            return counted(
                "The next best, {card}, is about {count} point worse on average.",
                "The next best, {card}, is about {count} points worse on average.",
                card=card,
            )
        case Take(suit) if view.turn_up_on_offer:
            return counted(
                "The next best, taking {suit}, is about {count} point worse on average.",
                "The next best, taking {suit}, is about {count} points worse on average.",
                suit=suit,
            )
        case Take(suit):
            return counted(
                "The next best, choosing {suit}, is about {count} point worse on average.",
                "The next best, choosing {suit}, is about {count} points worse on average.",
                suit=suit,
            )
    return counted(
        "The next best, passing, is about {count} point worse on average.",
        "The next best, passing, is about {count} points worse on average.",
    )


def _melds_so_far(view: BeziqueView) -> Iterator[Message]:
    """A meld that has lost a card no longer shows on the table, but still limits what its other cards can make."""
    if kinds := [meld.kind for meld in view.melds[view.seat] if set(meld.cards) & set(view.hand)]:
        yield Message("You have already scored {melds:a}.", melds=all_of(kinds))


def _points_so_far(view: BeloteView) -> Iterator[Message]:
    us = side_of(view.seat)
    if view.tricks:
        ours, theirs = view.trick_points[us], view.trick_points[1 - us]
        yield Message("In tricks your side has {ours}, and the other {theirs}.", ours=ours, theirs=theirs)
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
