"""The pad's forms for Belote and bela, and the entries that come back from them."""

from dataclasses import dataclass
from typing import ClassVar

from activities.activity import Tap
from activities.pad.forms import SIDES, PadForm, read_number, read_shares, read_side
from engine.belote.pair import PairWord
from engine.cards import MalformedError
from engine.pad.belote import declaration_totals
from engine.pad.entries import Belot, PadEntry, Passed, Played, WentOut
from engine.pad.match import Pad, Written
from engine.rules import BeloteRules, Game
from words.message import Message, alone, in_context
from words.reasons import PAIR_WORDS

_NAME_OF_THE_PAIR = {Game.BELOTE: PairWord.BELOTE, Game.BELA: PairWord.BELA}
_SWEEP_WORDS = {
    Game.BELOTE: in_context("all eight tricks, in Belote", "Capot"),
    Game.BELA: in_context("all eight tricks, in bela", "Štiglja"),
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
        forms = [PadForm(self._played_fields(old if isinstance(old, Played) else None), line)]
        if self.rules.ends_at_once:
            went_out = old if isinstance(old, WentOut) else None
            title = Message("Reached the target in mid-deal")
            forms.append(PadForm(WentOutFields(went_out), line, title, unfolded=went_out is not None))
        if self.rules.eight_run == "wins":
            belot = old if isinstance(old, Belot) else None
            title = Message("Belot: eight of a suit")
            forms.append(PadForm(BelotFields(belot), line, title, unfolded=belot is not None))
        return tuple(forms)

    def entry(self, tap: Tap) -> PadEntry | None:
        """None if the form is not one of these. Raises MalformedError, naming what is missing or is no number."""
        match tap.object:
            case "played":
                return self._played(tap)
            case "passed":
                return Passed()
            case "belot":
                return Belot(read_side(tap, Message("Tap the side that held all eight cards.")))
            case "out":
                side = read_side(tap, Message("Tap the side that reached the target."))
                return WentOut(side, read_number(tap.get("counted")))
        return None

    def _played_fields(self, old: Played | None) -> PlayedFields:
        rules = self.rules
        totals = declaration_totals(rules) if rules.declarations else ()
        return PlayedFields(
            old,
            rules.trick_total,
            tuple((total, alone(total) if total else in_context("declarations", "None")) for total in totals),
            pair_word=Message("{Word}", word=PAIR_WORDS[_NAME_OF_THE_PAIR[rules.game]]),
            sweep_word=_SWEEP_WORDS[rules.game],
            may_pass=not rules.forced_call,
        )

    def _played(self, tap: Tap) -> Played:
        whole = self.rules.trick_total
        takers = read_side(tap, Message("Tap the side that chose trumps."))
        tricks = read_shares(tap, whole, Message("Type one side's trick points. The other's follow."))
        sweeps = [side for side in SIDES if tap.get(f"sweep{side}")]
        if len(sweeps) > 1:
            raise MalformedError(Message("Only one side can win all eight tricks."))
        ticked_both_or_neither = bool(sweeps) == bool(tap.get("worthless"))
        if sorted(tricks) == [0, whole] and ticked_both_or_neither:
            raise MalformedError(
                Message("Did the side with no points win a trick? Tick either “All eight tricks” or the box below it.")
            )
        declared = read_number(tap.get("declared0") or "0"), read_number(tap.get("declared1") or "0")
        pair = bool(tap.get("pair0")), bool(tap.get("pair1"))
        return Played(takers, tricks, declared, pair, sweeps[0] if sweeps else None)
