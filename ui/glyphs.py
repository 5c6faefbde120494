"""Messages as HTML, with the site's own chips and suit signs."""

from functools import cache, lru_cache

from markupsafe import Markup

from engine.cards import Card, Rank, Suit
from ui.art.decks import colour, index
from ui.assets import picture
from words import render
from words.message import Message
from words.names import BARE, chip_name, name
from words.voice import Deck, Voice

_CHIP = Markup('<span class="chip" role="img" aria-label="{}" style="color:{}">{}<img alt="" src="{}"></span>')
_SIGN = Markup('<img class="sign" alt="" src="{}">')
_ACE_IN_A_SENTENCE = "As"
"""The corner of a French ace says 1, but nobody reads it so."""


class _Pictures:
    def chip(self, card: Card, voice: Voice, form: str) -> Markup:
        return _chip(card, voice, form)

    def sign(self, suit: Suit, deck: Deck) -> Markup:
        return _SIGN.format(picture(suit, deck))


@lru_cache(maxsize=4096)
def html(message: Message, voice: Voice) -> Markup:
    return render.html(message, voice, _Pictures())


@lru_cache(maxsize=2048)
def paragraphs_html(message: Message, voice: Voice) -> Markup:
    return Markup("".join(f"<p>{part}</p>" for part in str(html(message, voice)).split("\n\n") if part))


def card_name(card: Card, voice: Voice) -> str:
    """As a label, with no article."""
    return name(card, voice, BARE)


def suit_with_sign(suit: Suit) -> Message:
    return Message("{suit:sign} {suit}", suit=suit)


@cache
def _chip(card: Card, voice: Voice, form: str) -> Markup:
    deck = voice.deck
    rank = _ACE_IN_A_SENTENCE if (card.rank, deck) == (Rank.ACE, Deck.FRENCH) else index(card.rank, deck)
    return _CHIP.format(chip_name(card, voice, form), colour(card.suit, deck), rank, picture(card.suit, deck))
