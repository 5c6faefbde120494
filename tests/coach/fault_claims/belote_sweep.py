"""Belote and bela: spoiling a sweep or allowing one, and the causes that matter only then."""

from .case import Claims

claim = Claims()


def opponents_lack(case, suit):
    return all(case.lacks(seat, suit) for seat in case.opponents)


def opponents_may_beat(case, card):
    """The cards of its suit with which they may."""
    return [one for one in case.higher_out(card) if case.may_hold(case.opponents, one)]


def opponents_can_beat(case, card):
    """The cards of its suit with which they really can."""
    return {one for one in case.held_by(*case.opponents) if case.outranks(one, card)}


def neither_goes_on_top(case):
    return case.trick and not case.heads(case.card) and not case.heads(case.better)


@claim("spoils-sweep")
def we_have_won_every_trick(case):
    assert {case.is_ours(trick.winner) for trick in case.deal.tricks} == {True}


@claim("allows-sweep")
def they_have_won_every_trick(case):
    assert {case.is_ours(trick.winner) for trick in case.deal.tricks} == {False}


@claim("unguards-against-sweep")
def the_card_weakens_a_suit_that_is_still_in_play(case):
    they_have_won_every_trick(case)
    assert case.card.suit is case.suit is not case.better.suit
    assert len(case.own(case.suit)) > 1 and case.out(case.suit)


@claim("forces-no-discard")
def both_opponents_must_discard_on_the_better_lead(case):
    assert not case.trick and opponents_lack(case, case.better.suit) and opponents_lack(case, case.trump)
    assert any(case.may_hold(case.opponents, one) for one in case.out(case.card.suit))


@claim("loser-before-discards")
def the_card_may_lose_and_the_better_lead_forces_discards(case):
    both_opponents_must_discard_on_the_better_lead(case)
    assert case.may_lose_to_those_named(case.card, case.opponents)


@claim("loser-before-winner")
def only_the_card_may_lose_in_its_suit(case):
    assert not case.trick and case.may_lose_to_those_named(case.card, case.opponents)
    assert not opponents_can_beat(case, case.better)


@claim("easier-to-beat")
def fewer_cards_beat_the_better_lead(case):
    assert not case.trick and case.may_lose_to_those_named(case.better, case.opponents)
    assert opponents_can_beat(case, case.better) <= set(case.cards)
    assert len(opponents_may_beat(case, case.card)) > len(case.cards)


@claim("sets-up-no-winner")
def partner_may_hold_the_one_card_above_the_players_suit(case):
    assert not case.trick and case.better.suit is case.suit is not case.card.suit
    assert case.may_lose_to_those_named(case.better, [case.partner])
    assert any(case.higher_out(one) == case.cards for one in case.own(case.suit) if one != case.better)


@claim("spends-entry")
def partner_may_win_the_better_lead_and_lead_back_to_the_card(case):
    assert not case.trick and not case.higher_out(case.card)
    assert any(case.may_hold([case.partner], one) for one in case.higher_out(case.better))
    assert any(case.may_hold([case.partner], one) for one in case.out(case.card.suit))


@claim("exposes-stopper")
def the_one_higher_card_may_take_it_now(case):
    they_have_won_every_trick(case)
    assert case.outranks(case.card, case.better) and case.higher_out(case.card) == case.cards
    assert case.may_lose_to_those_named(case.card, case.opponents_to_play)


@claim("blocks-partners-suit")
def the_card_leaves_only_one_that_overtakes_partners(case):
    assert case.deal.trick.seats[0] == case.partner and set(case.own(case.trick[0].suit)) == {case.card, case.better}
    assert case.may_lose_to_those_named(case.card, [case.partner])
    assert case.may_catch_those_named(case.better, [case.partner])


@claim("keeps-suit-never-led")
def the_opponents_may_lead_only_the_cards_suit(case):
    assert neither_goes_on_top(case) and case.better.suit is case.suit and opponents_lack(case, case.suit)
    assert any(case.may_hold(case.opponents, one) for one in case.out(case.card.suit))


@claim("throws-long-card")
def the_higher_cards_may_fall_under_those_named(case):
    assert neither_goes_on_top(case) and case.card.suit is case.suit is not case.better.suit
    assert case.each_named(lambda one: one in case.own(case.suit) and not case.higher_out(one))
    assert 0 < len(case.higher_out(case.card)) <= 3 * len(case.cards)


@claim("keeps-a-loser")
def the_better_card_is_alone_and_may_lose(case):
    assert neither_goes_on_top(case) and case.own(case.better.suit) == (case.better,)
    assert case.may_lose_to_those_named(case.better, case.opponents)
