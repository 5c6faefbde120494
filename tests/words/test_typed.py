from contextlib import suppress
from random import Random

import pytest

from engine.cards import MalformedError, cards
from engine.rules import Game
from words.typed import read_cards

KINGS = "KH|kh|K♥|♥K|K♡|K♥️|king of hearts|roi de cœur|roi de coeur|R♥|kralj herc|herc kralj|kralj srce|ROI DE CŒUR"


@pytest.mark.parametrize("game", Game)
def test_every_form_of_a_card(game):
    assert {read_cards(form, game) for form in KINGS.split("|")} == {cards("KH")}
    assert {read_cards(form, game) for form in ("TS", "10S", "10♠", "X♠")} == {cards("TS")}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("kh, qs;7d  8c", "KH QS 7D 8C"),
        ("K♥Q♠10♦", "KH QS TD"),
        ("♥K ♠Q", "KH QS"),
        ("as pik AS as de trèfle", "AS AS AC"),
        ("herc kralj pik dama", "KH QS"),
        ("dečko žir; VIII bundeva; over-knave of leaves", "JC 8D QS"),
        ("1♦ V♣", "AD JC"),
        ("", ""),
    ],
)
def test_several_cards(typed, meant):
    assert read_cards(typed, Game.BELA) == cards(meant)


def test_d_is_a_queen_except_in_bela():
    assert read_cards("D♠", Game.BELOTE) == read_cards("D♠", Game.BEZIQUE) == cards("QS")
    with pytest.raises(MalformedError, match=r"queen.*jack"):
        read_cards("D♠", Game.BELA)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("KH ZZ", "“ZZ”"), ("king", "“king”"), ("6H", "“6H”"), ("as herc as", "two ways"), ("KH " * 900, "Too many")],
    ids=range(5),
)
def test_what_is_not_a_card_is_named(typed, cause):
    with pytest.raises(MalformedError, match=cause):
        read_cards(typed, Game.BELOTE)


def test_no_typing_raises_anything_else():
    rng, read = Random(0), 0
    pieces = [*"KQDd♥♠', ;1079xs\ufe0f\0²_", "as ", "herc ", "de ", "kralj ", "\ud800", "💥"]
    for _ in range(3000):
        with suppress(MalformedError):
            read += bool(read_cards("".join(rng.choices(pieces, k=rng.randrange(7))), rng.choice([*Game])))
    assert 0 < read < 1000
