from dataclasses import replace
from random import Random

import pytest

from activities.choices import choices
from activities.deal_scene import deal_scene, move_scenes
from activities.families import commentator_for
from activities.summary import running_sheet, summary_scene
from activities.tracker import tracker_block
from engine.actions import Declare, Play
from engine.cards import cards
from engine.match import history, start_deal
from engine.rules import Game
from support.activities import messages_in
from support.games import random_play, random_rules
from support.play import fixed_match, match_after, played_out
from words.render import card_text, speech
from words.voice import Deck, Voice

RULES = ["bezique", "belote declarations=true", "bela club"]


def turned(deal, steps):
    """The same deal, with every player so many seats further on."""
    layout, players = deal.layout, deal.rules.players
    hands = tuple(layout.hands[(seat - steps) % players] for seat in range(players))
    moved = start_deal(deal.rules, replace(layout, dealer=(layout.dealer + steps) % players, hands=hands))
    for move in deal.moves:
        moved = moved.apply(move.action)
    return moved


def all_that_is_shown(deal, seat):
    states = [*history(deal)]
    views = [state.view(seat) for state in states]
    for state, before, move, after in zip(states, views, deal.moves, views[1:], strict=False):
        yield deal_scene(before, Deck.STANDARD)
        yield running_sheet(state, (), seat)
        if move.seat == seat:
            yield commentator_for(before).guidance(), choices(before)
        yield move_scenes(before, move, after, Deck.STANDARD)
    yield summary_scene(deal, Deck.STANDARD, seat)


@pytest.mark.parametrize("rules", RULES)
def test_the_viewer_sits_at_the_bottom_whichever_seat_it_is(rules):
    deal = played_out(fixed_match(rules))
    state = next(state for state in history(deal) if len(state.tricks) == 2 and state.trick.cards)
    played = dict(zip(state.trick.seats, state.trick.cards, strict=True))
    for seat in range(deal.rules.players):
        scene = deal_scene(state.view(seat), Deck.STANDARD)
        from_viewer = [state.after(seat, steps) for steps in range(deal.rules.players)]
        assert card_text(scene.seats[0].name) == "You" and scene.seats[0].backs == 0
        assert {card for row in scene.rows for card in row.cards} == set(state.hands[seat])
        assert [one.card and one.card.card for one in scene.seats] == [played.get(at) for at in from_viewer]
        assert [one.turn for one in scene.seats] == [at == state.turn for at in from_viewer]


@pytest.mark.parametrize("rules", RULES)
def test_the_summary_begins_with_the_viewers_hand_and_side(rules):
    deal = played_out(fixed_match(rules))
    assert deal.totals[0] != deal.totals[1]
    for seat in range(deal.rules.players):
        scene = summary_scene(deal, Deck.STANDARD, seat)
        assert card_text(scene.rows[0].label).startswith("You")
        assert set(scene.rows[0].cards) >= set(deal.layout.hands[seat])
        assert scene.blocks[0].sheet.rows[-1].points == (deal.totals[seat % 2], deal.totals[1 - seat % 2])


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("rules", RULES)
def test_a_deal_looks_the_same_from_any_seat_that_holds_the_same_cards(rules, seed):
    deal = played_out(fixed_match(rules, seed))
    expected = [*all_that_is_shown(deal, 0)]
    for seat in range(1, deal.rules.players):
        assert [*all_that_is_shown(turned(deal, seat), seat)] == expected


def test_the_tracker_names_the_others_from_the_viewers_seat():
    deal = played_out(fixed_match("bela"))
    for seat in range(4):
        facts = [card_text(tracker_block(state.view(seat)).facts) for state in history(deal) if state.trump]
        assert any("has no" in told for told in facts) and not any("You" in told for told in facts)


@pytest.mark.parametrize("game", Game)
@pytest.mark.slow
def test_every_move_is_narrated_under_any_rules(game):
    rng, plays = Random(game), 0
    for _ in range(3):
        deals = {len(match.deals): match.deal for match in random_play(random_rules(game, rng, 250), rng)}
        for deal in deals.values():
            plays += sum(isinstance(move.action, Play) for move in deal.moves)
            for message in messages_in([*all_that_is_shown(deal, rng.randrange(deal.rules.players))]):
                speech(message, Voice(deck=Deck.HUNGARIAN))
    assert plays > 90


@pytest.mark.parametrize("rules", RULES)
def test_every_card_of_the_pack_is_somewhere_on_the_table(rules):
    for state in history(played_out(fixed_match(rules))):
        scene = deal_scene(state.view(0), Deck.STANDARD)
        held = sum(len(row.faces) for row in scene.rows) + sum(seat.backs + seat.apart for seat in scene.seats)
        played = sum(bool(seat.card) + seat.pile * len(scene.seats) for seat in scene.seats)
        assert held + len(state.face_up(1)) + played + scene.stock == len(state.rules.pack)


@pytest.mark.parametrize("rules", RULES)
def test_each_side_has_its_own_tricks_and_the_seats_show_who_dealt_and_who_took(rules):
    deal = played_out(fixed_match(rules, seed=4))
    seats = deal_scene(deal.view(0), Deck.STANDARD).seats
    won = [sum(trick.winner % 2 == side for trick in deal.tricks) for side in (0, 1)]
    assert [seat.pile for seat in seats[:2]] == won and won[0] != won[1]
    assert [seat.dealt for seat in seats] == [at == deal.dealer for at in range(len(seats))]
    assert [seat.took for seat in seats] == [at == deal.taker for at in range(len(seats))]


def test_the_winning_declaration_lies_open_for_one_trick():
    hands = ("7D 8D 9D AD 7H 9S JS 9C", "AH KH QH JH 7S 8S 7C 8C", "8H 9H TS AS JD KD QC TC", "TH QS KS QD TD JC KC AC")
    calls = [Declare((cards("7D 8D 9D"),)), Declare((cards("JH QH KH AH"),)), Declare(), Declare()]
    match = match_after(" ".join(map(str, calls)) + " 7H AH 9H TH", hands=hands)
    laid = [
        [seat.shows and set(seat.shows.cards) for seat in deal_scene(state.view(0), Deck.STANDARD).seats]
        for state in history(match.deal)
    ][-6:]
    assert all(not any(seats[:1] + seats[2:]) for seats in laid)
    whole, rest = set(cards("JH QH KH AH")), set(cards("JH QH KH"))
    assert [seats[1] for seats in laid] == [None, whole, whole, rest, rest, None]


def test_the_opponents_melds_lie_by_their_seat():
    state = next(state for state in history(played_out(fixed_match("bezique"))) if state.face_up(1))
    assert deal_scene(state.view(0), Deck.STANDARD).seats[1].shows.cards == state.face_up(1)


@pytest.mark.parametrize("rules", RULES)
def test_the_last_trick_of_a_deal_is_counted_while_it_lies_on_show(rules):
    deal = played_out(fixed_match(rules, seed=4))
    seats = deal_scene(deal.view(0), Deck.STANDARD, finished=True).seats
    assert all(seat.card for seat in seats) and sum(seat.pile for seat in seats) == len(deal.tricks)


def test_the_leader_is_told_who_chose_trumps_unless_they_did():
    own, others = (match_after(rules="belote", taker=taker).deal.view(0) for taker in (0, 1))
    assert speech(commentator_for(own).guidance()) == "Your lead."
    assert "makes hearts trumps" in speech(commentator_for(others).guidance())
