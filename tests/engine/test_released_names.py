"""Other people's programs import these."""

import copy
import pickle
from importlib import import_module
from random import Random

import pytest

from engine.actions import Draw
from engine.cards import MalformedError, card
from engine.layout import shuffled
from engine.match import formality, start_deal
from engine.rules import Game, rules_for
from words.render import speech

RELEASED = {
    "engine.rules": "OptionValue Preset PRESETS TARGETS LAST_TRICK Game BeziqueRules BeloteRules Rules OPTIONS "
    "game_named rules_for with_options options_of nearest_preset rules_text parse_rules",
    "engine.cards": "MalformedError Suit Rank Card Cards PACK DOUBLE_PACK card cards suit codes of_suit without quoted",
    "engine.actions": "Play Pass Take Declare Meld Seven Draw Action Move parse_action",
    "engine.layout": "Layout shuffled check_layout",
    "engine.match": "Deal View start_deal history formality Match",
    "engine.position": "Position position checked_position check_hand physical",
    "engine.record": "VERSION MAX_LENGTH write_record read_record",
}


@pytest.mark.parametrize("module", RELEASED)
def test_every_released_name_still_imports(module):
    assert set(RELEASED[module].split()) <= set(vars(import_module(module)))


def test_a_games_label_is_english_text():
    assert [game.label for game in Game] == ["Bezique", "Belote", "bela"]


def test_formality_gives_the_action_that_is_no_decision():
    rules = rules_for("bezique")
    deal, found = start_deal(rules, shuffled(rules, 1, Random(1))), set()
    for _ in range(30):
        view = deal.view(deal.turn)
        assert formality(view) == (Draw() if view.actions() == (Draw(),) else None)
        found.add(formality(view))
        deal = deal.apply(view.actions()[0])
    assert found == {Draw(), None}


def test_a_malformed_error_is_a_value_error_in_english():
    with pytest.raises(ValueError) as raised:
        card("[KH] {x}")
    assert isinstance(raised.value, MalformedError)
    assert str(raised.value) == "Unknown card “[KH] {x}”. Write the rank and then the suit, like KH or TS."


@pytest.mark.parametrize("again", [lambda error: error, copy.copy, lambda error: pickle.loads(pickle.dumps(error))])
def test_a_malformed_error_prints_and_copies_as_plain_text(again):
    with pytest.raises(MalformedError) as raised:
        card("ZZ")
    unknown = "Unknown card “ZZ”. Write the rank and then the suit, like KH or TS."
    for original, text in [(raised.value, unknown), (MalformedError("No {x} [KH]"), "No {x} [KH]")]:
        error = again(original)
        assert (str(error), error.args, repr(error)) == (text, (text,), f"MalformedError({text!r})")
        assert speech(error.message) == text
    assert str(again(MalformedError())) == ""
