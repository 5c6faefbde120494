"""Which deck an exercise's row is drawn from."""

from puzzles.exercise import Row
from words.voice import Deck


def deck_of(row: Row, usual: Deck) -> Deck:
    if row.hungarian:
        return Deck.HUNGARIAN
    return Deck.STANDARD if row.hungarian is False and usual is Deck.HUNGARIAN else usual
