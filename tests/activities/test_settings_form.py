import re
from dataclasses import replace
from html import unescape

import pytest

from activities.address import Address, Route, address
from activities.lesson.offers import ClubRulesOffer
from activities.settings_form import open_settings
from engine.rules import OPTIONS, Game, parse_rules, rules_for
from lessons.when import value_key
from support.activities import new_visitor, same_person
from support.forms import after, check_contract, form, markup, text
from support.rule_sets import neighbours


def settings(visitor=None, game="bela", **query):
    """In a new tab, as after a reload."""
    link = Address.of(Route.SETTINGS, {"game": game, **query})
    return open_settings(link, same_person(visitor) if visitor else new_visitor())


def answer(name, value):
    return form("change", option=name, answer=value_key(value))


def saved(page):
    return same_person(page.visitor).rules(page.rules.game)


def copied_link(page):
    return Address.read(unescape(re.search(r'href="([^"]*)"[^>]* data-copy', markup(page))[1]))


def without_reply(scene):
    return replace(scene, focus="")


@pytest.mark.parametrize("game", Game)
def test_every_option_is_asked_and_every_answer_is_saved_at_once(game):
    page, expected = settings(game=game), {}
    assert re.findall('name="option" value="(\\w+)"', markup(page)) == [*OPTIONS[game]]
    for name, other in neighbours(rules_for(game)):
        expected[name] = getattr(other, name)
        page = after(page, answer(name, expected[name]))
        assert saved(page) == page.rules == rules_for(game, "basic", expected)
    assert "Your house rules" in text(page)
    check_contract(page, open_settings, without_reply)


@pytest.mark.parametrize(
    ("typed", "target"), [("701", 701), (" 701 ", 701), ("1,501", 1501), ("1.501", 1501), ("７０１", 701)]
)
def test_the_link_carries_the_target_as_it_was_typed(typed, target):
    assert copied_link(after(settings(), answer("target", typed))).offered_rules.target == target


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "was empty"),
        ("0", "from 1 to 10,000"),
        ("10001", "from 1 to"),
        ("7.5", "“7.5”"),
        ("-5", "“-5”"),
        ("9" * 5000, "not a whole"),
    ],
    ids=lambda value: value[:9],
)
def test_an_emptied_or_impossible_target_keeps_the_old_one_and_says_why(typed, cause):
    page = after(settings(), answer("target", 501), answer("target", typed), answer("tie", "held"))
    assert saved(page) == parse_rules("bela target=501 tie=held")
    assert cause in text(page) and "It stays at 501." in text(page)
    assert "It stays" not in text(after(page, answer("target", 701)))


def test_an_answer_that_was_not_offered_changes_nothing():
    page = settings()
    assert (
        after(page, answer("tie", "<b>"), answer("players", 2), "preset house", "deck tarot", "adopt", "restore")
        == page
    )


def test_a_target_that_a_number_of_deals_overrides_says_so():
    assert "makes no difference" not in text(settings())
    assert "makes no difference" in text(after(settings(), answer("deals", 12)))


def test_house_rules_that_a_preset_replaced_can_be_brought_back_after_a_reload():
    page = after(settings(game="belote"), answer("target", 501), "preset club", "preset club", answer("tie", "held"))
    assert saved(page) == rules_for("belote", "club")
    reloaded = settings(page.visitor, "belote")
    assert "Bring back my house rules" in text(reloaded)
    page = after(reloaded, "restore", "restore")
    assert saved(page) == parse_rules("belote target=501") and "Bring back" not in text(page)


def test_house_rules_that_a_lesson_replaced_can_be_brought_back():
    page = after(settings(), answer("target", 501))
    ClubRulesOffer(page.rules).accept(same_person(page.visitor))
    assert saved(page) == rules_for("bela", "club")
    assert saved(after(settings(page.visitor), "restore")) == parse_rules("bela target=501")


def test_house_rules_that_a_link_replaced_can_be_brought_back():
    visitor = after(settings(), answer("target", 501)).visitor
    for _ in range(2):  # The tap comes again after a lost session.
        page = after(settings(visitor, rules="bela tie=held"), "adopt")
    assert saved(page) == parse_rules("bela tie=held") and "These are now your rules" in text(page)
    assert saved(after(page, "restore")) == parse_rules("bela target=501")


def test_two_tabs_keep_each_others_changes():
    one = settings()
    two = settings(one.visitor)
    one, two = after(one, answer("tie", "held")), after(two, answer("forced_call", False))
    one = after(one, "deck hungarian")
    assert one.rules == two.rules == parse_rules("bela tie=held forced_call=false")
    assert "Hungarian (in use)" in text(after(two, "look"))


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("deck", ["hungarian", "double-headed"])
def test_hungarian_cards_are_offered_for_bela_alone(game, deck):
    page = after(settings(game=game), "deck french", f"deck {deck}")
    assert (f'"deck {deck}"' in markup(page)) == (game is Game.BELA)
    assert page.deck == (deck if game is Game.BELA else "french")


@pytest.mark.parametrize(("action", "outcome"), [("adopt", "bela tie=held"), ("decline", "bela")])
def test_a_teachers_link_asks_before_it_changes_anything(action, outcome):
    page = open_settings(copied_link(after(settings(), answer("tie", "held"))), new_visitor())
    assert "go to the winners of the next deal" in text(page) and saved(page) == rules_for("bela")
    check_contract(page, open_settings, without_reply)
    page = after(page, action)
    assert saved(page) == parse_rules(outcome)
    assert page.address == address(Route.SETTINGS, game=Game.BELA) and "Use these rules" not in text(page)


def test_a_link_opens_at_the_game_of_its_rules():
    assert "Use these rules for Belote?" in text(settings(game="bela", rules="belote club"))


@pytest.mark.parametrize(
    ("rules", "cause"),
    [("bela tie=<b>", "not “<b>”"), ("poker", "Unknown game"), ("", "Unknown game"), ("bela target=0", "from 1 to")],
)
def test_a_broken_link_names_the_cause_and_leaves_the_settings(rules, cause):
    page = after(settings(rules=rules), "adopt")
    assert cause in text(page) and "“<b>" not in markup(page)
    assert "rules.bela" not in page.visitor.learner.settings()
