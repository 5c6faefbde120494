"""Belote and bela: the contract and the last trick."""

from engine.belote.pair import PAIR
from engine.tricks import side_of, worth

from .case import Claims

claim = Claims()


def has_enough(case, side, more):
    """To make the contract or to bring it down, even if the other side wins all the rest."""
    deal, rules = case.deal, case.rules
    called = [*deal.contest.points] if deal.contest else [0, 0]
    if deal.calls and rules.pair_counts:
        called[side_of(deal.calls[0].seat)] += PAIR
    tricks = deal.trick_points[side] + more
    lead = tricks + called[side] - (rules.trick_total - tricks + called[1 - side])
    return lead > 0 or (lead == 0 and rules.tie == ("made" if side == side_of(deal.taker) else "fails"))


def would_be_enough(case, card, side):
    """Whether, with this card, the side heads a trick that holds all that it needs."""
    trick = case.deal.trick.plus(case.rules, case.trump, case.seat, card)
    return side_of(trick.winner) == side and has_enough(case, side, worth(case.rules, case.trump, trick.cards))


def assert_only_one_card_settles(case, side, settling, other):
    rivals = [seat for seat in case.still_to_play if side_of(seat) != side]
    top_with_other = other if case.heads(other) or not case.trick else case.top
    assert case.fault.count == case.deal.trick_points[side] and not has_enough(case, side, 0)
    assert would_be_enough(case, settling, side) and not any(case.can_beat(seat, settling) for seat in rivals)
    assert not would_be_enough(case, other, side) or any(case.may_beat(seat, top_with_other) for seat in rivals)


@claim("misses-contract", "misses-defeat")
def only_the_better_card_makes_sure_of_our_points(case):
    assert case.we_took == (case.fault.id == "misses-contract")
    assert_only_one_card_settles(case, side_of(case.seat), case.better, case.card)


@claim("loses-contract", "gives-contract")
def only_the_card_gives_them_their_points(case):
    assert case.we_took == (case.fault.id == "loses-contract")
    assert_only_one_card_settles(case, 1 - side_of(case.seat), case.card, case.better)


@claim("spends-trump-for-last")
def the_card_is_a_trump(case):
    assert case.is_trump(case.card) and case.beats(case.card, case.better)


@claim("spends-winner-for-last")
def the_card_is_a_winner(case):
    assert case.card.suit is case.suit and not case.higher_out(case.card) and case.names_what_falls_above(case.card)


@claim("leaves-trump-for-last")
def only_the_better_card_draws_trumps(case):
    assert not case.trick and case.is_trump(case.better) and not case.is_trump(case.card)
    assert case.may_hold_a_trump(*case.opponents)
