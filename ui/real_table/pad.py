"""The score pad."""

from dataclasses import dataclass
from html import escape

import streamlit as st

from engine.cards import MalformedError
from engine.pad.book import PadBook
from engine.rules import Game, Rules
from ui import prefs, visitor
from ui.page import rules_name
from ui.panel import Tap, part, refusal, show_panel, take_taps
from ui.real_table import sheet
from ui.real_table.changes import Change, changed, opened, save, slot_of
from ui.real_table.forms import editor
from ui.real_table.top import show_top

_FOCUS = {"edit": ".pad-correction", "new": ".pad-entry", "reopen": ".pad-entry"}


@dataclass
class _Desk:
    """What one tab is doing with the pad."""

    last: Change | None = None
    editing: str = ""
    refused: tuple[str, str] = ("", "")
    """The form that was refused, and the cause."""
    written: str = ""
    """The tap that last wrote a new line."""

    def apply(self, tap: Tap, rules: Rules) -> None:
        self.refused = ("", "")
        if tap.verb in ("edit", "cancel"):
            self.editing = tap.object
            return
        undo = self.last.undo if self.last and tap.verb == "undo" else None
        if tap.verb == "undo" and not undo:
            return
        try:
            made = save(visitor.learner(), rules, tap.id, undo or (lambda book: changed(book, tap, rules)))
        except MalformedError as error:
            self.refused = (tap.get("form") or tap.verb, str(error))
            return
        self.last, self.editing = made, ""
        if tap.verb == "write" and not tap.get("line"):
            self.written = tap.id


@st.fragment
def show(game: Game) -> None:
    key, rules = f"pad.{game}", prefs.rules(game)
    desk: _Desk = st.session_state.setdefault(f"{key}.desk", _Desk())
    focus = ""
    for tap in take_taps(key):
        if tap.verb != "look":
            desk.apply(tap, rules)
            focus = ".refusal p" if desk.refused[1] else _FOCUS.get(tap.verb, "")
    text, revision = visitor.learner().load(slot_of(rules))
    try:
        book = opened(text, rules)
    except MalformedError as error:
        _show_unreadable(rules, text, revision, str(error))
        return
    show_top("pad", book.pad.rules)
    show_panel(key, _html(book, desk, rules), focus=focus, accepted=desk.written)
    if notice := visitor.notice():
        st.warning(notice)


def _html(book: PadBook, desk: _Desk, rules: Rules) -> str:
    pad, (refused_form, cause) = book.pad, desk.refused
    editing = desk.editing if any(line.id == desk.editing for line in pad.lines) else ""
    winner = pad.standing.winner
    entry = editor(pad, desk.refused) if winner is None else sheet.victory(pad, winner)
    correction = editor(pad, desk.refused, editing) if editing else ""
    lines = sheet.lines(pad, prefs.deck(rules.game), editing, correction)
    extras = sheet.extras(book, cause * (refused_form == "names"))
    # Another tab may have removed the line or ended the match, and with it the form that was refused.
    homeless = cause * ('class="note bad"' not in entry + correction + extras)
    kept = f"This match keeps the {rules_name(pad.rules).lower()} that it began with. The next will use your new ones."
    note = part("pad-note", f'<p class="note hint">{kept}</p>' * (pad.rules != rules))
    top = sheet.totals(pad, desk.last.told if desk.last else "", bool(desk.last and desk.last.undo))
    return part("pad", top, part("pad-entry", refusal(homeless), entry, note), lines, extras)


def _show_unreadable(rules: Rules, text: str, revision: int, cause: str) -> None:
    show_top("pad", rules)
    st.html(f'<p class="note bad">{escape(cause)} Nothing has been changed. A new pad would replace it.</p>')
    st.download_button("Download what was saved", text, f"{rules.game}-pad.json", on_click="ignore")
    if st.button("Replace it with a new pad"):
        visitor.learner().save(slot_of(rules), "", revision)
        st.rerun()
