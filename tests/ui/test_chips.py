"""A sentence with a chip says what the same sentence says in words, once, to the eye and to a screen reader."""

import re
from html import unescape

import pytest

from engine.cards import PACK, card
from ui.glyphs import html
from words.message import Message
from words.render import speech
from words.voice import Deck, Voice

CHIP = re.compile('<span class="chip" role="img" aria-label="([^"]*)".*?</span>')
FORMS = [("fr", form) for form in ("le", "un", "de", "à")] + [
    ("hr", form) for form in ("gen", "loc", "acc", "ins", "s")
]


def with_chips_as(replacement, message, voice):
    return unescape(re.sub("<.*?>", "", CHIP.sub(replacement, html(message, voice))))


@pytest.mark.parametrize("deck", Deck)
@pytest.mark.parametrize(("language", "form"), FORMS)
def test_a_chip_is_spoken_in_the_form_that_its_sentence_needs(language, form, deck):
    voice = Voice(language, deck)
    for one in PACK:
        message = Message(f"So {{card:{form}}} it is", card=one)
        assert with_chips_as(r"\1", message, voice) == speech(message, voice)


@pytest.mark.parametrize(("code", "shown"), [("AH", "Otvaraš s ▯."), ("7S", "Otvaraš sa ▯.")])
def test_only_the_preposition_stands_before_a_croatian_chip(code, shown):
    led = with_chips_as("▯", Message("You lead {card}.", card=card(code)), Voice("hr"))
    assert led == shown
