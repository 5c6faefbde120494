import json

import pytest

from atout.referee import answer

HAND = "JH 9H 7H AS TS 7D 8C KC"


def ask(**question):
    return answer(json.dumps({"game": "belote", "trump": "H"} | question).encode())


def advise(**changes):
    return ask(**{"ask": "advise", "seat": 0, "taker": 0, "hand": HAND, "level": "steady"} | changes)


def test_solve_gives_a_value_for_each_legal_card():
    # Drawing the nine first saves the ace: side 0 takes all 45 points in the cards, and the last trick.
    hands = ["JH AS", "9H 7D", "7S 8S", "7C 8C"]
    assert ask(ask="solve", hands=hands) == {"values": {"JH": 55, "AS": 30}}
    assert ask(ask="solve", hands=hands, plays="AS") == {"values": {"9H": 30}}


def test_solve_names_bezique_twins_once():
    assert ask(ask="solve", game="bezique", hands=["AS AS", "TS 7H"]) == {"values": {"AS": 20}}


@pytest.mark.parametrize("level", ["beginner", "steady", "expert"])
def test_advise_gives_a_card_and_a_plain_reason(level):
    reply = advise(level=level, seat=1, plays="ace of diamonds", hand="TD 7D 7H 8H 7S 8S 7C 8C", seed=5)
    assert reply["card"] == "7D"
    assert reply["why"].startswith("Play the seven of diamonds.")


def test_advise_answers_at_the_level_that_is_asked_for():
    question = {"plays": "JH 7H 8H QH AS 7S 8S 9S AD 7D 8D 9D", "hand": "9H KS KD 7C 8C"}
    assert advise(**question)["card"] == "9H"
    forgetful = advise(**question, level="beginner")
    assert forgetful["card"] != "9H" and forgetful["why"].startswith("Lead")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"game": "bezique"}, "not for bezique"),
        ({"seat": 2}, "seat 0's turn"),
        ({"taker": 4}, "taker"),
        ({"level": "wizard"}, "level"),
        ({"hand": "JH 9H"}, "must have 8 cards"),
        ({"hand": ""}, "empty"),
        ({"seat": 1, "plays": "JH"}, "appears too often"),
        ({"plays": "AS 7S 7D 8S", "hand": "JH 9H 7H TS 8D 8C KC", "seat": 0, "seed": "x"}, "seed"),
        ({"plays": "7S 7D 8S AS", "hand": "JH 9H 7H TS 8D 8C KC", "seat": 1}, "turn"),
        ({"plays": "AS 7D 7S 8S KS 9S", "hand": "JH 9H 7H TS 8D 8C KC", "seat": 2}, "seat 1 may not play 7D"),
        ({"plays": "AS 7D 8D 9D", "hand": "JH 9H 7H TD AD 8C KC"}, "No deal fits"),
    ],
)
def test_advise_names_what_is_impossible(changes, cause):
    assert cause in advise(**changes)["error"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hands": ["JH", "9H"]}, "4 hands"),
        ({"hands": ["JH", "9H", "7S", "JH"]}, "appears too often"),
        ({"hands": ["JH AS", "9H", "7S", "8S"]}, "must have 2 cards"),
        ({"plays": "JH 7D"}, "seat 1 may not play 7D"),
        ({"plays": "KD"}, "not in your hand"),
        ({"hands": ["JH", "9H", "7S", "8S"], "plays": "JH 9H 7S 8S"}, "nothing to solve"),
    ],
)
def test_solve_names_what_is_impossible(changes, cause):
    assert cause in ask(**{"ask": "solve", "hands": ["JH AS", "9H 7D", "7S 8S", "7C 8C"]} | changes)["error"]
