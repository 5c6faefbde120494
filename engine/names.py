"""Card text: sentences that can be shown in any deck's names.

A card is written `[KH]`, with no article. Suits and ranks are ordinary English words, and are renamed for
Hungarian cards. The one exception is a single `[club]`, since the bare word means club rules. What stands in
`{{double braces}}` is never renamed, and `**this**` is bold.
"""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import cache

from engine.cards import Card, Rank, Suit, card


class Naming(StrEnum):
    ENGLISH = "english"
    HUNGARIAN = "hungarian"


CARD_MARK = re.compile(r"\[([789TJQKA][SHDC])'?\]")

_GROUP = re.compile(r"\[\w\w'?\](?: \[\w\w'?\])+")
_HUNGARIAN = {
    "spade": "leaf",
    "spades": "leaves",
    "diamond": "bell",
    "diamonds": "bells",
    "[club]": "acorn",
    "clubs": "acorns",
    "queen": "over-knave",
    "queens": "over-knaves",
    "jack": "under-knave",
    "jacks": "under-knaves",
}
_RENAMED = re.compile(r"\{\{(.*?)\}\}|(\ban? )?(\[club\]|\b(?:spades?|diamonds?|clubs|queens?|jacks?)\b)", re.I)
_NEEDS_NO_ARTICLE = re.compile(
    r"(\b(the|an?|your|their|my|its|our|each|every|either|one|no|both|that|this|other|first|second|own|\w+['’]s)) $",
    re.I,
)


def rank_name(rank: Rank) -> str:
    return rank.name.lower()


def suit_name(suit: Suit) -> str:
    """Card text for the suit: "hearts"."""
    return suit.name.lower()


def suit_card(suit: Suit) -> str:
    """Card text for one card of the suit: "heart"."""
    return "[club]" if suit is Suit.CLUBS else suit_name(suit).removesuffix("s")


@cache
def card_name(one: Card, naming: Naming = Naming.ENGLISH) -> str:
    return rename(f"{rank_name(one.rank)} of {suit_name(one.suit)}", naming)


def chips(some: Iterable[Card]) -> str:
    """Card text for a group that belongs together, such as a meld."""
    return " ".join(f"[{one.face}]" for one in some)


def listed(some: Iterable[Card], joiner: str = "and") -> str:
    """Card text for a list.

    >>> listed([card("KH"), card("QH"), card("7S")], "or")
    '[KH], [QH] or [7S]'
    """
    return series([chips([one]) for one in some], joiner)


def series(words: Iterable[str], joiner: str = "and") -> str:
    *most, last = [*words] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def rename(text: str, naming: Naming) -> str:
    """Settle the suit and rank words, and leave the cards and the bold marks."""

    def swap(found: re.Match[str]) -> str:
        kept, article, word = found.groups()
        if kept is not None:
            return kept
        if naming is Naming.ENGLISH:
            return (article or "") + word.strip("[]")
        new = _HUNGARIAN[word.lower()]
        article = article[0] + ("n " if new[0] in "aou" else " ") if article else ""
        return article + (new.capitalize() if word.strip("[")[0].isupper() else new)

    return _RENAMED.sub(swap, text)


def plain(text: str, naming: Naming = Naming.ENGLISH) -> str:
    """Card text as it is spoken.

    >>> plain("[QS] is a spade, unlike your [JC].", Naming.HUNGARIAN)
    'The over-knave of leaves is a leaf, unlike your under-knave of acorns.'
    """

    def spoken(found: re.Match[str]) -> str:
        before = found.string[: found.start()]
        opens = not before or before.endswith((". ", "? ", "! ", "\n"))
        article = "The " if opens else "" if _NEEDS_NO_ARTICLE.search(before[-24:]) else "the "
        return article + card_name(card(found[1]), naming)

    text = rename(text, naming).replace("**", "")
    return CARD_MARK.sub(spoken, _GROUP.sub(lambda group: series(group[0].split()), text))
