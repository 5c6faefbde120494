"""One contract, over every game and random options."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.actions import Play, parse_action
from engine.belote.deal import BeloteDeal
from engine.belote.declarations import PAIR
from engine.belote.scoring import trick_points
from engine.board import Phase, added
from engine.names import Naming, plain
from engine.reasons import IllegalError, Rule
from engine.record import read_record, write_record
from engine.rules import Game, parse_rules, rules_text
from engine.tricks import why_wins
from engine.wording import SENTENCES, say
from support.games import random_play, random_rules, reshuffled


def cards_of(deal):
    if isinstance(deal, BeloteDeal):
        waiting = deal.layout.rest if deal.trump is None else ()
    else:
        waiting = (*deal.hidden, *filter(None, [deal.turn_up]))
    return Counter([*(card for hand in deal.hands for card in hand), *deal.plays, *waiting])


def check_turn(deal, rng):
    view = deal.view(deal.turn)
    actions = view.actions()
    assert actions
    assert all(parse_action(str(action)) == action for action in actions)
    assert not deal.view(deal.after(deal.turn)).actions()
    if deal.phase is Phase.PLAY:
        assert {action.card for action in actions} == set(view.position.legal)
        assert say(view.position.duty)
        for card in {*view.hand, rng.choice(deal.rules.pack)} - set(view.position.legal):
            with pytest.raises(IllegalError) as refused:
                deal.apply(Play(card))
            reason = refused.value.reason
            assert reason.rule is Rule.OWN_CARDS or (card not in reason.cards and set(reason.cards) <= set(view.hand))
            assert plain(say(reason), Naming.HUNGARIAN).endswith(".")


def check_score(deal):
    gained = (deal.totals[0] - deal.before[0], deal.totals[1] - deal.before[1])
    if not isinstance(deal, BeloteDeal):
        assert added(*(line.points for line in deal.lines)) == gained
        assert all(say(line.reason) for line in deal.lines)
        if deal.winner is None:
            in_tricks = [line for line in deal.lines if line.reason.rule in (Rule.BRISQUE, Rule.LAST_TRICK)]
            assert sum(sum(line.points) for line in in_tricks) == 170
    elif score := deal.score:
        assert sum(trick_points(deal.rules, deal.trump, deal.tricks)) == 162
        assert score.points == gained == score.lines[-1].points
        assert all(say(line.reason) for line in score.lines)
        swept = len({trick.winner % 2 for trick in deal.tricks}) == 1
        called = sum(deal.contest.points if deal.contest else ()) + PAIR * (deal.pair_seat is not None)
        at_stake = (deal.rules.sweep if swept else 162) + called + deal.held
        voided = sum(-sum(line.points) for line in score.lines if line.reason.rule is Rule.TRICKLESS)
        assert sum(gained) + score.held + voided == at_stake


@pytest.mark.parametrize("game", Game)
@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 2**32))
def test_a_whole_match_keeps_the_contract(game, seed):
    rng = Random(seed)
    rules = random_rules(game, rng)
    assert parse_rules(rules_text(rules)) == rules
    for match in random_play(rules, rng):
        deal, seat = match.deal, rng.randrange(rules.players)
        assert cards_of(deal) == Counter(rules.pack)
        assert reshuffled(deal, seat, rng).view(seat) == deal.view(seat)
        assert [deal.view(seat).count(other) for other in range(rules.players)] == [*map(len, deal.hands)]
        if deal.tricks:
            assert say(why_wins(rules, deal.trump, deal.tricks[-1].cards))
        check_score(deal) if deal.over else check_turn(deal, rng)
        if deal.winner is not None or rng.random() < 0.01:
            assert read_record(write_record(match)) == match
    assert deal.totals[deal.winner] >= rules.target and deal.totals[deal.winner] > deal.totals[1 - deal.winner]


@pytest.mark.parametrize("game", Game)
def test_reshuffling_really_moves_the_other_hands(game):
    rng = Random(1)
    deal = next(random_play(random_rules(game, rng), rng)).deal
    assert reshuffled(deal, 0, rng).view(1) != deal.view(1)


def test_every_rule_has_words():
    assert set(SENTENCES) == set(Rule)
