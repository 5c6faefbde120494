"""Whether a sentence of the coach's reads well in both decks."""

import re

from words.render import card_text, speech
from words.voice import Deck, Voice

CHIP = re.compile(r"\[[789TJQKA][SHDC]\]")
BROKEN = re.compile(r"[{}\[\]]|  | [.,:]|\.\.|\. [a-z]|\b(?i:the|an?|your|their|natural|\w+'s) (the|an?) ")
FRENCH_SUITED = re.compile(r"\b(jack|queen|spade|diamond|club)s?\b", re.IGNORECASE)


def assert_reads_well(message):
    standard, hungarian = speech(message), speech(message, Voice(deck=Deck.HUNGARIAN))
    for text in (standard, hungarian, CHIP.sub("X", card_text(message))):
        assert text[0].isupper() and text.endswith("."), text
        assert not BROKEN.search(text), text
    assert not FRENCH_SUITED.search(hungarian), hungarian
