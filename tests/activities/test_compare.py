import re
from dataclasses import replace
from random import Random

import pytest

from activities import settings
from activities.address import Address, Route, address
from activities.compare.same_cards import open_same_cards
from activities.compare.side_by_side import open_side_by_side
from activities.compare.which import open_traps
from engine.rules import Game, parse_rules, rules_for, rules_text
from lessons.catalogue import course
from support.activities import new_visitor
from support.forms import after, any_tap, check_contract, form, markup, text, without_pickers_reply

PAGE = address(Route.COMPARE)


@pytest.fixture
def visitor():
    visitor = new_visitor()
    visitor.set(settings.rules_of(Game.BELA), parse_rules("bela partner_exempt=true target=701"))
    return visitor


def test_the_three_games_stand_side_by_side_under_the_learners_rules(visitor):
    table = open_side_by_side(PAGE, visitor)
    assert "Target Bezique and Belote 1000 points. Bela 701 points." in text(table)
    assert "Belote: basic rules Bela: house rules" in text(table)
    assert 'alt="jack of hearts"' in markup(table)
    assert "When your partner is winning" in text(table)
    assert "When your partner is winning" not in text(after(table, form("change", differences="on")))


def test_my_table_is_set_against_a_preset_and_the_link_carries_both(visitor):
    table = after(open_side_by_side(PAGE.changed(game=Game.BELA), visitor), "two")
    assert re.findall("<h3>(.*?)</h3>", markup(table)) == ["When your partner is winning", "Target"]
    assert "Bela, my table 701 points" in text(table)
    assert "Bela, house rules 701 points" in text(open_side_by_side(table.address, new_visitor()))
    same = after(table, form("change", column0=rules_text(rules_for("bela")), differences="on"))
    assert "the same in every way" in text(same)


def test_the_table_opens_on_six_shut_rows_that_each_tell_the_games_apart():
    table = open_side_by_side(PAGE, new_visitor())
    sections = table.scene().sections
    assert [len(section.gists) for section in sections] == [3] * 6
    assert all(len(set(section.gists)) > 1 and section.rows for section in sections)
    assert markup(table).count("<details") == 6 and not re.search("<details[^>]* open", markup(table))


def test_a_game_that_lacks_a_rule_is_left_out_of_its_row():
    assert "When your partner is winning Belote If you cannot" in text(open_side_by_side(PAGE, new_visitor()))


def test_a_few_differences_within_one_game_are_shown_at_once():
    table = after(open_side_by_side(PAGE.changed(game=Game.BELOTE), new_visitor()), "two")
    assert len(re.findall("<details[^>]* open", markup(table))) == markup(table).count("<details") == 3
    assert [bool(section.gists) for section in table.scene().sections] == [False, True, False]
    assert f'data-focus="{table.scene().focus}"' in markup(table)
    assert after(table, form("change", differences="on")).scene().focus == ""


def test_nothing_leads_with_what_cannot_happen():
    cards, impossible = open_same_cards(PAGE, new_visitor()), []
    for _ in cards.scene().examples:
        assert all(question.answers[0].ruling.outcome for question in cards.scene().questions)
        impossible.append("cannot happen" in text(cards))
        cards = after(cards, "example")
    assert impossible == [False] * 6 + [True]


def test_examples_come_round_and_dealt_cards_show_a_difference():
    cards, seen = open_same_cards(PAGE, new_visitor()), set()
    assert "Bezique ace of hearts wins" in text(cards) and "Belote and bela jack of hearts wins" in text(cards)
    for _ in range(8):
        cards = after(cards, "example")
        seen.add(cards.address)
    assert len(seen) == 7
    cards = after(cards, "deal")
    assert cards.address not in seen and cards.scene().questions[0].causes


def test_only_an_example_chosen_from_the_list_moves_the_focus_up_to_the_cards():
    cards = open_same_cards(PAGE, new_visitor())
    chosen = after(cards, cards.scene().examples[2].action)
    assert chosen.scene().examples[2].pressed and f'data-focus="{chosen.scene().focus}"' in markup(chosen)
    assert [after(chosen, action).scene().focus for action in ("example", "pick", "deal")] == ["", "", ""]


def test_picked_cards_open_the_same_for_anyone(visitor):
    picked = after(open_same_cards(PAGE, visitor), "pick", "clear", form("type", typed="AS 8S"), "row 1")
    picked = after(picked, "card 7H", "card 7C", "card KD", "card KD")
    link = Address.read(picked.scene().share_href)
    assert link.text("cards") == "H/AS 8S/7H 7C"
    opened = open_same_cards(link, new_visitor())
    assert picked.scene().picker and not opened.scene().picker
    for cards in (picked, opened):
        assert "Bezique This cannot happen Bezique has two players" in text(cards)
        assert "Belote and bela Any card" in text(cards)


@pytest.mark.parametrize(("known", "new"), [(known, new) for known in Game for new in Game])
def test_the_traps_lead_to_the_bridge_lesson_from_a_partnership_game(known, new):
    bridge = open_traps(PAGE.changed(from_=known, to=new), new_visitor()).scene().bridge_href
    if known in (Game.BEZIQUE, new):
        assert bridge == ""
    else:
        assert Address.read(bridge) == address(Route.LEARN, game=new, lesson=course(new).bridge)


def test_traps_follow_the_rules_and_lead_to_cards(visitor):
    assert "A winning partner does not let you off" in text(open_traps(PAGE, new_visitor()))
    traps = open_traps(PAGE, visitor)
    assert "A winning partner" not in text(traps)
    traps = after(traps, form("change", **{"from": "bezique", "to": "belote"}))
    link = next(trap.cards_href for trap in traps.scene().traps if trap.cards_href)
    assert "nine of hearts wins" in text(open_same_cards(Address.read(link), new_visitor()))


def test_choosing_the_other_boxs_game_swaps_the_two():
    traps = after(open_traps(PAGE, new_visitor()), form("change", **{"from": "bela", "to": "bela"}))
    assert (traps.known, traps.new) == (Game.BELA, Game.BELOTE)


@pytest.mark.parametrize(
    ("open_view", "without_reply"),
    [
        (open_side_by_side, lambda scene: replace(scene, focus="")),
        (open_same_cards, without_pickers_reply),
        (open_traps, lambda scene: scene),
    ],
    ids=["side by side", "same cards", "traps"],
)
@pytest.mark.slow
def test_any_walk_meets_the_contract(visitor, open_view, without_reply):
    view, rng, positions = open_view(PAGE, visitor), Random(0), set()
    for _ in range(80):
        view = after(view, any_tap(view, rng, typed=["KS QS", "7H", "zz"], differences=["", "on"]))
        check_contract(view, open_view, without_reply)
        positions.add(view.position)
    assert len(positions) > 5
