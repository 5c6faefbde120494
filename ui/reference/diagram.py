"""The reference's card diagrams as HTML."""

from engine.names import card_name
from engine.rules import Rules
from lessons.reference.figures import Diagram, Row
from ui.assets import picture, url
from ui.practice.scoreboard import scoreboard_html
from ui.table.scene import is_clockwise
from ui.text import html, naming, sheet_html, suit_sign
from words.voice import Deck


def diagram_html(diagram: Diagram, rules: Rules, deck: Deck) -> str:
    if diagram.sheet:
        return f'<figure class="rule-sum">{sheet_html(diagram.sheet, ("Takers", "Defenders"), deck)}</figure>'
    deck = Deck.HUNGARIAN if diagram.hungarian else deck
    trump = f'<p class="rule-trumps">Trumps: {suit_sign(diagram.trump, deck)}</p>' if diagram.trump else ""
    rows = _seats(rules) if diagram.seats else "".join(row_html(row, deck) for row in diagram.rows)
    caption = f"<figcaption>{html(diagram.caption, deck)}</figcaption>" if diagram.caption else ""
    if diagram.scoreboard:
        return f"<figure>{scoreboard_html(diagram.scoreboard, deck)}{caption}</figure>"
    return f'<figure><div class="rule-felt">{trump}{rows}</div>{caption}</figure>'


def row_html(row: Row, deck: Deck) -> str:
    faces = [(picture(card, deck), card_name(card, naming(deck)), card in row.dimmed) for card in row.cards]
    faces += [(url(f"{deck}/back.svg"), "a card face down", False)] * row.backs
    items = "".join(
        f'<span class="{"rule-barred" * dimmed}">'
        f'<img src="{source}" alt="{name}" width="100" height="140">{under}</span>'
        for (source, name, dimmed), under in zip(faces, row.under or [""] * len(faces), strict=True)
    )
    return f'<div class="rule-cards" style="--n:{len(faces)}"><p>{html(row.label, deck)}</p><div>{items}</div></div>'


def _seats(rules: Rules) -> str:
    seats = "".join(f"<li>{name}</li>" for name in ("Plays first", "Second", "Third", "Dealer: plays last"))
    return f'<ol class="rule-seats{" clockwise" * is_clockwise(rules)}">{seats}</ol>'
