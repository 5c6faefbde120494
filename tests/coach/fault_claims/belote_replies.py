"""Belote and bela: a card that follows a lead."""

from .case import Claims

claim = Claims()


def partner_may_still_win(case):
    return case.opponent_is_winning and case.partner in case.still_to_play and case.may_beat(case.partner, case.top)


def last_player_may_beat_partner(case):
    return case.partner_is_winning and any(case.may_beat(seat, case.top) for seat in case.still_to_play)


def is_first_discard_to_partner(case, card):
    is_discard = card.suit not in (case.trick[0].suit, case.trump)
    return case.partner_is_winning and is_discard and not case.discards_on_partners_tricks(case.seat)


@claim("keeps-exposed-card")
def partners_trick_could_take_a_big_card_that_can_be_beaten(case):
    assert case.partner_is_winning and case.is_big(case.better) and case.higher_out(case.better)


@claim("keeps-stranded-winner")
def partners_trick_could_take_a_big_winner(case):
    assert case.partner_is_winning and case.is_big(case.better) and not case.higher_out(case.better)
    assert not case.is_trump(case.better) and case.names_what_falls_above(case.better)


@claim("leaves-big-card-out")
def a_big_card_that_may_be_lost_could_go_on_top(case):
    assert case.is_big(case.better) and case.heads(case.better)
    assert case.higher_out(case.better) or not case.is_trump(case.better)


@claim("does-not-trust-partner")
def partner_may_save_a_big_card(case):
    assert partner_may_still_win(case) and case.is_big(case.better) and not case.heads(case.better)


@claim("wins-too-low")
def the_next_player_may_beat_only_the_card(case):
    assert case.heads(case.card) and case.heads(case.better)
    assert case.may_lose_to_those_named(case.card, case.still_to_play[:1])
    assert not any(case.beats(one, case.better) for one in case.cards)


@claim("wins-too-little", "trumps-too-little")
def the_better_card_wins_with_more_points(case):
    assert case.heads(case.card) and case.heads(case.better) and case.points(case.better) > case.points(case.card)
    assert case.is_trump(case.card) == (case.fault.id == "trumps-too-little")


@claim("misses-finesse")
def the_card_could_catch_a_big_one_later(case):
    assert case.best_left(case.suit) in case.hand and case.may_catch_those_named(case.card, case.opponents)


@claim("higher-than-needed", "higher-trump-than-needed")
def a_lower_card_wins_too(case):
    assert case.heads(case.better) and case.outranks(case.card, case.better)
    assert case.is_trump(case.card) == (case.fault.id == "higher-trump-than-needed")


@claim("wins-too-soon")
def only_the_card_wins(case):
    assert case.heads(case.card) and not case.heads(case.better)


@claim("overtakes-partner")
def only_the_card_beats_partner(case):
    only_the_card_wins(case)
    assert case.partner_is_winning


@claim("wins-before-partner")
def partner_plays_last_and_may_win(case):
    only_the_card_wins(case)
    assert partner_may_still_win(case) and case.still_to_play[-1] == case.partner


@claim("could-win")
def only_the_better_card_beats_an_opponent(case):
    assert case.opponent_is_winning and case.heads(case.better) and not case.heads(case.card)


def only_the_better_card_covers_partners(case):
    assert last_player_may_beat_partner(case) and case.heads(case.better) and not case.heads(case.card)
    assert all(case.beats(one, case.top) and case.may_hold(case.still_to_play, one) for one in case.cards)


@claim("leaves-partner-exposed")
def cards_are_named_only_if_the_better_card_is_safe(case):
    only_the_better_card_covers_partners(case)
    assert not case.cards or not case.can_beat(case.still_to_play[0], case.better)


@claim("leaves-partner-outranked")
def only_a_trump_beats_the_better_card(case):
    only_the_better_card_covers_partners(case)
    assert case.cards and not case.is_trump(case.better)
    assert not any(case.outranks(one, case.better) for one in case.held_by(*case.still_to_play))


@claim("leaves-lead-with-partner")
def only_the_better_card_takes_over_with_winners_to_lead(case):
    assert case.partner_is_winning and case.heads(case.better) and not case.heads(case.card)
    assert case.each_named(lambda one: one in case.hand and one != case.better and not case.higher_out(one))


@claim("feeds-too-little")
def partners_trick_could_have_more_points(case):
    assert case.partner_is_winning and case.points(case.better) > case.points(case.card)


@claim("does-not-load-ahead")
def a_trick_that_partner_may_win_could_have_more_points(case):
    assert partner_may_still_win(case) and case.points(case.better) > case.points(case.card)


@claim("feeds-unsafely")
def the_card_may_be_lost_with_partners(case):
    assert last_player_may_beat_partner(case) and not case.heads(case.card)
    assert case.points(case.card) > case.points(case.better)


@claim("small-gift")
def the_card_loses_and_risks_more_points(case):
    assert case.opponent_is_winning and not case.heads(case.card)
    assert case.points(case.card) > case.points(case.better)


@claim("gift")
def the_opponents_are_sure_to_win_the_card(case):
    the_card_loses_and_risks_more_points(case)
    assert case.partner not in case.still_to_play or not case.can_beat(case.partner, case.card)


@claim("relies-on-partner")
def only_partner_can_save_the_card(case):
    the_card_loses_and_risks_more_points(case)
    assert partner_may_still_win(case)


@claim("bares-big-card")
def the_card_protects_a_big_one(case):
    assert case.card.suit is case.suit and case.guards_exposed_cards()


@claim("throws-trump")
def the_card_is_a_trump_that_loses(case):
    assert case.is_trump(case.card) and not case.heads(case.card) and not case.is_trump(case.better)


@claim("spends-winner")
def no_other_hand_has_a_higher_card(case):
    assert case.card.suit is case.suit and not case.higher_out(case.card) and case.names_what_falls_above(case.card)


@claim("throws-second-best")
def only_the_card_beats_one_that_is_out(case):
    assert any(case.outranks(case.card, one) and case.outranks(one, case.better) for one in case.out(case.suit))


@claim("shortens-suit")
def the_card_shortens_a_suit_that_others_hold(case):
    assert case.card.suit is case.suit is not case.better.suit and case.out(case.suit)
    assert case.each_named(lambda one: one in case.own(case.suit) and one != case.card)


@claim("throws-link-to-partner")
def the_card_is_the_last_that_partner_could_trump(case):
    assert case.own(case.suit) == (case.card,) and case.lacks_and_may_trump(case.partner, case.suit)


@claim("false-request")
def the_discard_speaks_of_a_card_in_another_hand(case):
    assert is_first_discard_to_partner(case, case.card)
    assert case.each_named(lambda one: one in case.out(case.card.suit))


@claim("false-refusal")
def the_discard_denies_the_best_card_which_is_held(case):
    assert is_first_discard_to_partner(case, case.card)
    assert case.each_named(lambda one: one in case.own(case.suit) and case.is_best_left(one))


@claim("sends-no-signal")
def the_better_discard_speaks_of_a_winner_that_is_held(case):
    assert is_first_discard_to_partner(case, case.better) and case.better.suit is case.suit
    assert case.each_named(lambda one: one in case.own(case.suit) and one != case.better and not case.higher_out(one))
