"""What the score pad shows."""

from base64 import b64encode
from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar

from activities.pad.agreeing import AgreementFields, agreement_fields
from activities.pad.editors import editor_for, new_line_forms
from activities.pad.export import CSV_TYPE, csv_file
from activities.pad.following import FollowersLink
from activities.pad.forms import SIDES, PadForm
from activities.pad.overview import PadOverview, overview_of
from activities.rule_names import preset_of, rules_name
from engine.pad.book import EARLIER_MATCHES, PadBook
from engine.pad.match import MAX_NAME, Pad
from engine.rules import Preset, Rules
from words.message import Message, alone, in_context, list_of
from words.pad import column_names, keepers_names, place_name
from words.voice import Deck, Voice

_STANDING_FORMS = ("names", "share")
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
    offer: tuple[str, Message] | None = None
    """The action and label of a button that writes what the form seems to mean."""


@dataclass(frozen=True)
class PadFile:
    """Something to download."""

    name: str
    media_type: str
    content: bytes

    @property
    def href(self) -> str:
        """It holds the whole file, so that it still works when the session has been lost."""
        return f"data:{self.media_type};base64,{b64encode(self.content).decode()}"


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
    overview: PadOverview
    forms: tuple[PadForm, ...]
    """For a new line. There are none once the match is over."""
    rules_note: Message | None
    lines_hint: Message
    name_fields: tuple[NameField, ...]
    places: tuple[tuple[int, Message], ...]
    """Each seat, and where it is."""
    dealer_seat: int
    agreement: AgreementFields | None
    earlier: tuple[EarlierMatch, ...]
    csv: PadFile | None

    link: FollowersLink | None = None
    last_change: Message | None = None
    undo: str = ""
    """The action that takes the last change back, if any does."""
    refusal: FormRefusal | None = None
    focus: str = ""
    accepted: str = ""

    def refusal_in(self, form: str) -> FormRefusal | None:
        return self.refusal if self.refusal and self.refusal.form == form else None

    @property
    def page_refusal(self) -> Message | None:
        """A refusal with no form to show it. Another tab may have removed the line, or ended the match."""
        corrections = [form for line in self.overview.lines for form in line.correction]
        visible_forms = {*_STANDING_FORMS, *(form.id for form in (*self.forms, *corrections))}
        if self.agreement:
            visible_forms.add("agree")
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


def pad_scene(book: PadBook, own_rules: Rules, voice: Voice, now: datetime, correcting: str) -> PadScene:
    """With no reply to a tap. `correcting` is the id of the line whose correction is open."""
    pad = book.pad
    how_to_correct = Message("Newest first. Tap a line to check, correct or remove it.")
    return PadScene(
        voice.deck,
        match=pad.id,
        overview=overview_of(book, keepers_names(pad), now, correcting),
        forms=new_line_forms(pad),
        rules_note=None if pad.rules == book.next_rules(own_rules) else _KEEPS_ITS_RULES[preset_of(pad.rules)],
        lines_hint=how_to_correct if pad.lines else editor_for(pad.rules).how_to_begin,
        name_fields=_name_fields(pad),
        places=tuple((seat, place_name(pad.rules, seat)) for seat in range(pad.rules.players)),
        dealer_seat=pad.dealer,
        agreement=agreement_fields(pad.rules),
        earlier=tuple(map(_earlier, book.earlier)),
        csv=PadFile(f"{pad.rules.game}-score.csv", CSV_TYPE, csv_file(pad, voice)) if pad.lines else None,
    )


def _name_fields(pad: Pad) -> tuple[NameField, ...]:
    rules, seats = pad.rules, range(pad.rules.players)
    if not rules.partnerships:
        return tuple(NameField(f"side{seat}", place_name(rules, seat), pad.sides[seat]) for seat in seats)
    we, they = column_names(rules)
    return (
        NameField("side0", Message("Your side"), pad.sides[0], we),
        NameField("side1", Message("The other side"), pad.sides[1], they),
        *(NameField(f"player{seat}", place_name(rules, seat), pad.players[seat]) for seat in seats),
    )


def _earlier(pad: Pad) -> EarlierMatch:
    if not pad.standing.over:
        state = in_context("an earlier match", "{rules}, unfinished")
    else:
        state = in_context("an earlier match", "{rules}, finished")
    sides = keepers_names(pad).sides
    totals = (Message("{side} **{total}**", side=sides[side], total=pad.standing.totals[side]) for side in SIDES)
    return EarlierMatch(pad.id, alone(list_of(totals)), state.filled(rules=rules_name(pad.rules)))
