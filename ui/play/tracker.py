"""The card tracker as HTML."""

from coach.tracker import Place, tracker
from engine.cards import Card
from engine.match import View
from engine.names import card_name, chips, series, suit_name
from ui.art.decks import index
from ui.table.scene import seat_names
from ui.text import html, naming, suit_sign
from words.voice import Deck

_SPOKEN = {Place.MINE: "yours", Place.GONE: "gone", Place.OUT: "still out"}


def tracker_html(view: View, deck: Deck) -> str:
    known = tracker(view)
    if known is None:
        return '<p class="quiet">The tracker starts once trumps are chosen.</p>'

    def cell(card: Card, place: Place) -> str:
        spoken = f"{card_name(card, naming(deck))}: {_SPOKEN[place]}"
        return f'<span class="{place}" role="img" aria-label="{spoken}">{index(card.rank, deck)}</span>'

    suits = "".join(
        f'<div class="suit"><b>{suit_sign(suit, deck)}</b><div>{"".join(cell(*pair) for pair in cards)}</div></div>'
        for suit, cards in known.suits.items()
    )
    names = seat_names(view.rules)
    facts = [f"{names[s]} has no {series(map(suit_name, voids), 'or')}." for s, voids in known.voids.items() if voids]
    facts += [f"{names[seat]} holds {chips(cards)}." for seat, cards in known.holds.items() if cards]
    key = "".join(f'<span class="{place}">{word}</span>' for place, word in _SPOKEN.items())
    return f'<div class="tracker">{suits}<p class="key">{key}</p><p>{html(" ".join(facts), deck)}</p></div>'
