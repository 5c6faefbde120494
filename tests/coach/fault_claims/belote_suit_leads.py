"""Belote and bela: leads outside trumps. The dangers to a big card are claimed here for replies too."""

from .case import Claims

claim = Claims()
FEW = 4


def leads_the_suit(case):
    return not case.trick and case.card.suit is case.suit is not case.better.suit


def passes_up_the_suit(case):
    return not case.trick and case.better.suit is case.suit is not case.card.suit


def is_counted_and_short(case):
    return 0 < case.fault.count == len(case.out(case.suit)) <= FEW


def an_opponent_may_trump(case):
    return any(case.may_trump(seat, case.suit) for seat in case.opponents_to_play)


def an_opponent_is_void(case):
    return any(case.lacks_and_may_trump(seat, case.suit) for seat in case.opponents_to_play)


def partner_signalled_in_the_suit(case):
    first_discard = case.discards_on_partners_tricks(case.partner)[0]
    return case.cards == (first_discard,) and first_discard.suit is case.suit


@claim("may-be-trumped")
def an_opponent_to_play_lacks_the_suit_of_the_trick(case):
    assert (*case.trick, case.card)[0].suit is case.suit and an_opponent_is_void(case)


@claim("may-be-beaten")
def an_opponent_to_play_may_hold_a_higher_card(case):
    assert case.may_lose_to_those_named(case.card, case.opponents_to_play)


@claim("suit-may-not-go-round")
def an_opponent_to_play_may_lack_the_suit(case):
    assert case.fault.count == len(case.out(case.suit)) and an_opponent_may_trump(case)


@claim("gives-up-finesse")
def the_card_is_the_best_and_an_opponent_may_hold_the_next(case):
    assert not case.trick and case.card == case.best_left(case.suit)
    assert case.may_catch_those_named(case.card, case.opponents)
    assert not any(case.outranks(one, case.cards[0]) for one in (*case.unseen, *case.hand) if one != case.card)


@claim("spares-short-ten")
def only_the_better_card_may_drop_a_big_one(case):
    assert is_counted_and_short(case) and case.may_catch_those_named(case.better, case.opponents)
    assert not any(case.outranks(case.card, one) for one in case.cards)


@claim("cashes-too-late")
def a_winner_waits_while_trumps_may_be_out(case):
    assert case.better.suit is case.suit is not case.trump and not case.higher_out(case.better)
    assert case.best_left(case.suit) in case.hand and case.may_hold_a_trump(*case.opponents)


@claim("not-the-master")
def only_the_card_can_be_beaten_in_its_suit(case):
    assert case.higher_out(case.card) and not case.higher_out(case.better)


@claim("strands-winner")
def a_winner_in_another_suit_waits(case):
    assert case.better.suit is not case.card.suit and not case.higher_out(case.better)


@claim("cashes-the-lesser")
def both_are_winners_and_the_better_is_worth_more(case):
    assert case.card.suit is case.better.suit is case.suit and case.points(case.better) > case.points(case.card)
    assert not case.higher_out(case.card) and not case.higher_out(case.better)


@claim("misses-shown-card", "misses-partners-master")
def partner_holds_the_best_card_out(case):
    (master,) = case.cards
    assert passes_up_the_suit(case) and master in case.held_by(case.partner)
    assert case.outranks(master, case.better) and not case.higher_out(master)
    assert (master in case.shown) == (case.fault.id == "misses-shown-card")


@claim("ignores-signal")
def partner_signalled_in_the_suit_passed_up(case):
    assert passes_up_the_suit(case) and partner_signalled_in_the_suit(case)


@claim("leads-refused-suit")
def partner_signalled_in_the_suit_led(case):
    assert leads_the_suit(case) and partner_signalled_in_the_suit(case)
    assert all(one.suit is not case.better.suit for one in case.discards_on_partners_tricks(case.partner))


@claim("misses-partners-void")
def partner_lacks_the_suit_passed_up(case):
    assert passes_up_the_suit(case) and case.lacks_and_may_trump(case.partner, case.suit)


@claim("misses-partners-short-suit")
def partner_may_lack_the_suit_passed_up(case):
    assert passes_up_the_suit(case) and is_counted_and_short(case) and case.may_trump(case.partner, case.suit)


@claim("does-not-return-suit")
def partner_led_the_suit_and_may_hold_its_best_card(case):
    assert passes_up_the_suit(case) and case.may_hold([case.partner], case.best_left(case.suit))
    assert any(trick.seats[0] == case.partner and trick.cards[0].suit is case.suit for trick in case.deal.tricks)


@claim("opens-tens-suit")
def the_lead_protects_a_big_card(case):
    assert leads_the_suit(case) and case.guards_exposed_cards()


@claim("opens-aces-suit")
def the_lead_is_from_under_the_best_card(case):
    best = case.best_left(case.suit)
    assert leads_the_suit(case) and case.cards == (best,) and best in case.hand and case.outranks(best, case.card)
    next_best = next(one for one in case.out(case.suit) if not case.higher_out(one))
    assert case.may_hold(case.opponents, next_best)
    assert [one for one in case.hand if case.outranks(one, next_best)] == [best]


@claim("leads-to-shown-card")
def an_opponent_has_shown_a_higher_card(case):
    assert leads_the_suit(case) and case.each_named(lambda one: one in case.shown)
    assert case.may_lose_to_those_named(case.card, case.opponents)


@claim("lets-them-trump")
def an_opponent_lacks_the_suit_led(case):
    assert leads_the_suit(case) and an_opponent_is_void(case)


@claim("leads-short-suit")
def an_opponent_may_lack_the_suit_led(case):
    assert leads_the_suit(case) and is_counted_and_short(case) and an_opponent_may_trump(case)


@claim("makes-partner-trump")
def partner_lacks_the_suit_led(case):
    assert leads_the_suit(case) and case.lacks_and_may_trump(case.partner, case.suit)


@claim("does-not-set-up-ten")
def one_card_stands_above_the_big_one(case):
    assert passes_up_the_suit(case)
    assert case.each_named(lambda one: one in case.own(case.suit) and one != case.better)
    assert case.each_named(lambda one: case.higher_out(one) == (case.best_left(case.suit),))


@claim("keeps-doomed-ten")
def partner_may_hold_the_card_above_the_big_one(case):
    assert case.is_big(case.better) and any(case.may_hold([case.partner], one) for one in case.higher_out(case.better))


@claim("lead-too-low", "trump-too-low")
def those_named_beat_only_the_card(case):
    assert not case.trick and case.may_lose_to_those_named(case.card, case.opponents)
    assert case.each_named(lambda one: case.outranks(case.better, one))


@claim("does-not-force")
def an_opponent_lacks_the_suit_of_a_small_card(case):
    assert passes_up_the_suit(case) and an_opponent_is_void(case) and not case.is_big(case.better)


@claim("does-not-force-short-suit")
def not_everybody_can_follow_the_suit_passed_up(case):
    assert passes_up_the_suit(case) and is_counted_and_short(case) and case.fault.count < 3
    assert an_opponent_may_trump(case)


@claim("does-not-make-void")
def the_better_card_is_alone_beside_a_trump(case):
    assert case.own(case.suit) == (case.better,) and case.suit is not case.trump and case.own(case.trump)


@claim("leads-suit-blind")
def big_cards_of_the_suit_led_are_out(case):
    assert leads_the_suit(case) and case.each_named(lambda one: one in case.out(case.suit) and case.is_big(one))
