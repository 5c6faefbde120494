"""The pad's forms for Belote and bela, and the entries that come back from them."""

from dataclasses import dataclass
from typing import ClassVar

from activities.activity import Tap
from activities.pad.forms import SIDES, OfferError, PadForm, rare_form, read_number, read_shares, read_side
from engine.board import Totals, for_side
from engine.cards import MalformedError
from engine.pad.belote import declaration_totals, penalty_points, penalty_takes_declarations
from engine.pad.entries import Belot, PadEntry, Passed, Penalty, Played, WentOut
from engine.pad.match import Pad, Written
from engine.rules import OPTIONS, BeloteRules, Game
from words.message import Message, alone, in_context
from words.pad import SWEEP_WORDS

_NAME_OF_THE_PAIR = {
    Game.BELOTE: in_context("the pair, in Belote", "Belote"),
    Game.BELA: in_context("the pair, in bela", "Bela"),
}


@dataclass(frozen=True)
class PlayedFields:
    kind: ClassVar[str] = "played"

    old: Played | None
    trick_total: int
    declarations: tuple[tuple[int, Message], ...]
    """Each total that a side can declare, and its label. Empty under rules that have no declarations."""
    pair_word: Message
    sweep_word: Message
    may_pass: bool

    @property
    def one_side_has_no_points(self) -> bool:
        """Then the form asks whether that side won a trick."""
        return self.old is not None and 0 in self.old.tricks


@dataclass(frozen=True)
class PenaltyFields:
    kind: ClassVar[str] = "penalty"

    old: Penalty | None
    points: int
    declarations: tuple[tuple[int, Message], ...]
    """Empty if a penalty takes neither declarations nor the pair."""
    pair_word: Message


@dataclass(frozen=True)
class WentOutFields:
    kind: ClassVar[str] = "out"

    old: WentOut | None


@dataclass(frozen=True)
class BelotFields:
    kind: ClassVar[str] = "belot"

    old: Belot | None


@dataclass(frozen=True)
class BeloteEditor:
    rules: BeloteRules

    how_to_begin: ClassVar[Message] = Message(
        "Nothing yet. After each deal, count one side's tricks, with the last trick. The pad does the rest."
    )

    def forms(self, pad: Pad, correcting: Written | None = None) -> tuple[PadForm, ...]:
        """Those that write a new line or, given one, correct it."""
        line, old = (correcting.id, correcting.entry) if correcting else ("", None)
        played = self._played_fields(old if isinstance(old, Played) else None)
        is_ordinary = old is None or isinstance(old, Played | Passed)
        forms = [rare_form(played, line, Message("Ordinary deal"), is_ordinary)]
        if self.rules.ends_at_once:
            went_out = old if isinstance(old, WentOut) else None
            title = Message("Reached the target in mid-deal")
            forms.append(rare_form(WentOutFields(went_out), line, title, went_out is not None))
        if self.rules.eight_run == "wins":
            belot = old if isinstance(old, Belot) else None
            forms.append(rare_form(BelotFields(belot), line, Message("Belot: eight of a suit"), belot is not None))
        penalty = old if isinstance(old, Penalty) else None
        forms.append(rare_form(self._penalty_fields(penalty), line, Message("Penalty"), penalty is not None))
        return tuple(forms)

    def entry(self, tap: Tap) -> PadEntry | None:
        """None if the form is not one of these. Raises MalformedError, naming what is missing or is no number."""
        match tap.object:
            case "played" | "swept":
                return self._played(tap)
            case "penalty":
                side = read_side(tap, Message("Tap the side that was at fault."))
                declared = read_number(tap.get("declared") or "0")
                return Penalty(side, tap.get("fault") == "misdeal", declared, bool(tap.get("pair")))
            case "passed":
                return Passed()
            case "belot":
                return Belot(read_side(tap, Message("Tap the side that held all eight cards.")))
            case "out":
                side = read_side(tap, Message("Tap the side that reached the target."))
                return WentOut(side, read_number(tap.get("counted")))
        return None

    @property
    def _declarations(self) -> tuple[tuple[int, Message], ...]:
        totals = declaration_totals(self.rules) if self.rules.declarations else ()
        return tuple((total, alone(total) if total else in_context("declarations", "None")) for total in totals)

    @property
    def _pair_word(self) -> Message:
        return _NAME_OF_THE_PAIR[self.rules.game]

    def _played_fields(self, old: Played | None) -> PlayedFields:
        rules = self.rules
        return PlayedFields(
            old, rules.trick_total, self._declarations, self._pair_word, SWEEP_WORDS[rules.game], not rules.forced_call
        )

    def _penalty_fields(self, old: Penalty | None) -> PenaltyFields:
        declarations = self._declarations if penalty_takes_declarations(self.rules) else ()
        return PenaltyFields(old, penalty_points(self.rules), declarations, self._pair_word)

    def _played(self, tap: Tap) -> Played:
        whole = self.rules.trick_total
        takers = read_side(tap, Message("Tap the side that chose trumps."))
        tricks = read_shares(tap, whole, Message("Type one side's trick points. The other's follow."))
        sweeps = [side for side in SIDES if tap.get(f"sweep{side}")]
        if (swept := self._side_given_a_sweep(tricks)) is not None:
            if tap.object != "swept" and sweeps != [swept]:
                raise self._sweep_offer(tricks[swept])
            tricks, sweeps = for_side(swept, whole), [swept]
        if len(sweeps) > 1:
            raise MalformedError(Message("Only one side can win all eight tricks."))
        ticked_both_or_neither = bool(sweeps) == bool(tap.get("worthless"))
        if sorted(tricks) == [0, whole] and ticked_both_or_neither:
            raise MalformedError(
                Message("Did the side with no points win a trick? Tick either “All eight tricks” or “Not all eight”.")
            )
        declared = read_number(tap.get("declared0") or "0"), read_number(tap.get("declared1") or "0")
        pair = bool(tap.get("pair0")), bool(tap.get("pair1"))
        return Played(takers, tricks, declared, pair, sweeps[0] if sweeps else None)

    def _side_given_a_sweep(self, tricks: Totals) -> int | None:
        """The side whose box holds what some table scores for all eight tricks, while the other has nothing."""
        sweeps = {value for options in OPTIONS.values() for value in options.get("sweep", ())}
        return next((side for side in SIDES if tricks[side] in sweeps and tricks[1 - side] <= 0), None)

    def _sweep_offer(self, typed: int) -> OfferError:
        if typed == self.rules.sweep:
            question = Message("{typed} is the score for all eight tricks. Did that side win them all?")
        else:
            question = Message("Did that side win all eight tricks? Under these rules they score {sweep}, not {typed}.")
        label = Message("Yes, all eight tricks")
        return OfferError(question.filled(typed=typed, sweep=self.rules.sweep), "write swept", label)
