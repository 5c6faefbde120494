"""Card text, rows of cards and score sheets as HTML, for `st.html` and the card table."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from html import escape

from engine.cards import Card, Suit, card
from engine.names import CARD_MARK, Naming, card_name, plain, rename, suit_name
from engine.sheet import Line
from engine.wording import say
from ui.art.decks import colour, index
from ui.assets import picture
from words.voice import Deck

SIGNS = dict(zip(Suit, "♠♥♦♣", strict=True))
"""In card text each becomes the deck's own sign. It is not spoken, so write the suit's name beside it."""
_SUITS = {sign: suit for suit, sign in SIGNS.items()}
_PUNCTUATED = re.compile(CARD_MARK.pattern + "[.,:;?!)]")


def naming(deck: Deck) -> Naming:
    return Naming.HUNGARIAN if deck is Deck.HUNGARIAN else Naming.ENGLISH


@lru_cache(maxsize=2048)
def spoken(text: str, deck: Deck) -> str:
    """Card text as plain text, for labels that cannot hold HTML."""
    return plain(text, naming(deck))


@lru_cache(maxsize=2048)
def html(text: str, deck: Deck) -> str:
    """Card text as inline HTML. Never give it a user's own text: that would have its words renamed."""
    marked = re.sub(r"\*\*(.+?)\*\*", r"<strong>\1</strong>", escape(rename(text, naming(deck)), quote=False))
    signed = re.sub("[♠♥♦♣]", lambda found: _sign(_SUITS[found[0]], deck), marked)
    signed = _PUNCTUATED.sub(r'<span class="together">\g<0></span>', signed)
    return CARD_MARK.sub(lambda found: chip(card(found[1]), deck), signed)


@lru_cache(maxsize=2048)
def paragraphs(text: str, deck: Deck) -> str:
    """Card text in which a blank line starts a new paragraph."""
    return "".join(f"<p>{html(part.strip(), deck)}</p>" for part in text.split("\n\n") if part.strip())


@cache
def chip(one: Card, deck: Deck) -> str:
    return (
        f'<span class="chip" role="img" aria-label="{card_name(one, naming(deck))}" '
        f'style="color:{colour(one.suit, deck)}">'
        f'{index(one.rank, deck)}<img alt="" src="{picture(one.suit, deck)}"></span>'
    )


def suit_sign(suit: Suit, deck: Deck) -> str:
    """The sign of a suit, with its name beside it."""
    return html(f"{SIGNS[suit]} {suit_name(suit)}", deck)


def _sign(suit: Suit, deck: Deck) -> str:
    return f'<img class="sign" alt="" src="{picture(suit, deck)}">'


def cards_html(cards: Iterable[Card], deck: Deck, captions: Sequence[object] = (), marked: Iterable[Card] = ()) -> str:
    """A row of drawn cards that overlap as much as the width needs. `captions` go under them, as plain text."""
    ringed, items = set(marked), []
    for place, one in enumerate(cards):
        caption = f"<span>{escape(str(captions[place]))}</span>" if captions else ""
        image = f'<img src="{picture(one, deck)}" alt="{card_name(one, naming(deck))}" width="100" height="140">'
        items.append(f'<span class="shown{" marked" * (one in ringed)}">{image}{caption}</span>')
    return f'<div class="card-row" style="--n:{len(items)}">{"".join(items)}</div>'


def sheet_html(lines: Iterable[Line], sides: tuple[str, str], deck: Deck) -> str:
    """The arithmetic of a deal, line by line. `sides` are plain text, and may be a user's own."""
    return score_table([(html(say(line.reason), deck), line.points, line.total) for line in lines], sides)


def score_table(rows: Iterable[tuple[str, tuple[int, int], bool]], sides: tuple[str, str]) -> str:
    """Rows of (HTML label, points for each side, whether they are totals)."""

    def cell(points: int, total: bool) -> str:
        return f"<td>{str(points).replace('-', '−') if points or total else '–'}</td>"

    body = "".join(
        f'<tr class="{"total" * total}"><th scope="row">{label}</th>{"".join(cell(n, total) for n in points)}</tr>'
        for label, points, total in rows
    )
    head = "".join(f'<th scope="col">{escape(side)}</th>' for side in sides)
    return f'<table class="sheet"><thead><tr><td></td>{head}</tr></thead><tbody>{body}</tbody></table>'
