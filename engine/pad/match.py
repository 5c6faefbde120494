"""One match on a pad: its rules, its names and its entries. Every figure is worked out afresh from those."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated

from pydantic import AwareDatetime, Field, PlainSerializer, PlainValidator

from engine.board import put
from engine.cards import MalformedError
from engine.pad.any_game import ended_row, free_row
from engine.pad.belote import belote_row
from engine.pad.bezique import bezique_row, check_not_too_late
from engine.pad.entries import Ended, Free, PadEntry, PadOutcome, PadRow, PadStanding
from engine.rules import BeziqueRules, Rules, parse_rules, rules_text
from words.message import Message, counted

MAX_LINES = 1000
MAX_NAME = 40

Id = Annotated[str, Field(pattern=r"^[\w-]{1,40}$")]
Name = Annotated[str, Field(max_length=MAX_NAME)]
StoredRules = Annotated[Rules, PlainValidator(lambda text: parse_rules(str(text))), PlainSerializer(rules_text)]


@dataclass(frozen=True)
class Written:
    id: Id
    entry: Annotated[PadEntry, Field(discriminator="kind")]
    at: AwareDatetime | None = None
    """When it was first written. Version 1 did not keep that."""


@dataclass(frozen=True)
class Pad:
    """Seats count from 0 in playing order. Seat 0 keeps the score, and an empty name stands for the usual one.

    >>> from engine.pad.entries import Played
    >>> pad = Pad("friday", parse_rules("bela")).add(Written("first", Played(takers=0, tricks=(80, 82))))
    >>> pad.standing.totals, pad.rows[0].outcome.value, pad.dealer
    ((0, 162), 'fell', 1)
    """

    id: Id
    rules: StoredRules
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

    def deal_number(self, standing: PadStanding) -> int:
        """The number of the deal that follows `standing`. Where the deals are counted, a passed one is not."""
        return (standing.deals if self.rules.has_target else standing.scored) + 1

    def index(self, id: str) -> int:
        for index, line in enumerate(self.lines):
            if line.id == id:
                return index
        raise MalformedError(Message("That line has been removed, perhaps in another tab."))

    def add(self, line: Written) -> "Pad":
        """Raises MalformedError, with the cause, if the entry is impossible."""
        if isinstance(self.rules, BeziqueRules):
            check_not_too_late(self.rules, self.standing, line.entry)
        return self.insert(len(self.lines), line)._checked(len(self.lines))

    def correct(self, id: str, entry: PadEntry) -> "Pad":
        """Give a line another entry. Raises MalformedError if the line is gone, or the entry is impossible."""
        index = self.index(id)
        return replace(self, lines=put(self.lines, index, replace(self.lines[index], entry=entry)))._checked(index)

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

    def under(self, rules: Rules) -> "Pad":
        """The match with other rules. Raises MalformedError if a line that counts would score differently."""
        changed = replace(self, rules=rules)
        for old, new in zip(self.rows, changed.rows, strict=True):
            if old.is_void:
                continue
            if new.before.over:
                wrong = Message("The match would then have ended before deal {number}, which is already on the pad.")
            elif new.is_void or new.points != old.points:
                wrong = Message("That would change what deal {number} scored. Correct or remove that line first.")
            else:
                continue
            raise MalformedError(wrong.filled(number=self.deal_number(old.before)))
        return changed

    def _row(self, before: PadStanding, entry: PadEntry) -> PadRow:
        if before.drawn:
            raise MalformedError(Message("The match was already ended before this line."))
        if before.winner is not None:
            raise MalformedError(Message("The match was already won before this line."))
        if isinstance(entry, Free):
            return free_row(self.rules, before, entry)
        if isinstance(entry, Ended):
            return ended_row(before, entry)
        if isinstance(self.rules, BeziqueRules):
            return bezique_row(self.rules, before, entry)
        return belote_row(self.rules, before, entry)

    def _checked(self, index: int) -> "Pad":
        row = self.rows[index]
        if row.is_void:
            assert row.note
            raise MalformedError(row.note)
        return self


def on_one_line(typed: str) -> str:
    """Without control codes or broken characters."""
    return " ".join("".join(" " if unicodedata.category(sign) in ("Cc", "Cs") else sign for sign in typed).split())


def _tidy(name: str) -> str:
    tidy = on_one_line(name)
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
