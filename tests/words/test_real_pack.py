import pytest

from engine.cards import PACK, card, cards
from engine.rules import Game, rules_for
from puzzles.exercises.recognition import FindSame
from words.names import name
from words.rows import CardRow
from words.voice import Deck, Voice


def test_both_hungarian_packs_go_by_the_same_names():
    for one in PACK:
        assert name(one, Voice(deck=Deck.DOUBLE_HEADED)) == name(one, Voice(deck=Deck.HUNGARIAN))


def test_only_hungarian_cards_change_at_a_real_table():
    assert {deck: deck.at_a_real_table for deck in Deck if deck.at_a_real_table is not deck} == {
        Deck.HUNGARIAN: Deck.DOUBLE_HEADED
    }


def test_a_row_of_hungarian_cards_keeps_the_readers_own_pack():
    assert CardRow(hungarian=True).deck(Deck.DOUBLE_HEADED) is Deck.DOUBLE_HEADED
    assert CardRow(hungarian=True).deck(Deck.FRENCH) is Deck.HUNGARIAN


@pytest.mark.parametrize("usual", Deck)
def test_the_recognition_drill_gives_no_letters_to_go_by(usual):
    asked, among = FindSame(rules_for(Game.BELA, "basic"), card("QS"), cards("JS QS")).picture.rows
    assert among.deck(usual) is Deck.DOUBLE_HEADED and not asked.deck(usual).is_hungarian
