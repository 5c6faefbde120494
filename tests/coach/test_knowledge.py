from dataclasses import replace

import pytest

from coach.belote.knowledge import knowledge
from coach.bezique.knowledge import knowledge as bezique_knowledge
from coach.tracker import Place, tracker
from engine.actions import Declare, Move, Play
from engine.belote.deal import contracted
from engine.cards import Suit, card, cards
from engine.position import Position
from engine.rules import rules_for
from support.bot_deals import bidding, playing, turns


@pytest.mark.parametrize("game", ["belote", "bela"])
def test_what_is_proved_is_true_of_the_real_hands(game):
    for deal in turns(game, 40):
        if deal.trump:
            known = knowledge(deal.view(deal.turn))
            assert known.consistent
            assert all(known.certain[seat] <= set(deal.hands[seat]) <= known.possible[seat] for seat in range(4))


@pytest.mark.parametrize("game", ["belote", "bela"])
def test_every_card_that_would_have_made_a_play_illegal_is_ruled_out(game):
    for deal in turns(game, 40):
        if len(deal.trick.cards) > 1:
            *before, played = deal.trick.cards
            for other in knowledge(deal.view(deal.turn)).possible[deal.trick.seats[-1]]:
                assert not Position(deal.rules, deal.trump, tuple(before), (played, other)).judge(played)


@pytest.mark.parametrize(("rules", "may_hold"), [("belote basic", True), ("belote club", False)])
def test_a_low_trump_denies_higher_ones_only_where_overtrumping_is_a_duty(rules, may_hold):
    known = knowledge(playing(rules, "AH 7H", "8H 7S 8S 9S 7D 8D 9D 7C"))
    assert (card("JH") in known.possible[1]) is may_hold
    assert card("KH") in known.possible[1]


@pytest.mark.parametrize(("rules", "voids"), [("belote", "S"), ("bela", "SH")])
def test_a_discard_on_partners_trick_denies_trumps_only_in_bela(rules, voids):
    known = knowledge(playing(rules, "AS 7S 7D", "8S 9S 8D 9D 7C 8C 9C 7H"))
    assert "".join(known.voids(2)) == voids


def test_the_turn_up_and_a_called_pair_are_placed():
    view = playing("belote", "KH", "8S 9S 8D 9D 7C 8C 9C 7H")
    view = replace(view, turn_up=card("JH"), taker=2, calls=(Move(0, Play(card("KH"), True)),))
    assert knowledge(view).certain[0] == {card("QH")}
    assert knowledge(view).certain[2] == {card("JH")}


def test_a_shown_run_places_its_cards_and_denies_its_neighbours():
    hands = ("8S 9S TS 7H 9H 7D 9D 7C", "7S JS 8H TH 8D TD 8C 9C", "QS AS JH KH JD KD TC QC", "KS QH AH QD AD JC KC AC")
    deal = contracted(rules_for("bela"), tuple(map(cards, hands)), Suit.HEARTS, 0).apply(Declare((cards("8S 9S TS"),)))
    known = knowledge(deal.apply(Declare()).apply(Declare()).apply(Declare()).view(2))
    assert known.certain[0] == set(cards("8S 9S TS"))
    assert known.may_hold(0, Suit.SPADES) == set(cards("8S 9S TS KS"))


def test_the_nine_is_master_once_the_jack_has_gone():
    assert not knowledge(playing("belote", "", "9H 7S 8S 9S 7D 8D 9D 7C")).is_master(card("9H"))
    assert knowledge(playing("belote", "JH", "9H 7H 8S 9S 7D 8D 9D 7C")).is_master(card("9H"))


def test_in_bezique_the_other_hand_is_known_once_the_stock_is_gone():
    for deal in turns("bezique", 12):
        known, theirs = bezique_knowledge(deal.view(deal.turn)), set(deal.hands[1 - deal.turn])
        assert known.certain <= theirs
        assert known.hidden == (theirs - known.certain) | set(deal.hidden)
        assert deal.turn_up or known.certain == theirs


def test_the_tracker_shows_what_has_gone_and_who_is_void():
    found = tracker(playing("bela", "AS 7S 7D", "8S 9S 8D 9D 7C 8C 9C 7H"))
    assert next(iter(found.suits)) is Suit.HEARTS
    assert found.suits[Suit.SPADES][:2] == ((card("AS"), Place.GONE), (card("TS"), Place.OUT))
    assert found.suits[Suit.HEARTS][-1] == (card("7H"), Place.MINE)
    assert found.voids == {0: (), 1: (), 2: (Suit.SPADES, Suit.HEARTS)}
    assert tracker(bidding("bela", "7S 8S 9S 7H 8H 9H")) is None


def test_the_tracker_has_both_packs_in_bezique():
    deal = turns("bezique", 12)[30]
    places = [place for row in tracker(deal.view(0)).suits.values() for _, place in row]
    assert (len(places), places.count(Place.GONE)) == (64, len(deal.plays))
