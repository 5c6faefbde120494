"""A ruling's reasons as HTML."""

from engine.rules import Game
from lessons.compare.rulings import Ruling
from ui.links import anchor, rule_href
from ui.text import html
from words.voice import Deck


def reasons_html(ruling: Ruling, game: Game, deck: Deck) -> str:
    """A paragraph for each reason. The last ends with a link to the rule."""
    lines = [html(line, deck) for line in ruling.why]
    if ruling.rule:
        lines[-1] += " " + anchor(rule_href(game, ruling.rule), "Read the rule", "rule-link")
    return "".join(f"<p>{line}</p>" for line in lines)
