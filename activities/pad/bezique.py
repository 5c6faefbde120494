"""The pad's forms for Bezique, and the entries that come back from them."""

from dataclasses import dataclass
from typing import ClassVar

from activities.activity import Tap
from activities.pad.forms import SIDES, PadForm, rare_form, read_shares, read_side
from engine.bezique.melds import MeldKind
from engine.board import Totals
from engine.pad.bezique import brisques_in_pack, is_played_out, last_trick_winner, mark_values
from engine.pad.entries import Counted, Extra, Marked, PadEntry, PadStanding
from engine.pad.match import Pad, Written
from engine.rules import BeziqueRules
from words.message import Message
from words.pad import OUTCOME_NAMES


@dataclass(frozen=True)
class MarkOnOffer:
    what: MeldKind | Extra
    label: Message
    points: int
    repeats: bool
    """A quick second tap counts too."""


@dataclass(frozen=True)
class MarkFields:
    kind: ClassVar[str] = "marks"

    old: Marked | None
    marks: tuple[MarkOnOffer, ...]


@dataclass(frozen=True)
class CountFields:
    kind: ClassVar[str] = "count"

    brisques_in_pack: int
    last_trick_label: Message
    brisques: Totals | None
    last_trick: int | None
    """The side that won it, if that is known."""


@dataclass(frozen=True)
class BeziqueEditor:
    rules: BeziqueRules

    how_to_begin: ClassVar[Message] = Message(
        "Nothing yet. Tap each meld as it is made. Mark aces and tens, the brisques, as they fall or at the end."
    )

    def forms(self, pad: Pad, correcting: Written | None = None) -> tuple[PadForm, ...]:
        """Those that write a new line or, given one, correct it."""
        if correcting:
            return (self._correction(correcting),)
        count = self._count_fields(self._brisques_if_all_marked(pad.standing), last_trick_winner(pad.standing))
        marks = self._mark_fields(None)
        if is_played_out(self.rules, pad.standing):
            brisques = MarkFields(None, tuple(mark for mark in marks.marks if mark.what is Extra.BRISQUE))
            return PadForm(count, ""), PadForm(brisques, "", Message("Mark brisques one by one"), rare=True)
        return PadForm(marks, ""), PadForm(count, "", Message("Count the brisques and end the deal"))

    def entry(self, tap: Tap) -> PadEntry | None:
        """None if the form is not one of these. Raises MalformedError, naming what is missing or is no number."""
        if tap.object == "counted":
            missing = Message("Type one player's brisques. The other's follow.")
            brisques = read_shares(tap, brisques_in_pack(self.rules), missing)
            return Counted(brisques, read_side(tap, Message("Tap the player who won the last trick.")))
        marks = {f"mark {side} {what}": Marked(side, what) for side in SIDES for what in mark_values(self.rules)}
        return marks.get(tap.object)

    def _correction(self, line: Written) -> PadForm:
        old = line.entry
        if isinstance(old, Counted):
            return PadForm(self._count_fields(old.brisques, old.last_trick), line.id)
        mark = old if isinstance(old, Marked) else None
        return rare_form(self._mark_fields(mark), line.id, Message("Melds and other points"), mark is not None)

    def _brisques_if_all_marked(self, standing: PadStanding) -> Totals | None:
        ours, theirs = (standing.marks.count(Marked(side, Extra.BRISQUE)) for side in SIDES)
        return (ours, theirs) if ours + theirs == brisques_in_pack(self.rules) else None

    def _mark_fields(self, old: Marked | None) -> MarkFields:
        # Two brisques can fall in one trick. Any other quick second tap is a slip.
        marks = (
            MarkOnOffer(what, self._label(what), points, repeats=what is Extra.BRISQUE and old is None)
            for what, points in mark_values(self.rules).items()
        )
        return MarkFields(old, tuple(marks))

    def _count_fields(self, brisques: Totals | None, last_trick: int | None) -> CountFields:
        return CountFields(brisques_in_pack(self.rules), self._label(Extra.LAST_TRICK), brisques, last_trick)

    def _label(self, what: MeldKind | Extra) -> Message:
        if what is Extra.LAST_TRICK and self.rules.bonus_comes_early:
            return Message("Trick {number}", number=self.rules.last_trick)
        return OUTCOME_NAMES[what]
