"""The names of cards, suits, ranks, games, melds, presets and seats, by language, deck and grammatical form."""

import tomllib
from collections.abc import Container
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cache
from typing import Any

from engine.bezique.melds import MeldKind
from engine.cards import Card, Rank, Suit
from engine.rules import Game
from words.catalogue import languages, plural_index
from words.voice import ENGLISH, Voice


class PresetName(StrEnum):
    """A preset as an argument of a message, where its bare id would be shown untranslated."""

    BASIC = "basic"
    CLUB = "club"


class SeatName(StrEnum):
    """What the player who looks at the table calls a seat."""

    YOU = "you"
    OPPONENT = "opponent"
    PARTNER = "partner"
    LEFT = "left"
    RIGHT = "right"


Named = Card | Suit | Rank | Game | MeldKind | PresetName | SeatName
USUAL = "usual"
BARE = "bare"
"""The form of a card's name that has no article. Every language has it."""

SECTIONS: dict[type, str] = {
    Suit: "suit",
    Rank: "rank",
    Game: "game",
    MeldKind: "meld",
    PresetName: "preset",
    SeatName: "seat",
}


def name(thing: Named, voice: Voice, form: str = USUAL) -> str:
    """Raises KeyError for an unknown form. One of English alone, in a message not yet translated, gives the usual name.

    >>> from engine.cards import card
    >>> from words.voice import Deck
    >>> name(card("JC"), Voice(deck=Deck.HUNGARIAN), "a")
    'an under-knave of acorns'
    """
    table = table_of(voice.language)
    if isinstance(thing, Card):
        pattern: str = table["card"].get(form) or table["card"][_stand_in(form, table_of(ENGLISH)["card"])]
        return pattern.format(rank=_Declinable(thing.rank, voice), suit=_Declinable(thing.suit, voice))
    section = SECTIONS[type(thing)]
    of_this_deck = table.get("decks", {}).get(voice.deck.named_like, {}).get(section, {})
    forms: dict[str, str] = of_this_deck.get(thing) or table[section][thing]
    return forms.get(form) or forms[_stand_in(form, table_of(ENGLISH)[section][thing])]


def _stand_in(form: str, english_forms: Container[str]) -> str:
    return USUAL if form in english_forms else form


def article(card: Card, voice: Voice, form: str) -> str:
    """The words that stay before a card's chip, as in "du [KH]". Most languages and forms leave none.

    >>> from engine.cards import card
    >>> article(card("QS"), Voice("fr"), "de"), article(card("QS"), Voice(), "a")
    ('de la ', '')
    """
    if form not in _articles(voice):
        return ""
    return name(card, voice, form).removesuffix(chip_name(card, voice, form))


def chip_name(card: Card, voice: Voice, form: str) -> str:
    """What a screen reader says for a chip, after any `article`.

    >>> from engine.cards import card
    >>> [chip_name(card("KH"), Voice("hr"), form) for form in (USUAL, "acc", "s")]
    ['kralj herc', 'kralja herc', 'kraljem herc']
    """
    return name(card, voice, BARE if form == USUAL else _articles(voice).get(form, form))


def _articles(voice: Voice) -> dict[str, str]:
    forms: dict[str, str] = table_of(voice.language).get("articles_before_chips", {})
    return forms


def unit(count: int, voice: Voice, form: str) -> str | None:
    """The noun that `{points:bod}` puts after its number, or None if the form is not such a noun.

    >>> [unit(count, Voice("hr"), "bod") for count in (21, 22, 25)]
    ['bod', 'boda', 'bodova']
    """
    nouns: list[str] | None = table_of(voice.language).get("units", {}).get(form)
    return nouns[plural_index(count, voice.language)] if nouns else None


def grouped(number: int, voice: Voice) -> str:
    """A number with its thousands set apart."""
    return f"{number:,}".replace(",", table_of(voice.language)["thousands"])


def written_date(day: date, voice: Voice) -> str:
    table = table_of(voice.language)
    pattern: str = table["date"]
    number = table.get("first_of_month", "1") if day.day == 1 else day.day
    return pattern.format(day=number, month=table["months"][day.month - 1], year=day.year)


@cache
def table_of(language: str) -> dict[str, Any]:
    return tomllib.loads((languages()[language] / "names.toml").read_text("utf-8"))


@dataclass(frozen=True)
class _Declinable:
    """Lets a card's pattern ask for a form of its rank or suit: `{rank:a}`."""

    thing: Rank | Suit
    voice: Voice

    def __format__(self, form: str) -> str:
        return name(self.thing, self.voice, form or USUAL)
