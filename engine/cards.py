"""Cards and their two-letter form."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from words.message import Message, alone


class MalformedError(ValueError):
    """Input that means nothing, or that no game could produce. `message` names the cause. `str` gives its English.

    Other programs may make one from plain text, which is never translated.
    """

    def __init__(self, message: Message | str = "") -> None:
        # Imported late, because the renderer needs the engine's cards.
        from words.render import speech

        super().__init__(message if isinstance(message, str) else speech(message))
        self.message = alone(message) if isinstance(message, str) else message


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"


class Rank(StrEnum):
    """In natural order, as runs use it. Strength in a trick belongs to the rules."""

    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"


class Card(NamedTuple):
    """One physical card. `twin` marks the second copy in Bezique's double pack."""

    rank: Rank
    suit: Suit
    twin: bool = False

    @property
    def face(self) -> "Card":
        """The card as it looks, whichever copy it is."""
        return Card(self.rank, self.suit) if self.twin else self

    def __repr__(self) -> str:
        return self.rank + self.suit + "'" if self.twin else self.rank + self.suit


Cards = tuple[Card, ...]

PACK: Cards = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
DOUBLE_PACK: Cards = PACK + tuple(one._replace(twin=True) for one in PACK)
_BY_CODE = {str(one): one for one in DOUBLE_PACK}


def card(code: str) -> Card:
    """Read the strict form. For what people type, see `words.typed`.

    >>> card("QS'").face
    QS
    """
    if code not in _BY_CODE:
        raise MalformedError(
            Message("Unknown card {text}. Write the rank and then the suit, like KH or TS.", text=quoted(code))
        )
    return _BY_CODE[code]


def cards(codes: str) -> Cards:
    return tuple(card(code) for code in codes.split())


def suit(code: str) -> Suit:
    if code not in tuple(Suit):
        raise MalformedError(Message("Unknown suit {text}. The suits are S, H, D and C.", text=quoted(code)))
    return Suit(code)


def codes(some: Iterable[Card]) -> str:
    """The inverse of `cards`."""
    return " ".join(map(str, some))


def distinct_faces(some: Iterable[Card]) -> Cards:
    """In their order, with twins counted once."""
    return tuple(dict.fromkeys(one.face for one in some))


def of_suit(some: Iterable[Card], wanted: Suit) -> Cards:
    return tuple([one for one in some if one.suit is wanted])


def without(some: Cards, gone: Card) -> Cards:
    return tuple(one for one in some if one != gone)


class Quoted(str):
    """Text between English quotation marks, which a message exchanges for those of its reader's language."""


def quoted(text: object) -> str:
    """Untrusted input, cut short and made printable for an error message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in str(text)[:41])
    return Quoted(f"“{shown[:40]}…”" if len(shown) > 40 else f"“{shown}”")
