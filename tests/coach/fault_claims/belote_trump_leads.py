"""Belote and bela: leading a trump, not leading one, and leading the wrong one."""

from engine.cards import of_suit

from .case import Claims

claim = Claims()


def leads_a_trump(case):
    return not case.trick and case.is_trump(case.card) and not case.is_trump(case.better)


def passes_up_trumps(case):
    """While the opponents may hold some."""
    is_passed_up = not case.trick and case.is_trump(case.better) and not case.is_trump(case.card)
    return is_passed_up and case.may_hold_a_trump(*case.opponents)


def opponents_trumps(case):
    return of_suit(case.held_by(*case.opponents), case.trump)


@claim("no-trumps-to-draw")
def the_opponents_have_no_trump(case):
    assert leads_a_trump(case) and not opponents_trumps(case)


@claim("draws-into-stack")
def one_opponent_holds_more_trumps(case):
    assert leads_a_trump(case) and case.each_named(case.is_trump) and len(case.cards) > len(case.own(case.trump))
    assert any(set(case.cards) <= set(case.held_by(seat)) for seat in case.opponents)


@claim("gives-up-trump-finesse")
def the_trump_could_catch_a_big_one_later(case):
    assert leads_a_trump(case) and case.best_left(case.trump) in case.hand
    assert case.may_catch_those_named(case.card, case.opponents)


@claim("leads-into-top-trump")
def the_only_trump_out_is_the_best(case):
    assert leads_a_trump(case) and case.cards == case.out(case.trump) == (case.best_left(case.trump),)


@claim("shortens-trumps")
def the_trump_protects_a_big_one(case):
    assert leads_a_trump(case) and case.guards_exposed_cards()


@claim("draws-partners-trumps")
def partner_lacks_a_suit_and_may_trump_it(case):
    assert leads_a_trump(case) and case.lacks_and_may_trump(case.partner, case.suit)


@claim("spends-trump-for-void")
def only_other_hands_hold_the_suit(case):
    assert leads_a_trump(case) and not case.own(case.suit) and case.out(case.suit)


@claim("draws-for-takers")
def a_defender_leads_a_trump(case):
    assert leads_a_trump(case) and not case.we_took


@claim("leads-weak-trump")
def an_opponent_may_beat_the_trump(case):
    assert leads_a_trump(case) and case.may_lose_to_those_named(case.card, case.opponents)


@claim("trumps-fall-together")
def partner_may_hold_a_trump_too(case):
    assert leads_a_trump(case) and case.may_hold_a_trump(case.partner)


@claim("cashes-too-soon")
def the_opponents_have_no_trump_but_those_named(case):
    assert passes_up_trumps(case) and set(opponents_trumps(case)) <= set(case.cards)
    assert case.may_catch_those_named(case.better, case.opponents)
    assert any(not case.is_trump(one) and not case.higher_out(one) for one in case.hand)


@claim("spares-big-trump", "spares-takers-trump")
def a_round_of_trumps_may_catch_a_big_one(case):
    assert passes_up_trumps(case) and case.we_took == (case.fault.id == "spares-big-trump")
    assert case.may_catch_those_named(case.better, case.opponents)


@claim("leaves-trumps-out", "lets-takers-trump")
def the_opponents_may_still_hold_trumps(case):
    assert passes_up_trumps(case) and case.we_took == (case.fault.id == "leaves-trumps-out")


@claim("no-trump-to-partner")
def partner_took_and_may_hold_the_best_trump(case):
    assert passes_up_trumps(case) and case.deal.taker == case.partner
    assert case.may_hold([case.partner], case.best_left(case.trump))


@claim("leaves-top-trump-out", "leaves-takers-top-trump")
def a_small_trump_may_clear_the_way_for_a_big_one(case):
    assert passes_up_trumps(case) and case.we_took == (case.fault.id == "leaves-top-trump-out")
    assert not case.is_big(case.better)
    assert case.each_named(lambda one: one in case.own(case.trump) and case.is_big(one) and case.higher_out(one))


@claim("not-the-top-trump")
def no_opponent_can_beat_the_better_trump(case):
    assert not case.trick and case.is_trump(case.card) and case.may_lose_to_those_named(case.card, case.opponents)
    assert case.is_trump(case.better) and not any(case.can_beat(seat, case.better) for seat in case.opponents)


@claim("keeps-exposed-trump")
def a_higher_trump_is_out_above_the_big_one(case):
    assert case.is_trump(case.better) and case.is_big(case.better) and case.higher_out(case.better)


@claim("spends-high-trump")
def the_card_is_the_higher_trump(case):
    assert not case.trick and case.is_trump(case.card) and case.outranks(case.card, case.better)
