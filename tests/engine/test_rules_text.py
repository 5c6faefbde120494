"""The text of a set of rules, by which stored games, rounds and puzzles are found."""

import pytest

from engine.cards import MalformedError
from engine.rules import Game, parse_rules, rules_text
from support.rule_sets import variations

RELEASED = {
    "bezique": "bezique must_win=false plain_sequence=true seven_is_meld=false double_from_singles=false "
    "last_trick=32 match_end=at_once target=1000",
    "belote club": "belote direction=anticlockwise turn_up_to=taker overtrump=true undertrump=true declarations=false "
    "pair_counts=true tie=held sweep=252 target=1000",
    "bela": "bela forced_call=true overtrump=true beat_plain=true partner_exempt=false eight_run=hundred "
    "pair_call=second pair_safe=false tie=fails trickless=kept match_end=after_deal target=1001",
}


@pytest.mark.parametrize(("rules", "text"), RELEASED.items())
def test_rules_that_the_release_knew_keep_their_text(rules, text):
    assert rules_text(parse_rules(rules)) == text


@pytest.mark.parametrize("game", Game)
def test_every_option_survives_the_text(game):
    assert [parse_rules(rules_text(rules)) for rules in variations(game)] == variations(game)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("bela rounding=tens", "rounding is fixed in bela"),
        ("bela sweep=250", "must be 252 or 262"),
        ("belote sweep=262", "must be 250 or 252"),
        ("belote rounding=true", "must be none or tens"),
        ("belote deals=101", "from 0 to 100"),
        ("belote deals=false", "from 0 to 100"),
        ("bezique deals=12", "unknown in Bezique"),
    ],
)
def test_a_value_that_the_game_does_not_offer_is_refused(text, cause):
    with pytest.raises(MalformedError, match=cause):
        parse_rules(text)
