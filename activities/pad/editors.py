"""The one choice between the forms of the two families, and the forms that they share."""

from activities.activity import Tap
from activities.pad.any_game import ending_entry, ending_form, free_entry, free_form
from activities.pad.belote import BeloteEditor
from activities.pad.bezique import BeziqueEditor
from activities.pad.forms import PadForm
from engine.cards import MalformedError
from engine.pad.entries import Ended, PadEntry
from engine.pad.match import Pad, Written
from engine.rules import BeziqueRules, Rules
from words.message import Message


def editor_for(rules: Rules) -> BeloteEditor | BeziqueEditor:
    return BeziqueEditor(rules) if isinstance(rules, BeziqueRules) else BeloteEditor(rules)


def new_line_forms(pad: Pad) -> tuple[PadForm, ...]:
    if pad.standing.over:
        return ()
    forms = (*editor_for(pad.rules).forms(pad), free_form(pad, None))
    return (*forms, ending_form()) if pad.lines else forms


def correction_forms(pad: Pad, line: Written) -> tuple[PadForm, ...]:
    """The line's own form, and folds for the other kinds of line that it could become."""
    if isinstance(line.entry, Ended):
        return (ending_form(line.id, line.entry),)
    return (*editor_for(pad.rules).forms(pad, line), free_form(pad, line))


def entry_in(tap: Tap, rules: Rules) -> PadEntry:
    """What a form asks to have written. Raises MalformedError, naming what is missing or is no number."""
    if tap.object == "free":
        return free_entry(tap)
    if tap.object == "ended":
        return ending_entry(tap)
    if (entry := editor_for(rules).entry(tap)) is None:
        raise MalformedError(Message("That cannot be written on this pad."))
    return entry
