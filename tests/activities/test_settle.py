from random import Random

import pytest

from activities import settings
from activities.address import Address, Route, address
from activities.settle import open_settle
from engine.rules import Game, parse_rules
from lessons.compare.disputes import disputes
from support.activities import new_visitor
from support.forms import after, any_tap, check_contract, form, markup, text, without_pickers_reply


def settle(game, ask, cards=None, visitor=None, **query):
    return open_settle(address(Route.TABLE, game=game, ask=ask, cards=cards, **query), visitor or new_visitor())


@pytest.mark.parametrize(
    ("game", "ask", "cards", "said"),
    [
        ("bela", "winner", "H/AH 9H KS 7H", ["nine of hearts wins", "worth 29 points", "Club rules say the same"]),
        ("bezique", "winner", "H/AS AS", ["The first ace of spades wins"]),
        ("bela", "legal", "H/AS 8S/7C/7H", ["was not legal", "even though your partner is winning"]),
        ("belote", "legal", "H/KH/7H/AH", ["hearts was legal", "Club rules say otherwise: seven of hearts was not"]),
        ("bezique", "legal", "H/AS/7C/7S", ["not legal, once the stock is gone", "you may play any card"]),
        ("bela", "declarations", "H/7S 8S 9S/7D 8D 9D//", ["first and third players score 20", "nearer the first"]),
        ("belote", "declarations", "D/7S 8S 9S/7D 8D 9D//", ["no declarations", "second and fourth players score 20"]),
        ("bezique", "meld", "H/KS QS/KS QS", ["It does not score", "already used"]),
        ("bezique", "meld", "H/KS' QS'/KS QS", ["It scores 20"]),
        ("bezique", "meld", "H/AS TS KS QS JS/KS QS", ["It scores 150", "Club rules say otherwise"]),
    ],
)
def test_an_argument_is_settled_with_its_rule(game, ask, cards, said):
    settled = settle(game, ask, cards)
    assert [words for words in said if words not in text(settled)] == []
    assert f"./rules?game={game}&amp;rule=" in markup(settled)


def test_a_card_is_not_called_legal_before_the_hand_is_known():
    said = text(settle("bela", "legal", "H/AS/7D/"))
    assert "was legal" not in said and "fill “The card played” and “Rest of the hand”" in said


def test_picked_and_typed_cards_make_a_link_that_carries_its_rules():
    visitor, stranger = new_visitor(), new_visitor()
    visitor.set(settings.rules_of(Game.BELOTE), parse_rules("belote club"))
    picked = after(settle("belote", "legal", visitor=visitor), "trump S", "card KS", "card 8D", "card 8D", "row 1")
    picked = after(picked, "card 7S", form("type", typed="as de pique, 10♦ 9♦"), "back 2 9D")
    link = Address.read(picked.scene().share_href)
    assert (link.text("cards"), link.at) == ("S/KS/7S/AS TD", "") and "their own rules" not in text(picked)

    opened = open_settle(link, stranger)
    assert "was not legal" in text(opened) and "their own rules" in text(opened)
    assert all(Address.read(tab.href).rules == link.rules for tab in opened.scene().tabs)
    assert Address.read(opened.scene().own_rules_href) == link.changed(rules=None)
    assert "rules.belote" not in stranger.learner.settings()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("D♠", "ambiguous"), ("AH", "only once"), ("7S 8S 9S TS", "most is 4"), ("<x>", "Unknown card")],
)
def test_bad_typed_cards_are_refused_and_the_rest_stay(typed, cause):
    refused = after(settle("bela", "winner", "H/AH"), form("type", typed=typed))
    assert cause in text(refused) and refused.address.text("cards") == "H/AH"
    assert (refused.scene().focus, refused.scene().accepted) == ("refusal", "")
    assert cause not in text(after(refused, "card KS"))


def test_a_second_tap_lays_a_twin_and_a_third_takes_one_back():
    twins = after(settle("bezique", "meld"), "card AS", "card AS")
    assert twins.address.text("cards") == "H/AS AS/"
    assert after(twins, "card AS").address.text("cards") == "H/AS/"


@pytest.mark.parametrize("at", ["9", "-1", "x", "²"])
def test_an_unreadable_place_is_ignored(at):
    assert settle("bela", "legal", at=at) == settle("bela", "legal")


@pytest.mark.parametrize(("game", "ask"), [(game, ask) for game in Game for ask in disputes(parse_rules(game))])
def test_any_walk_meets_the_contract(game, ask):
    settled, rng, rulings = settle(game, ask), Random(f"{game} {ask}"), 0
    for _ in range(100):
        settled = after(settled, any_tap(settled, rng, typed=["KS QS", "7H", "as pik", "zz"]))
        check_contract(settled, open_settle, without_pickers_reply)
        rulings += settled.scene().ruling is not None
    assert rulings
