"""A deal, and the match score before it, as an address carries them."""

import re
from dataclasses import replace

from engine.match import Deal, Match, restarted_at
from engine.packing import pack, unpack
from engine.reasons import IllegalError
from engine.record import read_record, write_record


def deal_code(deal: Deal, moves: int | None = None) -> str:
    """The deal's rules, cards and first `moves` (by default all), at no score: its record, packed for an address."""
    return pack(write_record(Match((replace(deal, moves=deal.moves[:moves]),))))


def read_deal_code(code: str) -> Match:
    """The inverse of `deal_code`. Raises MalformedError."""
    return read_record(unpack(code))


def score_text(deal: Deal) -> str:
    """The match score before the deal, which its code leaves out. Empty at no score."""
    return "-".join(map(str, deal.before)) if any(deal.before) else ""


def at_score(deal: Deal, text: str) -> Deal:
    """The deal at a `score_text`. It is left as it is if that cannot be read, or would have ended the match sooner."""
    if not (found := re.fullmatch("([0-9]{1,5})-([0-9]{1,5})", text)):
        return deal
    scored = restarted_at(deal, (int(found[1]), int(found[2])))
    try:
        for move in deal.moves:
            scored = scored.apply(move.action)
    except IllegalError:
        return deal
    return scored
