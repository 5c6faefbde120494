from random import Random

import pytest

from engine.actions import Play
from engine.board import Phase, added
from engine.cards import MalformedError, Suit, card, cards
from engine.open_play import OpenPlay
from engine.reasons import IllegalError, Rule
from engine.rules import Game, parse_rules
from support.games import random_play, random_rules

BEZIQUE = parse_rules("bezique")


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("seed", range(8))
def test_open_play_follows_a_real_deal_to_its_end(game, seed):
    rng = Random(seed)
    rules = random_rules(game, rng, target=5000)
    deals = (match.deal for match in random_play(rules, rng))
    start = deal = next(deal for deal in deals if deal.phase is Phase.PLAY and not deal.stock)
    state = OpenPlay(rules, deal.trump, deal.hands, leader=deal.turn)
    for _ in range(rules.players * rules.hand_size):
        if deal.phase is Phase.DECLARE:
            deal = deal.apply(deal.view(deal.turn).actions()[-1])
        assert not state.over and state.turn == deal.turn
        assert set(state.position.legal) == set(deal.view(deal.turn).position.legal)
        played = rng.choice(state.position.legal)
        state, deal = state.play(played), deal.apply(Play(played))
    assert state.over and state.tricks == deal.tricks[len(start.tricks) :]
    assert state.plays == deal.plays[len(start.plays) :]
    assert added(start.trick_points, state.points) == deal.trick_points


def test_while_the_stock_lasts_play_is_free_and_no_trick_is_the_last():
    hands = cards("AS 7C"), cards("7S 8C")
    with pytest.raises(IllegalError) as refused:
        OpenPlay(BEZIQUE, Suit.HEARTS, hands).play_all(cards("AS 8C"))
    assert refused.value.reason.rule is Rule.FOLLOW_SUIT
    assert OpenPlay(BEZIQUE, Suit.HEARTS, hands, stock=True).play_all(cards("AS 8C 7C 7S")).points == (10, 0)


def test_a_reported_card_stands_for_either_twin_and_a_forbidden_one_is_named():
    start = OpenPlay(BEZIQUE, Suit.HEARTS, (cards("AS' 7C"), cards("7S 8C")))
    assert start.play_reported(cards("AS")) == start.play(card("AS'"))
    with pytest.raises(MalformedError, match=r"seat 1 may not play 7S in trick 2\. The seven of spades is not in"):
        start.play_reported(cards("AS 7S 7C 7S"))
