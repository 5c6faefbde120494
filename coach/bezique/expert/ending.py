"""The exact value of each card once the stock is gone, and how the best line after it turns out."""

from collections.abc import Iterator
from functools import cache

from coach.bezique.finish import open_ending
from coach.bezique.knowledge import BeziqueKnowledge
from coach.bezique.match_odds import chance_after, is_near_the_end, lacking
from coach.events import Event, EventKind
from coach.solver.exact import BeziqueEnding
from coach.values import ActionValue, lead_so_far
from engine.actions import Play
from engine.cards import Card, Cards, without
from engine.open_play import OpenPlay
from engine.position import Position
from engine.tricks import worth


def solved_values(known: BeziqueKnowledge) -> list[ActionValue]:
    view, start = known.view, open_ending(known)
    solver = BeziqueEnding(view.rules, start)
    total = (
        worth(view.rules, view.trump, (*view.hand, *known.certain, *view.trick.cards)) + view.rules.final_trick_bonus
    )
    is_race = view.rules.ends_at_once and sum(lacking(view)) <= total
    first_out = _first_out(known) if is_race else {}
    values = []
    for card, side_0 in solver.values(start).items():
        ours = total - side_0 if view.seat else side_0
        match = float(first_out[card]) if is_race else chance_after(view, ours, total - ours)
        outlook = tuple(_outlook(known, _best_line(solver, start.play_unchecked(card), known)))
        points = lead_so_far(view, view.seat) + 2 * ours - total
        values.append(ActionValue(Play(card), points, outlook=outlook, match=match if is_near_the_end(view) else None))
    return values


def _best_line(solver: BeziqueEnding, play: OpenPlay, known: BeziqueKnowledge) -> OpenPlay:
    """The finished ending, if both play their best and choose the lowest of equal cards."""
    order = known.order
    while any(play.hands):
        values, sign = solver.values(play), 1 if play.turn else -1
        ranked = (
            (sign * value, card.suit is order.trump, order.strength[card], card) for card, value in values.items()
        )
        play = play.play_unchecked(min(ranked)[-1])
    return play


def _outlook(known: BeziqueKnowledge, end: OpenPlay) -> Iterator[tuple[Event, float]]:
    view = known.view
    if view.rules.final_trick_bonus:
        yield Event(EventKind.LAST_TRICK), float(end.tricks[-1].winner == view.seat)
    for trick in end.tricks:
        for card in filter(known.order.points.__getitem__, trick.cards):
            yield Event(EventKind.WINS_CARD, card), float(trick.winner == view.seat)


def _first_out(known: BeziqueKnowledge) -> dict[Card, bool]:
    """Whether each card makes sure of reaching the target first, when there are points enough left for both."""
    view, order = known.view, known.order

    @cache
    def legal(hand: Cards, led: Cards) -> Cards:
        return Position(view.rules, view.trump, led, hand).legal

    @cache
    def can_win(hand: Cards, other: Cards, led: Cards, lacks: int, other_lacks: int) -> bool:
        return any(wins_with(card, hand, other, led, lacks, other_lacks) for card in legal(hand, led))

    def wins_with(card: Card, hand: Cards, other: Cards, led: Cards, lacks: int, other_lacks: int) -> bool:
        rest = without(hand, card)
        if not led:
            return not can_win(other, rest, (card,), other_lacks, lacks)
        pot = order.points[card] + order.points[led[0]] + (0 if rest else view.rules.final_trick_bonus)
        if card in order.beaters[led[0]]:
            return pot >= lacks or can_win(rest, other, (), lacks - pot, other_lacks)
        return pot < other_lacks and not can_win(other, rest, (), other_lacks - pot, lacks)

    theirs = tuple(sorted(known.certain))
    return {card: wins_with(card, view.hand, theirs, view.trick.cards, *lacking(view)) for card in view.position.legal}
