"""The pad's forms, and the entries that come back from them. A field's name ends in its side."""

from collections.abc import Callable
from html import escape

from engine.board import Totals
from engine.cards import MalformedError, quoted
from engine.pad.belote import declaration_totals
from engine.pad.bezique import brisques_in_pack, mark_values
from engine.pad.entries import Belot, Counted, Marked, PadEntry, Passed, Played, WentOut
from engine.pad.match import Pad
from words.pad import OUTCOME_NAMES as OUTCOMES
from engine.rules import BeloteRules, BeziqueRules, Game
from ui.panel import Tap, button, form, part, refusal, select

_SIDES = (0, 1)
_CALLS = {Game.BELOTE: ("Belote", "Capot"), Game.BELA: ("Bela", "Štiglja")}


def editor(pad: Pad, refused: tuple[str, str], line: str = "") -> str:
    """The forms that write a new line or, given its id, correct one. `refused` is a form's name and the cause."""
    old = pad.lines[pad.index(line)].entry if line else None

    def one(name: str, fields: str, buttons: str = "") -> str:
        hidden = {"match": pad.id, "line": line, "form": f"{name}{line}"}
        inputs = "".join(f'<input type="hidden" name="{field}" value="{value}">' for field, value in hidden.items())
        cause = refused[1] if refused[0] == hidden["form"] else ""
        return form(f"pad-form {name}", part("pad-fields", fields, inputs), refusal(cause), part("pad-send", buttons))

    def folded(title: str, inside: str, shown: bool) -> str:
        summary = part("fold-title", title, tag="summary")
        return part(f"fold {title} {shown}", summary, inside, tag="details", attributes="open" * shown)

    def send(kind: str, label: str) -> str:
        return button(f"write {kind}", "Save the correction" if line else label, "button primary")

    rules = pad.rules
    if isinstance(rules, BeziqueRules):
        marks = one("marks", _marks(pad, rules, old))
        count = one("count", _count(pad, rules, old), send("counted", "End the deal"))
        if line:
            return part("pad-editor", count if isinstance(old, Counted) else marks)
        played_out = rules.last_trick > rules.stock_tricks and _took_last_trick(pad) is not None
        return part("pad-editor", marks, folded("Count the brisques and end the deal", count, played_out))
    passed = button("write passed", "Everyone passed") * (not rules.forced_call)
    forms = [one("played", _played(pad, rules, old), send("played", "Write it down") + passed)]
    if rules.match_end == "at_once":
        out = one("out", _went_out(pad, old), send("out", "End the match"))
        forms.append(folded("Reached the target in mid-deal", out, isinstance(old, WentOut)))
    if rules.eight_run == "wins":
        who = _choice(pad, "Who held it?", "side", old.side if isinstance(old, Belot) else None)
        forms.append(
            folded("Belot: eight of a suit", one("belot", who, send("belot", "End the match")), isinstance(old, Belot))
        )
    return part("pad-editor", *forms)


def entry_of(pad: Pad, tap: Tap) -> PadEntry:
    """The entry in a submitted form. Raises MalformedError, naming what is missing or is no number."""
    rules = pad.rules
    match tap.object.split(" ", 2):
        case ["played"]:
            return _read_played(tap, rules.trick_total)
        case ["passed"]:
            return Passed()
        case ["belot"]:
            return Belot(_side(tap, "side", "Tap the side that held all eight cards."))
        case ["out"]:
            return WentOut(_side(tap, "side", "Tap the side that reached the target."), _number(tap.get("counted")))
        case ["counted"] if isinstance(rules, BeziqueRules):
            brisques = _shares(tap, brisques_in_pack(rules), "Type one player's brisques. The other's follow.")
            return Counted(brisques, _side(tap, "side", "Tap the player who won the last trick."))
        case ["mark", "0" | "1" as side, name] if isinstance(rules, BeziqueRules):
            for what in mark_values(rules):
                if what == name:
                    return Marked(int(side), what)
    raise MalformedError("That cannot be written on this pad.")


def _read_played(tap: Tap, whole: int) -> Played:
    takers = _side(tap, "side", "Tap the side that chose trumps.")
    tricks = _shares(tap, whole, "Type one side's trick points. The other's follow.")
    sweeps = [side for side in _SIDES if tap.get(f"sweep{side}")]
    if len(sweeps) > 1:
        raise MalformedError("Only one side can win all eight tricks.")
    if sorted(tricks) == [0, whole] and bool(sweeps) == bool(tap.get("worthless")):
        raise MalformedError(
            "Did the side with no points win a trick? Tick either “All eight tricks” or the box below it."
        )
    declared = _number(tap.get("declared0") or "0"), _number(tap.get("declared1") or "0")
    return Played(takers, tricks, declared, (bool(tap.get("pair0")), bool(tap.get("pair1"))), next(iter(sweeps), None))


def _side(tap: Tap, name: str, missing: str) -> int:
    if tap.get(name) not in ("0", "1"):
        raise MalformedError(missing)
    return int(tap.get(name))


def _number(typed: str) -> int:
    if not (typed := typed.strip()):
        raise MalformedError("Type the points.")
    if not typed.isdecimal() or len(typed) > 6:
        raise MalformedError(f"{quoted(typed)} cannot be a count. Type a whole number, like 12.")
    return int(typed)


def _shares(tap: Tap, whole: int, missing: str) -> Totals:
    ours, theirs = (_number(typed) if (typed := tap.get(f"share{side}").strip()) else None for side in _SIDES)
    if ours is not None:
        return ours, whole - ours if theirs is None else theirs
    if theirs is None:
        raise MalformedError(missing)
    return whole - theirs, theirs


def _row(pad: Pad, label: str, control: Callable[[int, str], str]) -> str:
    """A label, and a control under each side's total. The control is given its side and its spoken name."""
    controls = (control(side, escape(f"{label}: {pad.side_name(side)}")) for side in _SIDES)
    return f'<div class="pad-row"><span>{label}</span>{"".join(controls)}</div>'


def _tick(kind: str, name: str, value: object, checked: bool, spoken: str, text: str, more: str = "") -> str:
    state = " checked" * checked
    field = f'<input type="{kind}" name="{name}" value="{value}" aria-label="{spoken}"{state} {more}>'
    return f'<label class="pad-tick">{field}<span>{text}</span></label>'


def _choice(pad: Pad, label: str, name: str, chosen: int | None) -> str:
    def control(side: int, spoken: str) -> str:
        return _tick("radio", name, side, side == chosen, spoken, escape(pad.side_name(side)))

    return _row(pad, label, control)


def _boxes(pad: Pad, label: str, whole: int, values: Totals | None) -> str:
    def control(side: int, spoken: str) -> str:
        return (
            f'<input name="share{side}" inputmode="numeric" value="{values[side] if values else ""}" '
            f'aria-label="{spoken}" placeholder="0–{whole}" data-total="{whole}" data-other="share{1 - side}">'
        )

    return _row(pad, label, control)


def _played(pad: Pad, rules: BeloteRules, old: PadEntry | None) -> str:
    was = old if isinstance(old, Played) else None
    totals = {str(total): str(total or "None") for total in declaration_totals(rules)}
    pair_word, sweep_word = _CALLS[rules.game]

    def declared(side: int, spoken: str) -> str:
        return select(f"declared{side}", totals, str(was.declarations[side] if was else 0), f'aria-label="{spoken}"')

    def pair(side: int, spoken: str) -> str:
        return _tick("checkbox", f"pair{side}", 1, bool(was and was.pair[side]), spoken, pair_word)

    def sweep(side: int, spoken: str) -> str:
        swept = bool(was and was.sweep == side)
        return _tick("checkbox", f"sweep{side}", 1, swept, spoken, sweep_word, f'data-fills="share{side}"')

    lopsided = bool(was and 0 in was.tricks)
    text = "Not all eight: the other side won a trick"
    worthless = _tick("checkbox", "worthless", 1, lopsided and bool(was and was.sweep is None), text, text)
    return (
        _choice(pad, "Chose trumps", "side", was.takers if was else None)
        + _boxes(pad, "Trick points", rules.trick_total, was.tricks if was else None)
        + _row(pad, "Declarations", declared) * rules.declarations
        + _row(pad, "The pair", pair)
        + _row(pad, "All eight tricks", sweep)
        + f"<div data-if-all{' hidden' * (not lopsided)}>{worthless}</div>"
    )


def _went_out(pad: Pad, old: PadEntry | None) -> str:
    was = old if isinstance(old, WentOut) else None
    box = f'<input name="counted" inputmode="numeric" value="{was.points if was else ""}">'
    label = "Its count in this deal"
    return _choice(pad, "Who got there?", "side", was.side if was else None) + (
        f'<label class="pad-row"><span>{label}</span>{box}</label>'
    )


def _marks(pad: Pad, rules: BeziqueRules, old: PadEntry | None) -> str:
    rows = []
    for what, points in mark_values(rules).items():
        # Two brisques can fall in one trick. Any other quick second tap is a slip.
        style = "button" + " repeats" * (what == "brisque" and not old)
        label = _last_trick(rules) if what == "last trick" else OUTCOMES[what]
        buttons = (
            button(
                f"write mark {side} {what}",
                f"+{points}",
                style,
                f"{label}, +{points}: {pad.side_name(side)}",
                old == Marked(side, what) if old else None,
            )
            for side in _SIDES
        )
        rows.append(f'<div class="pad-row"><span>{label}</span>{"".join(buttons)}</div>')
    return "".join(rows)


def _count(pad: Pad, rules: BeziqueRules, old: PadEntry | None) -> str:
    was = old if isinstance(old, Counted) else None
    return (
        '<p class="quiet">Count the aces and tens that one player has won. What you have marked is not added twice.</p>'
        + _boxes(pad, "Brisques", brisques_in_pack(rules), was.brisques if was else None)
        + _choice(pad, _last_trick(rules), "side", was.last_trick if was else _took_last_trick(pad))
    )


def _took_last_trick(pad: Pad) -> int | None:
    return next((mark.side for mark in pad.standing.marks if mark.what == "last trick"), None)


def _last_trick(rules: BeziqueRules) -> str:
    return OUTCOMES["last trick"] if rules.last_trick > rules.stock_tricks else f"Trick {rules.last_trick}"
