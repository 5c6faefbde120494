"""Every sentence of the review is rendered, from real positions with made-up figures."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from coach import review
from coach.review import Turn
from coach.review.analysis import story_of_find, story_of_mistake
from coach.review.call_wording import better_suit
from coach.review.judging import critic_for, natural_action
from coach.review.omissions import omissions
from coach.review.wording import criticism, why, why_by_figures
from coach.values import ActionValue, Figures, margin_for, same_choice
from engine.actions import Meld, Pass, Play
from engine.board import Phase
from engine.match import history
from engine.rules import Game
from support.bot_deals import bezique, turns
from support.play import NOBODY_DECLARES, match_after
from support.rendered import texts_in, texts_rendered
from support.searchers import NeverReady

DEALS = {Game.BEZIQUE: 12, Game.BELOTE: 40, Game.BELA: 40}


def made_up(view, best, other, gap):
    """Figures in which `best` leads `other` by `gap`, and the rest are far behind."""
    rest = [action for action in view.actions() if not same_choice(action, best) and not same_choice(action, other)]
    rows = [(best, gap, 0.5), (other, 0, 0.2 if gap > 20 else 0.8), *((action, -50, 0.1) for action in rest)]
    values = (ActionValue(action, points, made=None if action == Pass() else made) for action, points, made in rows)
    return Figures(tuple(values), margin_for(view))


def about_a_decision(view, rng):
    choices = [(one, other) for one, other in permutations(view.actions(), 2) if not same_choice(one, other)]
    if view.phase is Phase.DECLARE:
        choices = [(best, other) for best, other in choices if best == natural_action(view)]
    for best, other in rng.sample(choices, min(len(choices), 4)):
        figures = made_up(view, best, other, rng.choice([10, 30] if view.stock_is_gone else [0, 1, 3, 10, 30]))
        yield criticism(view, figures, other)
        yield story_of_find(Turn(0, view, best), figures, other, "") if isinstance(other, Play) else None
        yield better_suit(view, figures)
        if isinstance(best, Play):
            yield why_by_figures(view, figures, rng.choice([best, other]))
            yield why(view, other, NeverReady())


def about_the_match(view):
    """The natural call scores as much as the other, and loses the match."""
    natural = natural_action(view)
    other = next(action for action in view.actions() if action != natural)
    figures = made_up(view, other, natural, 0)
    values = (value._replace(match=0.2 if value.action == natural else 0.9) for value in figures.values)
    yield story_of_mistake(Turn(0, view, natural), replace(figures, values=tuple(values)), "")


def about_luck(last_state):
    deal = last_state.apply(natural_action(last_state.view(last_state.turn)))
    states = [*history(deal)]
    yield from (moment.story for moment in omissions(states, review.review_of(deal).turns))
    for index, (seat, action) in enumerate(deal.moves):
        yield critic_for(states[index].view(seat)).bad_luck(ActionValue(action, 0, made=0.8), states[index + 1 :])


def about_claims():
    """A marriage that is lost inside its sequence, and a pair that is never called."""
    won = bezique("AH TH KH QH JH AS 8C 9C", "7C 8C' 9C' 7D 8D 9D 7S 8S", "AS 7S")
    sequence, marriage = (Meld(meld.cards) for meld in won.available)
    yield criticism(won, made_up(won, marriage, sequence, 30), sequence)
    deal = match_after(NOBODY_DECLARES).deal
    while not deal.over:
        natural = natural_action(deal.view(deal.turn))
        deal = deal.apply(Play(natural.card))
    yield from (moment.story for moment in omissions([*history(deal)], review.review_of(deal).turns))


def messages():
    rng = Random(0)
    yield from about_claims()
    for game, deals in DEALS.items():
        states = turns(game, deals)
        for state, following in zip(states, [*states[1:], states[0]], strict=True):
            yield from about_a_decision(state.view(state.turn), rng)
            if state.phase is Phase.BID:
                yield from about_the_match(state.view(state.turn))
            if not following.moves:
                yield from about_luck(state)


@pytest.mark.slow
def test_every_message_of_the_review_is_rendered(monkeypatch):
    written = texts_in(review)
    assert len(written) > 35
    assert written - texts_rendered(filter(None, messages()), monkeypatch) == set()
