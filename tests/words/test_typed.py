from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from engine.cards import PACK, MalformedError, Suit, cards
from engine.rules import Game
from words.typed import TwoReadingsError, read_cards, read_suit, split_off_trump
from words.typed.vocabulary import FILLERS, LOCATIVES, RANKS, SUITS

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
        ("♥K 10♥ AS", "KH TH AS"),
        ("♠A K♥ Q♦", "AS KH QD"),
        ("♠A K ♥Q J♦", "AS KS QH JD"),
        ("", ""),
    ],
)
def test_several_cards(typed, meant):
    assert read_cards(typed, Game.BELA) == cards(meant)


def test_what_players_type_is_read_in_its_order():
    for line in Path(__file__).with_name("typed_cards.txt").read_text("utf-8").splitlines()[1:]:
        if line.strip("[]") in tuple(Game):
            game = Game(line.strip("[]"))
        else:
            typed, meant = line.split(" = ")
            assert read_cards(typed, game, Suit.HEARTS) == cards(meant), typed


def test_every_rank_goes_with_every_suit_in_either_order():
    assert not FILLERS & {*RANKS, *SUITS} and not {*RANKS} & {*SUITS}
    rng = Random(0)
    for rank, suit in [(rank, rng.choice(sorted({*SUITS} - LOCATIVES))) for rank in RANKS] + [
        ("K", suit) for suit in SUITS
    ]:
        meant = cards(RANKS[rank.lower()] + SUITS[suit])
        assert read_cards(f"{rank} {suit}", Game.BELOTE) == meant
        assert read_cards(f"{suit} {rank}", Game.BELOTE) == meant


def test_two_letter_codes_mean_themselves_in_any_company():
    rng = Random(0)
    for _ in range(300):
        some = tuple(rng.sample(PACK, rng.randint(1, 8)))
        typed = rng.choice([" ", ", ", "-", "/", "+", ""]).join(map(str, some))
        assert read_cards(rng.choice([typed, typed.lower()]), rng.choice([*Game])) == some, typed


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("RC", "clubs, hearts or diamonds"),
        ("V C", "clubs, hearts or diamonds"),
        ("1C VC", "clubs, hearts or diamonds"),
        ("7P 10C", "clubs, hearts or diamonds"),
        ("kralj s", "spades or hearts"),
        ("краљ с", "spades or hearts"),
        ("kings", "as the king of spades, or as the king of spades, the king of hearts"),
        ("7-9 herc", "seven of hearts and the nine of hearts, or as the seven of hearts, the eight"),
    ],
)
def test_a_word_with_two_meanings_is_refused_with_both(typed, readings):
    with pytest.raises(MalformedError, match=readings):
        read_cards(typed, Game.BELOTE)


@pytest.mark.parametrize(
    ("typed", "one", "other"),
    [
        ("as kralj herc", "AS KH", "AH KH"),
        ("R D V cœur", "KD JH", "KH QH JH"),
        ("♥ K Q J ♠", "KH QS JS", "KH QH JS"),
        ("10 u srce", "TH JH", "TH"),
        ("a 10 of clubs", "AC TC", "TC"),
        ("DT", "TD", "QC"),
    ],
)
def test_a_text_with_two_readings_is_refused_with_both(typed, one, other):
    with pytest.raises(TwoReadingsError) as raised:
        read_cards(typed, Game.BELOTE)
    assert set(raised.value.readings) == {cards(one), cards(other)}


@pytest.mark.parametrize("typed", ["kraj herc", "kraljj herc", "oh", "has", "bella", "A K", "K, ♥", "jack of trumps"])
def test_a_slip_is_not_taken_for_cards(typed):
    with pytest.raises(MalformedError, match="Unknown card"):
        read_cards(typed, Game.BELOTE)


def test_a_suit_is_typed_in_any_language():
    hearts = ["H", "h", "♥️", " Hearts ", "cœur", "à cœur", "Atout: coeur.", "u hercu", "adut je srce", "херц"]
    assert {read_suit(typed) for typed in hearts} == {Suit.HEARTS}
    assert [read_suit(letter) for letter in "SCP"] == [Suit.SPADES, Suit.CLUBS, Suit.SPADES]
    for typed in ("", "X", "herc pik", "KH", "atout"):
        with pytest.raises(MalformedError, match="Unknown suit"):
            read_suit(typed)


def test_only_an_announced_suit_is_taken_for_trumps():
    assert split_off_trump("Spades are trumps. KH") == (Suit.SPADES, ". KH")
    assert split_off_trump("spades K Q") == (None, "spades K Q")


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
