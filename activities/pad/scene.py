"""What the score pad shows."""

from base64 import b64encode
from dataclasses import dataclass
from typing import ClassVar

from activities.pad.editors import editor_for
from activities.pad.export import csv_file
from activities.pad.forms import SIDES, PadForm
from activities.pad.lines import PadLine, pad_lines
from activities.rule_names import preset_of, rules_name
from engine.pad.book import EARLIER_MATCHES, PadBook
from engine.pad.entries import PadStanding
from engine.pad.match import MAX_NAME, Pad
from engine.rules import Preset, Rules
from words.message import Message, alone, in_context, list_of
from words.pad import place_name, player_name, side_name
from words.seats import side_names
from words.voice import Deck, Voice

_NAMES_FORM = "names"
_KEEPS_ITS_RULES: dict[Preset | None, Message] = {
    "basic": Message("This match keeps the basic rules that it began with. The next will use your new ones."),
    "club": Message("This match keeps the club rules that it began with. The next will use your new ones."),
    None: Message("This match keeps the house rules that it began with. The next will use your new ones."),
}


@dataclass(frozen=True)
class FormRefusal:
    form: str
    """The id of the form that was sent."""
    cause: Message


@dataclass(frozen=True)
class PadFile:
    """Something to download."""

    name: str
    media_type: str
    content: bytes

    @property
    def href(self) -> str:
        """It holds the whole file, so that it still works when the session has been lost."""
        return f"data:{self.media_type};charset=utf-8;base64,{b64encode(self.content).decode()}"


@dataclass(frozen=True)
class Victory:
    heading: Message
    winning_total: int
    losing_total: int


@dataclass(frozen=True)
class NameField:
    name: str
    label: Message
    typed: str
    usual: Message | None = None
    longest: int = MAX_NAME


@dataclass(frozen=True)
class EarlierMatch:
    id: str
    score: Message
    state: Message


@dataclass(frozen=True)
class PadScene:
    readable: ClassVar[bool] = True
    matches_kept: ClassVar[int] = EARLIER_MATCHES

    deck: Deck
    match: str
    """Its id, which every form sends back."""
    target: int
    sides: tuple[Message, ...]
    standing: PadStanding
    dealer: Message
    victory: Victory | None
    forms: tuple[PadForm, ...]
    """For a new line. There are none once the match is won."""
    rules_note: Message | None
    lines_hint: Message
    lines: tuple[PadLine, ...]
    name_fields: tuple[NameField, ...]
    places: tuple[tuple[int, Message], ...]
    """Each seat, and where it is."""
    dealer_seat: int
    earlier: tuple[EarlierMatch, ...]
    csv: PadFile | None

    last_change: Message | None = None
    can_undo: bool = False
    refusal: FormRefusal | None = None
    focus: str = ""
    accepted: str = ""

    def refusal_in(self, form: str) -> Message | None:
        return self.refusal.cause if self.refusal and self.refusal.form == form else None

    @property
    def page_refusal(self) -> Message | None:
        """A refusal with no form to show it. Another tab may have removed the line, or ended the match."""
        corrections = [form for line in self.lines for form in line.correction]
        visible_forms = {_NAMES_FORM, *(form.id for form in (*self.forms, *corrections))}
        return self.refusal.cause if self.refusal and self.refusal.form not in visible_forms else None


@dataclass(frozen=True)
class UnreadablePadScene:
    """A pad that is damaged, or newer than this program."""

    readable: ClassVar[bool] = False

    deck: Deck
    cause: Message
    saved: PadFile
    focus: str = ""
    accepted: str = ""


def pad_scene(book: PadBook, own_rules: Rules, voice: Voice, correcting: str) -> PadScene:
    """With no reply to a tap. `correcting` is the id of the line whose correction is open."""
    pad, editor = book.pad, editor_for(book.pad.rules)
    winner = pad.standing.winner
    how_to_correct = Message("Newest first. Tap a line to check, correct or remove it.")
    return PadScene(
        voice.deck,
        match=pad.id,
        target=pad.rules.target,
        sides=tuple(side_name(pad, side) for side in SIDES),
        standing=pad.standing,
        dealer=player_name(pad, pad.dealer),
        victory=None if winner is None else _victory(pad, winner),
        forms=editor.forms(pad) if winner is None else (),
        rules_note=None if pad.rules == own_rules else _KEEPS_ITS_RULES[preset_of(pad.rules)],
        lines_hint=how_to_correct if pad.lines else editor.how_to_begin,
        lines=pad_lines(pad, correcting),
        name_fields=_name_fields(pad),
        places=tuple((seat, place_name(pad.rules, seat)) for seat in range(pad.rules.players)),
        dealer_seat=pad.dealer,
        earlier=tuple(map(_earlier, book.earlier)),
        csv=PadFile(f"{pad.rules.game}-score.csv", "text/csv", csv_file(pad, voice)) if pad.lines else None,
    )


def _victory(pad: Pad, winner: int) -> Victory:
    totals = pad.standing.totals
    return Victory(_victory_heading(pad, winner), totals[winner], totals[1 - winner])


def _victory_heading(pad: Pad, winner: int) -> Message:
    """A typed name may be of any number or gender, so it is never the subject of a verb."""
    if not pad.sides[winner]:
        if pad.rules.partnerships:
            return Message("We win the match") if winner == 0 else Message("They win the match")
        if winner == 0:
            return Message("You win the match")
    return Message("Match winner: {side}", side=side_name(pad, winner))


def _name_fields(pad: Pad) -> tuple[NameField, ...]:
    rules, seats = pad.rules, range(pad.rules.players)
    if not rules.partnerships:
        return tuple(NameField(f"side{seat}", place_name(rules, seat), pad.sides[seat]) for seat in seats)
    we, they = side_names(rules)
    return (
        NameField("side0", Message("Your side"), pad.sides[0], we),
        NameField("side1", Message("The other side"), pad.sides[1], they),
        *(NameField(f"player{seat}", place_name(rules, seat), pad.players[seat]) for seat in seats),
    )


def _earlier(pad: Pad) -> EarlierMatch:
    if pad.standing.winner is None:
        state = in_context("an earlier match", "{rules}, unfinished")
    else:
        state = in_context("an earlier match", "{rules}, finished")
    totals = (
        Message("{side} **{total}**", side=side_name(pad, side), total=pad.standing.totals[side]) for side in SIDES
    )
    return EarlierMatch(pad.id, alone(list_of(totals)), state.filled(rules=rules_name(pad.rules)))
