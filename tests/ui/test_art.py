import itertools
import math
import re
from xml.etree import ElementTree

import pytest

from engine.cards import PACK, Card, Rank, Suit
from ui.art.decks import back_svg, colour, face_svg, index, suit_svg
from ui.art.pen import PAPER
from ui.glyphs import html
from words.message import Message
from words.voice import Deck, Voice

SVG = "{http://www.w3.org/2000/svg}"
NUMBERS = {Rank.SEVEN: 7, Rank.EIGHT: 8, Rank.NINE: 9, Rank.TEN: 10}
# The model of Machado, Oliveira and Fernandes (2009) at full severity, on linear RGB.
VISIONS = {
    "typical": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "protanopia": [(0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)],
    "deuteranopia": [(0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.01182, 0.04294, 0.968881)],
    "tritanopia": [(1.255528, -0.076749, -0.178779), (-0.078411, 0.930809, 0.147602), (0.004733, 0.691367, 0.3039)],
}
TO_XYZ = [(0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505)]
CLEARLY_APART = 30  # CIE76 distance; about 2 is just noticeable.
every_deck = pytest.mark.parametrize("deck", Deck)


def linear(code):
    channels = [byte / 255 for byte in bytes.fromhex(code[1:])]
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def luminance(code):
    return times(TO_XYZ, linear(code))[1]


def lab(code, vision):
    seen = [min(1, max(0, c)) for c in times(VISIONS[vision], linear(code))]
    relative = [value / sum(row) for value, row in zip(times(TO_XYZ, seen), TO_XYZ, strict=True)]
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in relative)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def signs(card, deck):
    """The centre and size of each suit sign, leaving out those of the upside-down corner."""
    found = re.findall(r'"#sign" transform="translate\((\S+) (\S+?)\)[^"]*scale\((\S+?)\)', face_svg(card, deck))
    return [(float(x), float(y), 20 * float(scale)) for x, y, scale in found]


@every_deck
def test_every_picture_stands_alone_and_is_small(deck):
    cards = [back_svg(deck), *(face_svg(card, deck) for card in PACK)]
    for svg in cards + [suit_svg(suit, deck) for suit in Suit]:
        root = ElementTree.fromstring(svg)
        ids = [node.get("id") for node in root.iter() if node.get("id")]
        assert len(ids) == len(set(ids))
        assert set(re.findall(r'(?:href="|url\()([^")]*)', svg)) <= {f"#{name}" for name in ids}
        assert not {node.tag for node in root.iter()} & {SVG + tag for tag in ("text", "style", "script", "image")}
        assert len(svg) < 7000
        width, height = root.get("viewBox").split()[2:]
        assert (width, height) == ("100", "140") if svg in cards else width == height


@every_deck
def test_faces_differ_but_twins_look_alike(deck):
    assert len({face_svg(card, deck) for card in PACK}) == 32
    assert all(face_svg(card._replace(twin=True), deck) == face_svg(card, deck) for card in PACK)


@every_deck
def test_a_large_sign_shows_in_an_overlapped_hand(deck):
    """A French-suited number card shows its corner's sign whole, and the larger half of a pip."""
    for card in PACK:
        whole = max(size for x, _, size in signs(card, deck) if x + size / 2 <= 36)
        if card.rank in NUMBERS and not deck.is_hungarian:
            assert whole >= 15 and any(x < 36 and size >= 19 for x, _, size in signs(card, deck)), card
        else:
            assert whole >= 19, card


@every_deck
def test_number_cards_carry_their_number_of_pips(deck):
    for suit, (rank, count) in itertools.product(Suit, NUMBERS.items()):
        pips = {(x, y) for x, y, size in signs(Card(rank, suit), deck) if size >= 19}
        turned = {(100 - x, 140 - y) for x, y in pips} if deck is Deck.DOUBLE_HEADED else set()
        assert len(pips | turned) == count


@pytest.mark.parametrize("rank", NUMBERS)
def test_standard_pips_spread_over_half_the_card_and_do_not_touch(rank):
    found = signs(Card(rank, Suit.CLUBS), Deck.STANDARD)
    pips = [(x, size) for x, _, size in found if size >= 19]
    assert max(x + size / 2 for x, size in pips) - min(x - size / 2 for x, size in pips) >= 50
    for one, other in itertools.combinations(found, 2):
        assert math.dist(one[:2], other[:2]) > (one[2] + other[2]) / 2


@pytest.mark.parametrize("deck", [Deck.HUNGARIAN, Deck.DOUBLE_HEADED])
@pytest.mark.parametrize("rank", NUMBERS)
def test_no_numeral_stands_level_with_the_next_cards(deck, rank):
    """Each card's first plaque shows whole in a hand, and its second is at another height."""
    found = re.findall(r'translate\((\S+) (\S+?)\)"><g><rect x="-16"', face_svg(Card(rank, Suit.HEARTS), deck))
    (x, y), *others = [(float(x), float(y)) for x, y in found]
    second = others[0][1] if others else 140 - y
    assert x + 16 <= 36 and abs(second - y) > 23


def test_no_hungarian_letter_stands_next_to_the_next_cards():
    for card in PACK:
        letters = re.findall(r'<path transform="translate\((\S+) [^>]*"4.2"', face_svg(card, Deck.HUNGARIAN))
        assert letters == ([] if card.rank in NUMBERS else ["18"]), card


@pytest.mark.parametrize("suit", Suit)
def test_the_double_headed_pack_has_no_letters_and_tells_its_courts_by_their_signs(suit):
    courts = [Card(rank, suit) for rank in (Rank.JACK, Rank.QUEEN, Rank.KING, Rank.ACE)]
    for card in courts:
        assert 'stroke-width="4.2"' in face_svg(card, Deck.HUNGARIAN), "That is the weight of a letter."
        assert 'stroke-width="4.2"' not in face_svg(card, Deck.DOUBLE_HEADED)
        assert 'href="#half" transform="rotate(180' in face_svg(card, Deck.DOUBLE_HEADED)
    [(_, under, _)], [(_, over, _)], king, ace = (signs(card, Deck.DOUBLE_HEADED) for card in courts)
    assert over < 70 / 3 and 70 * 2 / 3 < under < 70
    assert len(king) == len(ace) == 2


@pytest.mark.parametrize("suit", Suit)
def test_hungarian_signs_tell_the_knaves_and_the_ace(suit):
    [(_, over, _)] = signs(Card(Rank.QUEEN, suit), Deck.HUNGARIAN)
    [(_, under, _)] = signs(Card(Rank.JACK, suit), Deck.HUNGARIAN)
    assert over < 140 / 4
    assert under > 140 * 2 / 3
    assert len(signs(Card(Rank.ACE, suit), Deck.HUNGARIAN)) == 2


@pytest.mark.parametrize(
    ("deck", "expected"),
    [
        (Deck.STANDARD, "7 8 9 10 J Q K A"),
        (Deck.FOUR_COLOUR, "7 8 9 10 J Q K A"),
        (Deck.FRENCH, "7 8 9 10 V D R 1"),
        (Deck.HUNGARIAN, "VII VIII IX X U O K A"),
        (Deck.DOUBLE_HEADED, "VII VIII IX X U O K A"),
    ],
)
def test_indices(deck, expected):
    assert [index(rank, deck) for rank in Rank] == expected.split()


@every_deck
@pytest.mark.parametrize("ground", [PAPER, "#ffffff"])
def test_inks_have_enough_contrast(deck, ground):
    for suit in Suit:
        assert (luminance(ground) + 0.05) / (luminance(colour(suit, deck)) + 0.05) >= 4.5, suit


@pytest.mark.parametrize("vision", VISIONS)
def test_four_colours_stay_apart(vision):
    for pair in itertools.combinations(Suit, 2):
        assert math.dist(*(lab(colour(suit, Deck.FOUR_COLOUR), vision) for suit in pair)) >= CLEARLY_APART, pair


def test_the_simulation_catches_a_red_and_green_that_merge():
    red, green = "#c2261f", "#4a7a1e"
    assert math.dist(lab(red, "typical"), lab(green, "typical")) > CLEARLY_APART
    assert math.dist(lab(red, "deuteranopia"), lab(green, "deuteranopia")) < CLEARLY_APART


def test_a_french_ace_is_not_called_one_in_a_sentence():
    assert ">As<" in html(Message("Play [AH]."), Voice(deck=Deck.FRENCH))
