"""Made-up figures, for tests of what the coach says about them."""

from coach.values import ActionValue, Figures
from engine.actions import Play
from engine.cards import card


def figures_of(view, better, worse, events=(), chances=(0.8, 0.3)):
    """`better` leads `worse` by 23, and the rest by far more. The chances are the events' after it and after others."""

    def value(one):
        points, chance = (23, chances[0]) if one == card(better) else (0 if one == card(worse) else -50, chances[1])
        return ActionValue(Play(one), points, outlook=tuple((event, chance) for event in events))

    return Figures(tuple(sorted(map(value, view.position.legal), key=lambda one: -one.points)), margin=10)
