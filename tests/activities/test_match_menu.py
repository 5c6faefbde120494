from dataclasses import replace

import pytest

from activities import settings
from activities.address import Address
from activities.match import guided as guided_module
from activities.match import saved_match, turn
from activities.match.menu import open_menu
from activities.match.opening import open_match
from activities.settings import Guiding
from coach.signals import Signals
from support import forms
from support.activities import same_person, tap
from support.forms import after, form
from support.play import (
    NOBODY_DECLARES,
    fixed_match,
    guided,
    match_after,
    menu_of,
    rehearsed,
    started_afresh,
    steady_taps,
)


def in_play():
    return guided(match_after(NOBODY_DECLARES))


def with_setting(match, **field):
    menu = after(menu_of(match), form("change", **field))
    return open_match(Address.read(menu.scene().game_href), same_person(menu.visitor))


@pytest.mark.parametrize("opened", [guided, rehearsed])
def test_every_setting_is_saved_and_shown(opened):
    menu = menu_of(opened(match_after()))
    for place, choice in enumerate(menu.scene().choices):
        for value in choice.labels:
            menu = after(menu, form("change", **{choice.name: value}))
            assert open_menu(menu.address, same_person(menu.visitor)).scene().choices[place].chosen == value


def test_a_rehearsals_menu_offers_no_help_and_no_hands():
    rehearsal = rehearsed(match_after())
    menu = after(menu_of(rehearsal), "share", form("change", guide="always"))
    names = {choice.name for choice in menu.scene().choices}
    assert {"level", "pace", "sound"} <= names and not {"guide", "tracker", "last_card"} & names
    assert not menu.scene().share_offer and menu.visitor.get(settings.GUIDE) is Guiding.FADING
    assert started_afresh(rehearsal).saved.deal.layout != rehearsal.saved.deal.layout


def test_the_record_and_the_links_wait_for_a_tap_of_their_own():
    match = in_play()
    assert "rules bela" not in forms.markup(menu_of(match))
    offer = after(menu_of(match), "share").scene().share_offer
    assert offer.record == match.saved.visitor.learner.load("game.bela").text
    assert Address.read(offer.position_href).deal.deal == match.saved.deal
    assert Address.read(offer.deal_href).deal.deal == match.saved.deal.restarted()


def test_a_match_is_given_up_only_on_a_second_tap():
    match = in_play()
    menu = after(menu_of(match), "restart", "new", "keep", "restart")
    assert not menu.leave_for and open_match(match.address, menu.visitor).position == match.position
    assert "Give up this match?" in forms.text(after(menu, "new"))
    assert started_afresh(match).saved.deal.layout != match.saved.deal.layout


@pytest.mark.parametrize("action", ["share", "new", "open"])
def test_the_menu_can_be_rebuilt(action):
    menu = after(menu_of(in_play()), action)
    forms.check_contract(menu, open_menu, lambda scene: replace(scene, focus="", refusal=None))


def test_coming_back_to_the_menu_does_not_lead_away_again():
    left = after(menu_of(in_play()), "new", "restart")
    assert left.leave_for and open_menu(left.address, left.visitor).position != left.position


def test_signals_are_offered_with_a_partner_and_reach_the_bots_and_the_coach(monkeypatch):
    assert "signals" not in {choice.name for choice in menu_of(guided(fixed_match("bezique"))).scene().choices}
    given = {}

    def spy_on(module, name):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *all: (given.update({name: all[-1]}), real(*all))[1])

    for module, name in ((saved_match, "choose"), (turn, "advise"), (guided_module, "blunder_warning")):
        spy_on(module, name)
    match = with_setting(in_play(), signals="direct")
    tap(match, "hint"), tap(match, "7S")
    assert given == dict.fromkeys(("choose", "advise", "blunder_warning"), Signals.DIRECT)


def test_the_tracker_lies_under_the_table_once_it_is_on():
    assert not in_play().scene().blocks
    assert "CardTracker" in repr(with_setting(in_play(), tracker="on").scene().blocks)


def test_a_last_card_plays_itself_and_undo_goes_back_past_it():
    match = with_setting(in_play(), last_card="on")
    while not match.saved.deal.over:
        assert len(match.saved.view.hand) > 1
        for one in steady_taps(match):
            match = match.tapped(one)
    assert len(tap(match, "undo").saved.view.hand) == 2


def test_a_last_card_waits_if_it_can_call_the_pair():
    hands = ("JH 9H AH TH KH QH 8H 7H", "7S 8S 9S TS JS QS KS AS", "7D 8D 9D TD JD QD KD AD", "7C 8C 9C TC JC QC KC AC")
    match = with_setting(guided(match_after(NOBODY_DECLARES, "bela", hands)), last_card="on")
    for card in hands[0].split():
        match = match if card == "QH" else tap(match, card)
    assert tap(match, "QH").scene().offers("QH!")
