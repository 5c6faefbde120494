"""A deal or a position as a link, and a match as a record to take away."""

from dataclasses import replace
from html import escape
from urllib.parse import quote

import streamlit as st

from engine.match import Deal, Match
from engine.packing import pack, unpack
from engine.record import read_record, write_record
from ui.links import href, share


def deal_code(deal: Deal, moves: int | None = None) -> str:
    """The deal's rules, cards and first `moves` (by default all), at no score: its record, packed for an address."""
    return pack(write_record(Match((replace(deal, moves=deal.moves[:moves]),))))


def read_code(code: str) -> Match:
    """The inverse of `deal_code`. Raises MalformedError."""
    return read_record(unpack(code))


def deal_href(deal: Deal, moves: int | None = None) -> str:
    return href("play", game=deal.rules.game, deal=deal_code(deal, moves))


def review_href(deal: Deal) -> str:
    """The present address is kept, so that the review can lead back to a shared game too."""
    return href("play", **{**st.query_params, "game": deal.rules.game, "review": deal_code(deal)})


def share_html(match: Match) -> str:
    deal, record = match.deal, write_record(match)
    file = f'href="data:text/plain;charset=utf-8,{quote(record)}" download="{match.rules.game}-record.txt"'
    return (
        '<h2>Share</h2><p class="quiet">A link opens the same cards, under the same rules, for anyone.</p>'
        f'<div class="actions">{share(deal_href(deal, 0), "Copy link to this deal")}'
        f"{share(deal_href(deal), 'Copy link to this position')}"
        f'<a class="button" href="#" role="button" data-copy="{escape(record)}">Copy record</a>'
        f'<a class="button" {file}>Download record</a></div>'
    )
