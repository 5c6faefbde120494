"""The figures of a scoring question, as a table."""

from html import escape

from puzzles.exercise import Scoreboard, sentences
from ui.text import html, score_table, spoken
from words.voice import Deck


def scoreboard_html(board: Scoreboard, deck: Deck, announce: bool = False) -> str:
    table = score_table(((html(label, deck), points, True) for label, points in board.rows), board.sides)
    said = f' data-say="{escape(spoken(sentences(*board.told), deck))}"' * announce
    return f'<div class="scoreboard"{said}>{table}</div>'
