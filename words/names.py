"""The names of cards, suits, ranks, games, melds and presets, by language, deck and grammatical form."""

import tomllib
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cache
from typing import Any

from engine.bezique.melds import MeldKind
from engine.cards import Card, Rank, Suit
from engine.rules import Game
from words.catalogue import languages
from words.voice import Voice


class PresetName(StrEnum):
    """A preset as an argument of a message, where its bare id would be shown untranslated."""

    BASIC = "basic"
    CLUB = "club"


Named = Card | Suit | Rank | Game | MeldKind | PresetName
USUAL = "usual"

_SECTIONS: dict[type, str] = {Suit: "suit", Rank: "rank", Game: "game", MeldKind: "meld", PresetName: "preset"}


def name(thing: Named, voice: Voice, form: str = USUAL) -> str:
    """Raises KeyError for a form that the language does not have.

    >>> from engine.cards import card
    >>> from words.voice import Deck
    >>> name(card("JC"), Voice(deck=Deck.HUNGARIAN), "a")
    'an under-knave of acorns'
    """
    table = table_of(voice.language)
    if isinstance(thing, Card):
        pattern: str = table["card"][form]
        return pattern.format(rank=_Declinable(thing.rank, voice), suit=_Declinable(thing.suit, voice))
    section = _SECTIONS[type(thing)]
    of_this_deck = table.get("decks", {}).get(voice.deck.named_like, {}).get(section, {})
    forms: dict[str, str] = of_this_deck.get(thing) or table[section][thing]
    return forms[form]


def grouped(number: int, voice: Voice) -> str:
    """A number with its thousands set apart."""
    return f"{number:,}".replace(",", table_of(voice.language)["thousands"])


def written_date(day: date, voice: Voice) -> str:
    table = table_of(voice.language)
    pattern: str = table["date"]
    return pattern.format(day=day.day, month=table["months"][day.month - 1], year=day.year)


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
