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
    assert "was legal" not in said and "depends on what else" in said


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


@pytest.mark.parametrize(
    ("rules", "cards", "said"),
    [
        ("bela", "H/KH QH///", ["first and third players score 20 for the pair", "second of the two", "not called"]),
        ("bela club", "H//KH QH//", ["second and fourth players score 20 for", "first of the two", "win no trick"]),
        ("belote", "H/KH QH///", ["score 20 for the pair", "rebelote", "plays no declarations", "keep it even"]),
        ("belote pair_counts=false", "H/KH QH///", ["score 20 for the pair", "not count towards the contract"]),
        ("belote", "H/7S 8S 9S/KH QH//", ["fourth players score 20 for the pair", "At a table that plays them"]),
        ("bela", "H/JH QH KH///", ["first and third players score 20, and 20 more for the pair"]),
        ("bela", "H/KH QH/7S 8S 9S TS//", ["second and fourth players score 50, and the others 20 for the pair"]),
        ("belote declarations=true", "H/KH QH/7S 8S 9S/7D 8D 9D/", ["third players score 20 for the pair"]),
        ("bela", "H/KH//QH/", ["Nobody scores", "one player must hold both"]),
        ("bela", "S/KH QH///", ["Nobody scores"]),
        ("bela club", "H/KH QH/7S 8S 9S TS JS QS KS AS//", ["second and fourth players win the match"]),
    ],
)
def test_the_pair_scores_apart_from_the_declarations(rules, cards, said):
    rules = parse_rules(rules)
    shown = text(settle(rules.game, "declarations", cards, rules=[rules]))
    assert [words for words in said if words not in shown] == []


def test_the_seven_of_trumps_scores_on_its_own():
    assert "It scores 10" in text(settle("bezique", "meld", "H/7H/"))
    assert settle("bezique", "meld", "H/7S/").scene().ruling is None


@pytest.mark.parametrize("game", Game)
def test_the_lead_the_disputed_card_and_the_hand_are_asked_for_in_turn(game):
    asked = settle(game, "legal")
    for request, card in [("card that was led", "KH"), ("Tap the card in question", "7H"), ("other cards", "AH")]:
        assert request in text(asked) and asked.scene().ruling is None
        asked = after(asked, f"card {card}")
    asked = after(asked, "card 8S")
    assert asked.address.text("cards") == "H/KH/7H/AH 8S"
    assert f"seven of hearts was {'not legal' if game is Game.BELA else 'legal'}" in text(asked)


def way_on(settled):
    return after(settled, f"row {settled.scene().prompt.way_on_row}")


def test_cards_between_the_lead_and_the_disputed_card_can_be_added_at_any_time():
    early = after(way_on(after(way_on(after(settle("bela", "legal"), "card KS")), "card 8S")), "card 7H", "card AS")
    late = after(way_on(after(settle("bela", "legal"), "card KS", "card 7H")), "card 8S", "card 9S", "card AS")
    assert (early.address.text("cards"), late.address.text("cards")) == ("H/KS 8S/7H/AS", "H/KS 8S 9S/7H/AS")


def test_a_link_opens_at_what_is_missing():
    assert after(settle("bela", "legal", "H/KH/7H/"), "card AH").address.text("cards") == "H/KH/7H/AH"
    assert "Only ace of hearts" in text(settle("bela", "legal", "H/KH//7H AH"))


def test_a_card_that_is_legal_so_far_says_that_more_of_the_hand_could_matter():
    assert "could change the answer" in text(settle("bela", "legal", "H/KS/7D/8D"))
    assert "could change the answer" not in text(settle("bela", "legal", "H/KS/AS/8D"))


def test_each_players_declarations_and_each_meld_are_asked_for_in_turn():
    second = way_on(after(settle("bela", "declarations"), form("type", typed="7 8 9 pik")))
    assert "what the second player declared" in text(second)
    assert after(second, "card TD").address.text("cards") == "H/7S 8S 9S/TD//"
    assert "cards of the earlier meld" in text(way_on(after(settle("bezique", "meld"), "card KS", "card QS")))


def test_typed_cards_and_trumps_are_shown_as_understood_before_the_verdict():
    typed = after(settle("belote", "winner"), form("type", typed="atout pique : roi et dame de cœur"))
    shown = text(typed)
    assert typed.address.text("cards") == "S/KH QH"
    assert shown.index("Spades are trumps. Added to “The trick”: king of hearts") < shown.index("is winning")
    assert "Added to" not in text(after(typed, "card 7S"))


def test_text_with_two_readings_offers_both_and_lays_nothing_until_one_is_chosen():
    typed = "atout pique, as et roi de cœur"
    asked = after(settle("belote", "winner"), form("type", typed=typed))
    assert (asked.address.text("cards"), asked.scene().accepted) == ("H/", "")
    assert 'value="meant AS KH"' in markup(asked) and 'value="meant AH KH"' in markup(asked)
    chosen = after(asked, form("meant AH KH", typed=typed))
    assert chosen.address.text("cards") == "S/AH KH" and chosen.scene().accepted


def test_a_second_tap_lays_a_twin_and_a_third_takes_one_back():
    twins = after(settle("bezique", "meld"), "card AS", "card AS")
    assert twins.address.text("cards") == "H/AS AS/"
    assert after(twins, "card AS").address.text("cards") == "H/AS/"


@pytest.mark.parametrize("at", ["9", "-1", "x", "²"])
def test_an_unreadable_place_is_ignored(at):
    assert settle("bela", "legal", at=at) == settle("bela", "legal")


@pytest.mark.parametrize(("game", "ask"), [(game, ask) for game in Game for ask in disputes(parse_rules(game))])
@pytest.mark.slow
def test_any_walk_meets_the_contract(game, ask):
    settled, rng, rulings = settle(game, ask), Random(f"{game} {ask}"), 0
    for _ in range(100):
        settled = after(settled, any_tap(settled, rng, typed=["KS QS", "7H", "as pik", "zz"]))
        check_contract(settled, open_settle, without_pickers_reply)
        rulings += settled.scene().ruling is not None
    assert rulings
