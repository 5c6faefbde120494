"""One match on a pad: its rules, its names and its entries. Every figure is worked out afresh from those."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated

from pydantic import Field, PlainSerializer, PlainValidator

from engine.board import put
from engine.cards import MalformedError
from engine.pad.belote import belote_row
from engine.pad.bezique import bezique_row
from engine.pad.entries import PadEntry, PadOutcome, PadRow, PadStanding
from engine.rules import BeziqueRules, Rules, parse_rules, rules_text
from words.message import Message, counted

MAX_LINES = 1000
MAX_NAME = 40

Id = Annotated[str, Field(pattern=r"^[\w-]{1,40}$")]
Name = Annotated[str, Field(max_length=MAX_NAME)]


@dataclass(frozen=True)
class Written:
    id: Id
    entry: Annotated[PadEntry, Field(discriminator="kind")]


@dataclass(frozen=True)
class Pad:
    """Seats count from 0 in playing order. Seat 0 keeps the score, and an empty name stands for the usual one.

    >>> from engine.pad.entries import Played
    >>> pad = Pad("friday", parse_rules("bela")).add(Written("first", Played(takers=0, tricks=(80, 82))))
    >>> pad.standing.totals, pad.rows[0].outcome.value, pad.dealer
    ((0, 162), 'fell', 1)
    """

    id: Id
    rules: Annotated[Rules, PlainValidator(lambda text: parse_rules(str(text))), PlainSerializer(rules_text)]
    sides: tuple[Name, Name] = ("", "")
    players: tuple[Name, Name, Name, Name] = ("", "", "", "")
    """Belote and bela only: in Bezique each side is one player."""
    first_dealer: Annotated[int, Field(ge=0, le=3)] = 0
    lines: Annotated[tuple[Written, ...], Field(max_length=MAX_LINES)] = ()

    @cached_property
    def rows(self) -> tuple[PadRow, ...]:
        """A row for each line. One that a correction above it has made impossible is void, and says why."""
        rows: list[PadRow] = []
        for line in self.lines:
            before = rows[-1].after if rows else PadStanding()
            try:
                rows.append(self._row(before, line.entry))
            except MalformedError as error:
                rows.append(PadRow(before, before, PadOutcome.VOID, note=error.message))
        return tuple(rows)

    @property
    def standing(self) -> PadStanding:
        return self.rows[-1].after if self.rows else PadStanding()

    @property
    def dealer(self) -> int:
        """The seat that deals the deal now to be written down."""
        return self.dealer_after(self.standing.deals)

    def dealer_after(self, deals: int) -> int:
        return (self.first_dealer + deals) % self.rules.players

    def index(self, id: str) -> int:
        for index, line in enumerate(self.lines):
            if line.id == id:
                return index
        raise MalformedError(Message("That line has been removed, perhaps in another tab."))

    def add(self, line: Written) -> "Pad":
        """Raises MalformedError, with the cause, if the entry is impossible."""
        return self.insert(len(self.lines), line)._checked(len(self.lines))

    def correct(self, line: Written) -> "Pad":
        """Replace the line that has this id. Raises MalformedError if it is gone, or the new entry is impossible."""
        index = self.index(line.id)
        return replace(self, lines=put(self.lines, index, line))._checked(index)

    def remove(self, id: str) -> "Pad":
        return replace(self, lines=tuple(line for line in self.lines if line.id != id))

    def insert(self, index: int, line: Written) -> "Pad":
        """Put a line in, possible or not. This undoes `remove`."""
        lines = self.remove(line.id).lines
        if len(lines) >= MAX_LINES:
            raise MalformedError(
                counted(
                    "The pad is full: a match holds up to {count:grouped} line. Begin a new match.",
                    "The pad is full: a match holds up to {count:grouped} lines. Begin a new match.",
                    count=MAX_LINES,
                )
            )
        return replace(self, lines=(*lines[:index], line, *lines[index:]))

    def named(self, sides: Sequence[str], players: Sequence[str], dealer: int) -> "Pad":
        """With two names for the sides, four for the players, and the seat that deals now."""
        we, they, first, second, third, fourth = map(_tidy, (*sides, *players))
        first_dealer = (dealer - self.standing.deals) % self.rules.players
        return replace(self, sides=(we, they), players=(first, second, third, fourth), first_dealer=first_dealer)

    def _row(self, before: PadStanding, entry: PadEntry) -> PadRow:
        if before.winner is not None:
            raise MalformedError(Message("The match was already won before this line."))
        if isinstance(self.rules, BeziqueRules):
            return bezique_row(self.rules, before, entry)
        return belote_row(self.rules, before, entry)

    def _checked(self, index: int) -> "Pad":
        row = self.rows[index]
        if row.is_void:
            assert row.note
            raise MalformedError(row.note)
        return self


def _tidy(name: str) -> str:
    """The name on one line, without control codes or broken characters."""
    tidy = " ".join("".join(" " if unicodedata.category(sign) in ("Cc", "Cs") else sign for sign in name).split())
    if len(tidy) > MAX_NAME:
        raise MalformedError(
            counted(
                "A name can have up to {count} character, and one of these has {length}.",
                "A name can have up to {count} characters, and one of these has {length}.",
                count=MAX_NAME,
                length=len(tidy),
            )
        )
    return tidy
