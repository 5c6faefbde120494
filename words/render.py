"""The one way from a message to what a visitor sees or hears."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Protocol

from markupsafe import Markup, escape

from engine.cards import Card, Suit
from words.message import Message, Verbatim
from words.pieces import Chips, Edge, Piece, SuitSign, pieces, spoken
from words.voice import Deck, Voice

_CLINGING = re.compile("[\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}]?[.,:;?!)»]")
"""Punctuation that must not wrap away from the chip before it, with the space that French gives some of it."""
_TOGETHER = Markup('<span class="together">{}{}</span>')


class Glyphs(Protocol):
    """Draws the small pictures within a sentence."""

    def chip(self, card: Card, voice: Voice, form: str) -> Markup: ...

    def sign(self, suit: Suit, deck: Deck) -> Markup: ...


@lru_cache(maxsize=4096)
def speech(message: Message, voice: Voice = Voice()) -> str:
    """Plain text, with each card by its name: for screen readers, attributes, files and the referee.

    >>> speech(Message("[QS] is {spades:a}, unlike your [JC:bare]."), Voice(deck=Deck.HUNGARIAN))
    'The over-knave of leaves is a leaf, unlike your under-knave of acorns.'
    """
    return "".join(map(spoken, pieces(message, voice))).strip()


@lru_cache(maxsize=1024)
def is_in_own_language(words: Message, voice: Voice) -> bool:
    """Whether table talk is in the reader's language, and so needs no gloss."""
    return any(isinstance(piece, Verbatim) and piece.language == voice.language for piece in pieces(words, voice))


def html(message: Message, voice: Voice, glyphs: Glyphs) -> Markup:
    """Inline HTML, in which all text is escaped. Paragraphs are parted by a blank line."""
    found = [*pieces(message, voice)]
    parts: list[Markup] = []
    for before, piece in zip([None, *found], found, strict=False):
        follows_a_chip = isinstance(before, Chips) and before.cards
        if follows_a_chip and isinstance(piece, str) and (mark := _CLINGING.match(piece)):
            parts[-1] = _TOGETHER.format(parts[-1], mark[0])
            parts.append(escape(piece[mark.end() :]))
        else:
            parts.extend(_html(piece, voice, glyphs))
    return Markup("".join(parts))


def card_text(message: Message) -> str:
    """English in which `[KH]` is a card and `**this**` is bold, as the coach's documented functions give it.

    >>> from engine.cards import card
    >>> card_text(Message("**Lead** {card}, {suit:a}.", card=card("KC"), suit=Suit.CLUBS))
    '**Lead** [KC], a club.'
    """
    return "".join(map(_card_text, pieces(message, Voice()))).strip()


def _html(piece: Piece, voice: Voice, glyphs: Glyphs) -> Iterator[Markup]:
    match piece:
        case str():
            yield escape(piece)
        case Verbatim(text, ""):
            yield Markup("<bdi>{}</bdi>").format(text)
        case Verbatim(text, language):
            yield Markup('<span lang="{}">{}</span>').format(language, text)
        case Chips(cards, deck, _, article, form):
            for place, card in enumerate(cards):
                chip = glyphs.chip(card.face, Voice(voice.language, deck), form)
                if place:
                    yield from (Markup(" "), chip)
                else:
                    yield _TOGETHER.format(article, chip) if article else chip
        case SuitSign(suit, deck):
            yield glyphs.sign(suit, deck)
        case Edge(opens, None):
            yield Markup("<strong>" if opens else "</strong>")
        case Edge(opens, link) if link:
            yield Markup('<a href="{}">').format(link.href) if opens else Markup("</a>")


def _card_text(piece: Piece) -> str:
    match piece:
        case Chips(cards):
            return " ".join(f"[{card.face}]" for card in cards)
        case Edge(link=None):
            return "**"
    return spoken(piece)
