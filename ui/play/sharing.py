"""A deal or a position as a link, and a match as a record to take away."""

import base64
import binascii
import zlib
from dataclasses import replace
from html import escape
from urllib.parse import quote

import streamlit as st

from engine.cards import MalformedError
from engine.match import Deal, Match
from engine.record import read_record, write_record
from ui.links import href, share

MAX_CODE = 4000
_MAX_RECORD = 20_000


def deal_code(deal: Deal, moves: int | None = None) -> str:
    """The deal's rules, cards and first `moves` (by default all), at no score: its record, packed for an address."""
    record = write_record(Match((replace(deal, moves=deal.moves[:moves]),)))
    return base64.urlsafe_b64encode(zlib.compress(record.encode(), 9)).decode().rstrip("=")


def read_code(code: str) -> Match:
    """The inverse of `deal_code`, for untrusted input. The packing has a checksum, so any edit is noticed."""
    if len(code) > MAX_CODE:
        raise MalformedError(f"The link is too long: a deal takes at most {MAX_CODE:,} characters.")
    try:
        unpacker = zlib.decompressobj()
        packed = base64.urlsafe_b64decode(code + "=" * (-len(code) % 4))
        record = unpacker.decompress(packed, _MAX_RECORD).decode()
    except (binascii.Error, zlib.error, ValueError):
        record = ""
    if not record or not unpacker.eof:
        raise MalformedError("The link has been cut off or changed. Ask for it again, and copy all of it.")
    return read_record(record)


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
