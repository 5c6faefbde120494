"""One contract, over every game and random options."""

from collections import Counter
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.actions import Play, Take, parse_action
from engine.belote.deal import BeloteDeal
from engine.belote.pair import PAIR
from engine.board import Phase, added, card_points, for_side
from engine.family import FamilyBoard, FamilyDeal, FamilyRules, FamilyView
from engine.reasons import IllegalError, Rule
from engine.record import read_record, write_record
from engine.rules import Game, parse_rules, rules_text
from engine.tricks import why_wins
from support.games import random_play, random_rules, reshuffled
from words.reasons import say
from words.render import speech
from words.voice import Deck, Voice


def cards_of(deal):
    if isinstance(deal, BeloteDeal):
        waiting = deal.layout.rest if deal.trump is None else ()
    else:
        waiting = (*deal.hidden, *filter(None, [deal.turn_up]))
    return Counter([*(card for hand in deal.hands for card in hand), *deal.plays, *waiting])


def check_protocols(deal, seat):
    view, rules = deal.view(seat), deal.rules
    assert all(hasattr(rules, name) for name in members(FamilyRules))
    assert all(hasattr(deal, name) for name in members(FamilyDeal))
    assert all(hasattr(view, name) for name in members(FamilyView) - {"position"})
    for name in members(FamilyBoard):
        if not callable(getattr(deal, name)):
            assert getattr(view, name) == getattr(deal, name), name

    held = sum(map(len, deal.hands))
    if deal.trump:
        assert view.position.hand == view.hand
        assert view.stock == len(rules.pack) - held - len(deal.plays)
    assert view.stock_is_gone == (rules.has_stock and not view.stock)
    assert (deal.taker is not None) == (rules.has_bidding and deal.trump is not None)
    assert added(deal.before, deal.gained) == deal.totals
    assert all(set(view.face_up(other)) <= set(deal.hands[other]) for other in range(rules.players))
    assert rules.has_melds or not view.available
    assert rules.declarations or not (view.declarations or view.contest)

    bonus = (0, 0) if deal.bonus_winner is None else for_side(deal.bonus_winner, rules.last_trick_bonus)
    assert deal.trick_points == added(card_points(rules, deal.trump, deal.tricks), bonus)
    if len(deal.tricks) == rules.tricks_in_deal:
        assert not held and sum(deal.trick_points) == rules.trick_total
    if deal.phase is Phase.PLAY and seat == deal.turn:
        assert all(view.can_call(card) == (Play(card, call=True) in view.actions()) for card in view.position.legal)
    if deal.phase is Phase.BID and seat == deal.turn:
        assert view.turn_up_on_offer == (sum(isinstance(action, Take) for action in view.actions()) == 1)


@cache
def members(protocol):
    return {name for name in dir(protocol) if not name.startswith("_")}


def check_turn(deal, rng):
    view = deal.view(deal.turn)
    actions = view.actions()
    assert actions
    assert all(parse_action(str(action)) == action for action in actions)
    assert not deal.view(deal.after(deal.turn)).actions()
    if deal.phase is Phase.PLAY:
        assert {action.card for action in actions} == set(view.position.legal)
        assert speech(say(view.position.duty))
        for card in {*view.hand, rng.choice(deal.rules.pack)} - set(view.position.legal):
            with pytest.raises(IllegalError) as refused:
                deal.apply(Play(card))
            reason = refused.value.reason
            assert reason.rule is Rule.OWN_CARDS or (card not in reason.cards and set(reason.cards) <= set(view.hand))
            assert speech(say(reason), Voice(deck=Deck.HUNGARIAN)).endswith(".")


def check_score(deal):
    gained = (deal.totals[0] - deal.before[0], deal.totals[1] - deal.before[1])
    if not isinstance(deal, BeloteDeal):
        assert added(*(line.points for line in deal.lines)) == gained
        assert all(speech(say(line.reason)) for line in deal.lines)
        if deal.winner is None:
            in_tricks = [line for line in deal.lines if line.reason.rule in (Rule.BRISQUE, Rule.LAST_TRICK)]
            assert sum(sum(line.points) for line in in_tricks) == 170
            assert added(*(line.points for line in in_tricks)) == deal.trick_points
    elif score := deal.score:
        assert sum(deal.trick_points) == 162
        assert score.points == gained == score.lines[-1].points
        assert all(speech(say(line.reason)) for line in score.lines)
        swept = len({trick.winner % 2 for trick in deal.tricks}) == 1
        called = sum(deal.contest.points if deal.contest else ()) + (0 if deal.pair_seat is None else PAIR)
        at_stake = (deal.rules.sweep if swept else 162) + called + deal.held
        voided = sum(-sum(line.points) for line in score.lines if line.reason.rule is Rule.TRICKLESS)
        rounding_error = 15 if deal.rules.rounding == "tens" else 0
        assert abs(sum(gained) + score.held + voided - at_stake) <= rounding_error


@pytest.mark.parametrize("game", Game)
@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 2**32))
@pytest.mark.slow
def test_a_whole_match_keeps_the_contract(game, seed):
    rng = Random(seed)
    rules = random_rules(game, rng)
    assert parse_rules(rules_text(rules)) == rules
    for match in random_play(rules, rng):
        deal, seat = match.deal, rng.randrange(rules.players)
        assert cards_of(deal) == Counter(rules.pack)
        assert reshuffled(deal, seat, rng).view(seat) == deal.view(seat)
        assert [deal.view(seat).count(other) for other in range(rules.players)] == [*map(len, deal.hands)]
        if deal.over or rng.random() < 0.25:
            check_protocols(deal, seat)
        if deal.tricks:
            assert speech(say(why_wins(rules, deal.trump, deal.tricks[-1].cards)))
        if deal.over:
            check_score(deal)
        else:
            check_turn(deal, rng)
        if deal.winner is not None or rng.random() < 0.01:
            assert read_record(write_record(match)) == match
    assert deal.totals[deal.winner] > deal.totals[1 - deal.winner]
    assert deal.totals[deal.winner] >= rules.target if rules.has_target else len(match.deals) >= rules.deals


@pytest.mark.parametrize("game", Game)
def test_reshuffling_really_moves_the_other_hands(game):
    rng = Random(1)
    deal = next(random_play(random_rules(game, rng), rng)).deal
    assert reshuffled(deal, 0, rng).view(1) != deal.view(1)
