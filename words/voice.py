"""Who is reading: their language and their cards."""

from dataclasses import dataclass
from enum import StrEnum

ENGLISH = "en"


class Deck(StrEnum):
    STANDARD = "standard"
    FRENCH = "french"
    FOUR_COLOUR = "four-colour"
    HUNGARIAN = "hungarian"
    DOUBLE_HEADED = "double-headed"
    """Hungarian cards as a real table has them: the same both ways up, with no letters in the corners."""

    @property
    def is_hungarian(self) -> bool:
        return self in (Deck.HUNGARIAN, Deck.DOUBLE_HEADED)

    @property
    def named_like(self) -> "Deck":
        """The deck whose names its cards go by."""
        return Deck.HUNGARIAN if self.is_hungarian else self

    @property
    def at_a_real_table(self) -> "Deck":
        """The same cards, without the help that a real pack does not give."""
        return Deck.DOUBLE_HEADED if self.is_hungarian else self


@dataclass(frozen=True)
class Voice:
    """It belongs to a visitor, never to the process, so it is part of the key of whatever caches rendered words."""

    language: str = ENGLISH
    deck: Deck = Deck.STANDARD
