"""Who is reading: their language and their cards."""

from dataclasses import dataclass
from enum import StrEnum

ENGLISH = "en"


class Deck(StrEnum):
    STANDARD = "standard"
    FRENCH = "french"
    FOUR_COLOUR = "four-colour"
    HUNGARIAN = "hungarian"


@dataclass(frozen=True)
class Voice:
    """It belongs to a visitor, never to the process, so it is part of the key of whatever caches rendered words."""

    language: str = ENGLISH
    deck: Deck = Deck.STANDARD
