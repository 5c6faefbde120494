"""Bezique's last eight tricks, where every unseen card is the opponent's."""

from coach.stakes import LAST_TRICK

from .case import Claims

claim = Claims()


def replies_to(case, lead):
    assert not case.trick
    return case.legal_for(1 - case.seat, (lead,))


def can_be_taken(case, lead):
    return any(case.beats(reply, lead) for reply in replies_to(case, lead))


def draws_a_trump(case, lead):
    return all(map(case.is_trump, replies_to(case, lead)))


def those_named_can_come_home(case):
    replies = replies_to(case, case.card)
    return case.each_named(lambda one: one in replies and case.beats(one, case.card) and case.is_big(one))


def opponent_holds_those_named(case):
    return case.each_named(lambda one: one in case.held_by(1 - case.seat))


@claim("late-leads-brisque")
def the_lead_has_points_and_can_be_taken(case):
    assert case.points(case.card) and can_be_taken(case, case.card)


@claim("late-bares-ten")
def the_card_guards_a_ten(case):
    assert case.guards_exposed_cards()


@claim("late-spends-catcher")
def the_card_can_catch_those_named(case):
    """It catches its own twin by being led."""
    assert opponent_holds_those_named(case)
    assert case.each_named(lambda one: case.beats(case.card, one) or one.face == case.card.face)


@claim("late-spares-big-card")
def the_opponent_must_follow_the_better_lead_and_lose(case):
    assert opponent_holds_those_named(case) and case.each_named(lambda one: one.suit is case.better.suit)
    assert not can_be_taken(case, case.better)


@claim("late-cashes-too-late")
def a_big_card_is_sure_to_win_now(case):
    assert case.is_big(case.better) and not can_be_taken(case, case.better)
    assert any(not case.beats(case.better, one) for one in case.unseen)


@claim("late-does-not-force")
def only_the_better_lead_must_be_trumped(case):
    assert case.better.suit is case.suit and not case.out(case.suit) and draws_a_trump(case, case.better)
    assert case.is_trump(case.card) or not draws_a_trump(case, case.card)


@claim("late-lets-them-trump")
def a_big_trump_can_take_the_lead(case):
    assert not case.out(case.suit) and case.each_named(case.is_trump) and those_named_can_come_home(case)


@claim("late-leaves-trumps-out")
def only_the_better_lead_draws_a_trump(case):
    assert case.is_trump(case.better) and draws_a_trump(case, case.better) and not draws_a_trump(case, case.card)


@claim("late-leads-to-big-card")
def a_big_card_can_take_the_lead(case):
    assert those_named_can_come_home(case)


@claim("late-does-not-set-up-ten")
def the_better_lead_draws_a_card_of_the_tens_suit(case):
    assert case.each_named(lambda one: one in case.own(case.suit) and one != case.better and case.higher_out(one))
    assert {reply.suit for reply in replies_to(case, case.better)} == {case.suit}


@claim("late-throws-winner")
def the_opponent_has_no_higher_card(case):
    assert case.card.suit is case.suit and not case.higher_out(case.card) and not case.heads(case.card)


@claim("late-takes-the-lead")
def only_the_card_takes_the_lead(case):
    assert case.after(case.card).turn == case.seat != case.after(case.better).turn


@claim("late-loses-last-trick")
def it_is_said_only_when_the_search_shows_it(case):
    """The cards alone do not say who wins the last trick, so the fault must carry no weight without a search."""
    assert case.fault.stakes == LAST_TRICK and not case.fault.weight
