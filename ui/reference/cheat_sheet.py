"""One printed page for a game, from the rules in force."""

from base64 import b64encode
from functools import lru_cache
from pathlib import Path

import streamlit as st

from engine.cards import PACK, Suit
from engine.reasons import Rule
from engine.rules import OPTIONS, Game, Rules, options_of
from lessons.reference.book import book
from lessons.reference.options import options
from lessons.reference.summary import sheet_blocks
from ui import prefs
from ui.art.decks import face_svg, suit_svg
from ui.assets import picture
from ui.page import rules_name
from ui.reference.diagram import row_html
from ui.text import html
from words.voice import Deck

_STATIC = Path(__file__).parents[1] / "static"
_PRINT = (
    '<button class="button primary" id="print-sheet">Print</button>'
    '<script>document.getElementById("print-sheet").onclick = () => print()</script>'
)


def show(game: Game) -> None:
    """The sheet, with buttons to print and to download it. Printing the page prints the sheet alone."""
    rules, deck = prefs.rules(game), prefs.deck(game)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(_PRINT, width="content", unsafe_allow_javascript=True)
        st.download_button(
            "Download", lambda: document(rules, deck), f"{game}-cheat-sheet.html", "text/html", on_click="ignore"
        )
        st.html('<p class="quiet">One A4 page.</p>', width="content")
    st.html(sheet(rules, deck))


@lru_cache(maxsize=16)
def sheet(rules: Rules, deck: Deck) -> str:
    order = book(rules).entry(Rule.CARD_POINTS)
    assert order and order.diagram
    cards = "".join(row_html(row, deck) for row in order.diagram.rows)
    blocks = "".join(
        f"<section><h3>{title}</h3><ul>{''.join(f'<li>{html(line, deck)}</li>' for line in lines)}</ul></section>"
        for title, lines in sheet_blocks(rules).items()
    )
    return (
        f'<div class="cheat-sheet"><header><h2>{rules.game.title()} on one page</h2>'
        f"<p>{rules_name(rules)} · Atout</p></header>"
        f'<div class="orders">{cards}</div><div class="blocks">{blocks}</div>'
        f"<h3>Agree before you play <small>This sheet follows the ticked answers.</small></h3>"
        f'<dl class="agree">{"".join(_question(name, rules, deck) for name in OPTIONS[rules.game])}</dl></div>'
    )


def document(rules: Rules, deck: Deck) -> str:
    """The sheet as a file that needs nothing else, to keep on a phone or to print later."""
    body = sheet(rules, deck)
    drawings = {picture(card, deck): face_svg(card, deck) for card in PACK}
    drawings |= {picture(suit, deck): suit_svg(suit, deck) for suit in Suit}
    for address, svg in drawings.items():
        body = body.replace(address, f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}")
    styles = "".join((_STATIC / name).read_text("utf-8") for name in ("site.css", "pages/cheat_sheet.css"))
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        f"<title>{rules.game.title()} on one page</title><style>{styles}</style>"
        f'<body class="stApp" style="font-family:system-ui,sans-serif">{body}</body></html>'
    )


def _question(name: str, rules: Rules, deck: Deck) -> str:
    option, offered, chosen = options()[name], OPTIONS[rules.game][name], options_of(rules)[name]
    answers = "".join(
        f'<dd class="{"ticked" * (value == chosen)}">{html(option.answer(value).short, deck)}</dd>'
        for value in ((chosen,) if isinstance(offered, range) else option.in_order(offered))
    )
    return f"<div><dt>{html(option.question, deck)}</dt>{answers}</div>"
