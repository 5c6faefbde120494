"""Words that a stemmer would take for one."""

import pytest

from engine.rules import rules_for
from lessons.reference.search import search

BELA = rules_for("bela")


@pytest.mark.parametrize("language", ["en", "fr", "hr"])
def test_belot_is_the_game_and_then_the_whole_suit_and_belote_is_the_pair(language):
    assert [hit.entry.id for hit in search("belot", [BELA], language)][:2] == ["pack", "eight-run"]
    assert search("belote", [BELA], language)[0].entry.id == "pair"
