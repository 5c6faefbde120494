"""Bezique while there are cards to draw. The faults of a reply that the ending shares are claimed here for both."""

from engine.actions import Draw, Meld, Seven
from engine.bezique.melds import available_melds
from engine.cards import Card, Rank, without

from .case import Claims

claim = Claims()
NEARLY_GONE = 8


def melds_of(case, hand):
    """Those of the kind named that these cards could score."""
    melds = available_melds(case.rules, case.trump, hand, case.deal.melds[case.seat])
    return [meld for meld in melds if meld.kind is case.fault.meld]


def uses_the_card(case, *drawn):
    """Whether the hand that the better card leaves, with these, makes the meld named and needs the card for it."""
    return any(case.card in meld.cards for meld in melds_of(case, (*without(case.hand, case.better), *drawn)))


def still_to_come(case):
    """The cards that, for all the player knows, may yet be drawn."""
    return [card for card in case.unseen if card not in case.deal.seen[1 - case.seat]]


def may_still_score_after_the_better_card(case):
    return case.deal.stock > 2 or not case.trick or case.heads(case.better)


def unscored_sevens(case):
    return [card for card in case.own(case.trump) if card.rank is Rank.SEVEN and card not in case.deal.sevens]


def only_the_better_card_wins(case):
    return case.heads(case.better) and not case.heads(case.card)


def only_the_card_wins(case):
    return case.heads(case.card) and not case.heads(case.better)


def offered_after(case, card):
    return case.after(card).view(case.seat).actions()


def beaters(case, card):
    return [one for one in case.unseen if case.beats(one, card)]


def better_lead_is_harder_to_beat(case):
    return not case.trick and len(beaters(case, case.better)) < len(beaters(case, case.card))


@claim("breaks-meld")
def the_card_is_part_of_a_meld_that_is_ready(case):
    assert any(set(meld.cards) == set(case.cards) for meld in melds_of(case, case.hand)) and case.card in case.cards
    assert uses_the_card(case) and may_still_score_after_the_better_card(case)


@claim("spoils-prospect")
def one_more_card_would_make_the_meld(case):
    assert any(uses_the_card(case, drawn) for drawn in still_to_come(case)) and case.deal.stock > 2


@claim("spoils-long-shot")
def the_card_counts_towards_the_meld(case):
    assert uses_the_card(case, *still_to_come(case)) and case.deal.stock > 2


@claim("keeps-dead-card")
def both_spouses_of_the_better_card_are_played(case):
    the_card_counts_towards_the_meld(case)
    spouse = Card({Rank.KING: Rank.QUEEN, Rank.QUEEN: Rank.KING}[case.better.rank], case.better.suit)
    assert [card.face for card in case.deal.plays].count(spouse) == 2


@claim("throws-seven")
def the_card_is_a_seven_that_can_still_score(case):
    assert case.card in unscored_sevens(case) and may_still_score_after_the_better_card(case)


@claim("throws-seven-and-turn-up")
def the_seven_would_bring_the_turn_up(case):
    the_card_is_a_seven_that_can_still_score(case)
    assert case.cards == (case.deal.turn_up,) and case.deal.turn_up.rank is not Rank.SEVEN


@claim("cannot-score-seven")
def only_the_better_card_lets_the_seven_score(case):
    assert only_the_better_card_wins(case)
    assert any(Seven(seven) in offered_after(case, case.better) for seven in unscored_sevens(case))


@claim("cannot-swap-seven")
def only_the_better_card_lets_the_seven_be_swapped(case):
    seven = next(action for action in offered_after(case, case.better) if isinstance(action, Seven))
    swapped = case.after(case.better).apply(seven)
    assert only_the_better_card_wins(case)
    assert case.each_named(lambda one: one not in case.hand and one in swapped.hands[case.seat])


@claim("gift", "gift-to-twin")
def only_the_card_hands_over_points(case):
    assert case.trick and not case.heads(case.card) and case.points(case.card)
    assert case.heads(case.better) or not case.points(case.better)
    assert (case.card.face == case.top.face) == (case.fault.id == "gift-to-twin")


@claim("risks-brisque")
def the_lead_has_points_and_may_be_taken(case):
    assert not case.trick and case.points(case.card) and beaters(case, case.card)


@claim("leads-loser-with-meld", "leads-loser-too-late")
def a_stronger_lead_leaves_a_meld_ready(case):
    assert better_lead_is_harder_to_beat(case) and melds_of(case, without(case.hand, case.better))
    assert (case.deal.stock <= NEARLY_GONE) == (case.fault.id == "leads-loser-too-late")


@claim("leads-loser-with-seven")
def a_stronger_lead_leaves_a_seven_to_score(case):
    assert better_lead_is_harder_to_beat(case) and set(unscored_sevens(case)) - {case.better}


@claim("leads-to-their-meld")
def there_is_a_stronger_lead_as_the_stock_ends(case):
    assert better_lead_is_harder_to_beat(case) and 0 < case.deal.stock <= NEARLY_GONE


@claim("misses-bonus")
def this_trick_earns_the_bonus(case):
    assert len(case.deal.tricks) + 1 == case.rules.last_trick
    assert better_lead_is_harder_to_beat(case) or only_the_better_card_wins(case)


@claim("leads-big-card-too-late")
def only_the_better_lead_is_big(case):
    assert not case.trick and case.is_big(case.better) and not case.is_big(case.card)


@claim("wins-too-little")
def both_win_and_the_better_card_may_be_caught_later(case):
    assert case.heads(case.card) and case.heads(case.better) and case.is_big(case.better)
    assert any(not case.beats(case.better, one) for one in case.unseen)


@claim("higher-than-needed")
def a_lower_card_wins_too(case):
    assert case.heads(case.better) and case.outranks(case.card, case.better)


@claim("gives-up-turn-up")
def the_loser_of_this_trick_picks_up_a_trump(case):
    (turn_up,) = case.cards
    assert only_the_card_wins(case) and case.is_trump(turn_up)
    assert turn_up in case.after(case.better).apply(Draw()).hands[case.seat]
    assert turn_up in case.after(case.card).apply(Draw()).hands[1 - case.seat]


@claim("wins-for-nothing")
def the_card_wins_no_points_and_no_meld(case):
    assert only_the_card_wins(case) and offered_after(case, case.card) == (Draw(),)
    assert case.after(case.card).trick_points == case.deal.trick_points


@claim("cannot-meld", "cannot-meld-in-time")
def only_the_better_card_lets_the_meld_score(case):
    melds, offered = melds_of(case, without(case.hand, case.better)), offered_after(case, case.better)
    assert only_the_better_card_wins(case) and any(Meld(meld.cards) in offered for meld in melds)
    assert (case.deal.stock <= NEARLY_GONE) == (case.fault.id == "cannot-meld-in-time")


@claim("misses-capture")
def only_the_better_card_captures_points(case):
    assert only_the_better_card_wins(case) and case.points(case.top)


@claim("lets-them-meld")
def only_the_better_card_wins_as_the_stock_ends(case):
    assert only_the_better_card_wins(case) and 0 < case.deal.stock <= NEARLY_GONE


@claim("leaves-big-card-out")
def only_the_better_card_wins_and_it_is_big(case):
    assert only_the_better_card_wins(case) and case.is_big(case.better)


@claim("could-win")
def the_trick_could_be_won(case):
    assert only_the_better_card_wins(case)


@claim("spends-trump", "late-spends-trump")
def only_the_card_is_a_trump(case):
    assert case.is_trump(case.card) and not case.is_trump(case.better)


@claim("spends-higher-trump", "late-spends-higher-trump")
def the_card_is_the_higher_trump(case):
    assert case.is_trump(case.card) and case.outranks(case.card, case.better)


@claim("bares-ten")
def the_card_guards_a_ten_as_the_stock_ends(case):
    assert case.guards_exposed_cards() and 0 < case.deal.stock <= NEARLY_GONE


@claim("does-not-make-void", "late-does-not-make-void")
def the_better_card_is_alone_beside_a_trump(case):
    assert case.own(case.suit) == (case.better,) and case.suit is not case.trump and case.own(case.trump)
    assert case.deal.stock <= NEARLY_GONE
