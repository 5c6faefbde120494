"""A change of rule or wording shows as a diff. After a deliberate one, rewrite the transcripts with UPDATE_GOLDEN=1.

The records beside them are fixtures of record version 1, and are never rewritten.
"""

import os
from itertools import pairwise
from pathlib import Path

import pytest

from engine.belote.deal import BeloteDeal
from engine.board import Phase
from engine.cards import codes
from engine.match import history
from engine.record import read_record, write_record
from engine.rules import Game
from engine.tricks import why_wins
from words.reasons import say
from words.render import card_text

GOLDEN = Path(__file__).parent / "golden"


def told(reason):
    return card_text(say(reason))


def transcript(match):
    for deal in match.deals:
        for before, after in pairwise(history(deal)):
            seat, action = after.moves[-1]
            view = before.view(seat)
            if view.phase is Phase.PLAY:
                yield f"{seat}: {action}  ({view.position.duty.rule}: {codes(view.position.legal)})"
            else:
                yield f"{seat}: {action}  (of {' '.join(map(str, view.actions()))})"
            if len(after.tricks) > len(before.tricks):
                trick = after.tricks[-1]
                yield f"  trick to {trick.winner}. {told(why_wins(deal.rules, deal.trump, trick.cards))}"
        if isinstance(deal, BeloteDeal) and deal.contest:
            yield told(deal.contest.reason)
        lines = (deal.score.lines if deal.score else ()) if isinstance(deal, BeloteDeal) else deal.lines
        yield from (f"{line.points} {told(line.reason)}" for line in lines)
        yield f"match {deal.totals}, winner {deal.winner}\n"


@pytest.mark.parametrize("game", Game)
def test_a_version_1_record_replays_to_its_transcript(game):
    record = (GOLDEN / f"{game}-record-v1.txt").read_text("utf-8")
    match, file = read_record(record), GOLDEN / f"{game}-transcript.txt"
    text = "\n".join(transcript(match))
    if os.environ.get("UPDATE_GOLDEN"):
        file.write_text(text, "utf-8")
    assert text == file.read_text("utf-8")
    assert write_record(match) == record
