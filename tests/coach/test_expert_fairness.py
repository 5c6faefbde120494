"""The experts cannot tell apart two real deals that differ only in cards that the seat has not seen."""

from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest

from coach.belote.expert import determinization
from coach.bezique.expert import playouts
from coach.bezique.expert.encoding import bit_of
from coach.bezique.knowledge import knowledge
from coach.review.judging import figures_for, natural_action
from coach.solver.encoding import Encoding
from engine.belote.deal import BeloteDeal
from engine.bezique.deal import BeziqueDeal
from engine.board import Phase, put
from engine.layout import Layout, shuffled
from engine.match import history, start_deal
from engine.reasons import IllegalError
from engine.rules import Game, rules_for

SMALL = 0.02


def decisions(game, seed):
    """The states of a deal by steady players in which a call or a card is due, while much is still hidden."""
    rules = rules_for(game)
    deal = start_deal(rules, shuffled(rules, seed % rules.players, Random(seed)))
    while not deal.over and len(deal.tricks) < rules.tricks_in_deal * 0.6:
        deal = deal.apply(natural_action(deal.view(deal.turn)))
    return [state for state in history(deal) if state.phase in (Phase.BID, Phase.PLAY)]


def unseen(deal):
    """Worked out from the deal, and never from a view, which is what is on trial."""
    if isinstance(deal, BeloteDeal):
        public = [card for declarations in deal.shown for one in declarations for card in one.cards]
    else:
        public = deal.seen[1 - deal.turn]
    return sorted(set(deal.rules.pack) - {*deal.hands[deal.turn], *deal.plays, *public, deal.turn_up})


def swapped(deal, rng):
    """Legal deals with the same moves, in which some unseen cards lie elsewhere."""
    for _ in range(100):
        some = rng.sample(unseen(deal), 6)
        swap = dict(zip(some, some[1:] + some[:1], strict=True))
        *hands, rest = (tuple(swap.get(c, c) for c in pile) for pile in (*deal.layout.hands, deal.layout.rest))
        other = start_deal(deal.rules, Layout(deal.dealer, tuple(hands), rest))
        try:
            for move in deal.moves:
                other = other.apply(move.action)
        except IllegalError:
            continue
        if [*map(set, other.hands)] != [*map(set, deal.hands)]:
            yield other


def pairs(game):
    rng = Random(0)
    states = [state for seed in range(3) for state in decisions(game, seed)[seed::5]]
    return [(state, other) for state in states for other in islice(swapped(state, rng), 1)]


def told_apart(some_pairs):
    def figures(deal):
        return figures_for(deal.view(deal.turn), 0, SMALL)

    return [(one, other) for one, other in some_pairs if figures(one) != figures(other)]


@pytest.mark.parametrize("game", Game)
def test_hidden_cards_change_no_figure_and_no_choice(game):
    found = pairs(game)
    assert len(found) >= 12
    assert {one.phase for one, _ in found} == ({Phase.PLAY} if game is Game.BEZIQUE else {Phase.BID, Phase.PLAY})
    for one, other in found:
        assert one.moves == other.moves and set(one.hands[one.turn]) == set(other.hands[one.turn])
        assert [*map(set, one.hands)] != [*map(set, other.hands)]
    assert not told_apart(found)


def test_a_belote_view_that_leaked_one_card_would_be_caught(monkeypatch):
    def leaking(deal, seat):
        """Another card of its holder's stands in for the turn-up."""
        held = () if deal.turn_up_holder is None else deal.hands[deal.turn_up_holder]
        leaked = min((card for card in held if card.suit is deal.turn_up.suit), default=deal.turn_up)
        return replace(honest(deal, seat), turn_up=leaked)

    found, honest = pairs(Game.BELOTE), BeloteDeal.view
    monkeypatch.setattr(BeloteDeal, "view", leaking)
    assert told_apart(found)


def test_a_bezique_view_that_leaked_one_card_would_be_caught(monkeypatch):
    def leaking(deal, seat):
        seen = (*deal.seen[1 - seat], min(deal.hands[1 - seat]))
        return replace(honest(deal, seat), seen=put(deal.seen, 1 - seat, seen))

    found, honest = pairs(Game.BEZIQUE), BeziqueDeal.view
    monkeypatch.setattr(BeziqueDeal, "view", leaking)
    assert told_apart(found)


@pytest.mark.parametrize("game", [Game.BELOTE, Game.BELA])
def test_the_sampled_belote_worlds_are_not_the_true_one(game):
    deal = next(state for state in decisions(game, 1) if len(state.plays) == 5)
    view, code = deal.view(deal.turn), Encoding(deal.rules, deal.trump)
    seats = [deal.after(deal.first, step) for step in range(4)]
    true_world = np.array([code.mask(deal.hands[seat] + deal.played_by(seat)) for seat in seats])
    worlds = determinization.likely_worlds(view, code, np.random.default_rng(0), 2000, 500)
    placed_rightly = np.bitwise_count(worlds.hands & true_world).sum(axis=1)
    misplaced = np.average(32 - placed_rightly, weights=worlds.weights)
    assert placed_rightly.max() < 32
    assert len(unseen(deal)) / 3 < misplaced <= len(unseen(deal))


def test_the_sampled_bezique_worlds_are_not_the_true_one():
    deal = decisions(Game.BEZIQUE, 1)[6]
    known = knowledge(deal.view(deal.turn))
    true_hand = [bit_of(known.order, card) for card in deal.hands[1 - deal.turn] if card in unseen(deal)]
    hands = playouts.likely_worlds(known, np.random.default_rng(0), 500)[:, : len(true_hand)]
    assert 0 < np.isin(hands, true_hand).mean() < 0.4
