"""The pad as HTML. Names are escaped here, and never pass through card text."""

from base64 import b64encode
from html import escape

from engine.pad.book import EARLIER_MATCHES, PadBook
from engine.pad.entries import Counted, Marked, PadEntry, PadRow, Played
from activities.pad.export import csv_file
from engine.pad.match import MAX_NAME, Pad
from words.pad import OUTCOME_NAMES as OUTCOMES
from engine.rules import BeziqueRules
from ui.page import rules_name
from ui.panel import button, form, part, refusal, select
from ui.text import sheet_html
from words.voice import Deck


def totals(pad: Pad, told: str, can_undo: bool) -> str:
    now = pad.standing
    sides = "".join(
        f'<p class="pad-total{" won" * (now.winner == side)}">{_name(pad.side_name(side))}<b>{now.totals[side]}</b></p>'
        for side in (0, 1)
    )
    if now.winner is None:
        status = f"Deal {now.deals + 1} · Dealer: {_name(pad.player_name(pad.dealer))}"
    else:
        status = f"<b>{_result(pad, now.winner)}</b>"
    aside = f"Target {pad.rules.target}" + f"<b>{now.held} held</b>" * bool(now.held)
    undo = (
        button("undo", f"<small>{escape(told)}</small> Undo", "pad-undo", f"Undo: {told}")
        if can_undo
        else f"<small>{escape(told)}</small>"
    )
    return form(
        "pad-top",
        part("pad-row", f"<p>{aside}</p>{sides}", attributes='aria-live="polite" aria-atomic="true" data-shared'),
        part("pad-status", f"<p>{status}</p>{undo}", attributes='aria-live="polite"'),
    )


def victory(pad: Pad, winner: int) -> str:
    score = f"{pad.standing.totals[winner]} to {pad.standing.totals[1 - winner]}"
    heading = f"<h2>{_result(pad, winner)}</h2>"
    text = f"<p>{score}. Any line can still be corrected.</p>"
    return form("pad-victory", heading, text, button("new", "Begin a new match", "button primary"))


def lines(pad: Pad, deck: Deck, editing: str, editor: str) -> str:
    """Newest first. The line whose id is `editing` holds `editor`."""
    shown = []
    for index, (line, row) in enumerate(zip(pad.lines, pad.rows, strict=True)):
        if line.id == editing:
            inside = [
                part(
                    "pad-correction",
                    form("pad-cancel", "<h3>Correct this line</h3>", button("cancel", "Cancel")),
                    editor,
                )
            ]
        else:
            actions = button(f"edit {line.id}", "Correct") + button(f"remove {line.id}", "Remove")
            inside = [part("pad-working", _working(pad, line.entry, row, deck)), form("actions", actions)]
        unfolded = line.id == editing or (index == len(pad.lines) - 1 and not isinstance(line.entry, Marked))
        summary = part("pad-row", _summary(pad, line.entry, row), tag="summary")
        shown.append(
            part(f"pad-line {line.id} {unfolded}", summary, *inside, tag="details", attributes="open" * unfolded)
        )
    hint = "Newest first. Tap a line to check, correct or remove it." if shown else _first_words(pad)
    return part(
        "pad-lines", part("pad-hint", f'<h2>The match so far</h2><p class="quiet">{hint}</p>'), *reversed(shown)
    )


def extras(book: PadBook, refused: str) -> str:
    """Names, the download, a new match and the earlier ones."""
    pad, folds = book.pad, []
    names = form(
        "pad-names", part("pad-fields", _name_fields(pad)), refusal(refused), part("pad-send", button("names", "Save"))
    )
    folds.append(_fold("Names and dealer", names))
    if pad.lines:
        text = f"<p>This match is kept under “Earlier matches”, which holds the last {EARLIER_MATCHES}.</p>"
        folds.append(_fold("New match", form("pad-new", text, button("new", "Begin a new match")), pad.id))
    if book.earlier:
        folds.append(_fold("Earlier matches", form("pad-earlier", *map(_earlier, book.earlier))))
    if pad.lines:
        data = f"data:text/csv;charset=utf-8;base64,{b64encode(csv_file(pad)).decode()}"
        link = f'<a class="button" download="{pad.rules.game}-score.csv" href="{data}">Download as CSV</a>'
        folds.append(part("pad-download", link))
    return part("pad-extras", *folds)


def _fold(title: str, inside: str, key: str = "") -> str:
    return part(f"fold {title} {key}", part("fold-title", title, tag="summary"), inside, tag="details")


def _name(name: str) -> str:
    return f"<bdi>{escape(name)}</bdi>"


def _result(pad: Pad, winner: int) -> str:
    name = pad.side_name(winner)
    return f"{name} win the match" if name in ("We", "They", "You") else f"Match winner: {_name(name)}"


def _first_words(pad: Pad) -> str:
    if isinstance(pad.rules, BeziqueRules):
        return "Nothing yet. Tap each meld as it is made. Mark aces and tens, the brisques, as they fall or at the end."
    return "Nothing yet. After each deal, count one side's tricks, with the last trick. The pad does the rest."


def _summary(pad: Pad, entry: PadEntry, row: PadRow) -> str:
    label = f"{OUTCOMES[row.outcome]}<small>Deal {row.before.deals + 1}</small>"
    cells = []
    for side in (0, 1):
        takers = "<i>takers</i> " * (isinstance(entry, Played) and entry.takers == side)
        points = row.points[side] or ("0" if isinstance(entry, Played) and row.outcome != "void" else "–")
        spoken = f'<span class="unseen">{escape(pad.side_name(side))}:</span>'
        cells.append(f"<span>{spoken}<b>{takers}{points}</b><small>total {row.after.totals[side]}</small></span>")
    return f'<span class="{"void" * (row.outcome == "void")}">{label}</span>{"".join(cells)}'


def _working(pad: Pad, entry: PadEntry, row: PadRow, deck: Deck) -> str:
    names = pad.side_name(0), pad.side_name(1)
    html = sheet_html(row.lines, names, deck) if row.lines else ""
    if isinstance(entry, Counted):
        counts = ", ".join(f"{_name(name)} {count}" for name, count in zip(names, entry.brisques, strict=True))
        html += f"<p>Brisques: {counts}. Last trick: {_name(names[entry.last_trick])}.</p>"
        html += "<p>This line adds only what was not marked before.</p>"
    return html + f'<p class="note{" bad" * (row.outcome == "void")}">{escape(row.note)}</p>' * bool(row.note)


def _name_fields(pad: Pad) -> str:
    def field(name: str, label: str, value: str, usual: str = "") -> str:
        box = f'<input name="{name}" value="{escape(value)}" placeholder="{usual}" maxlength="{MAX_NAME}">'
        return f"<label><span>{label}</span>{box}</label>"

    seats = range(pad.rules.players)
    if isinstance(pad.rules, BeziqueRules):
        fields = [field(f"side{seat}", pad.place(seat), pad.sides[seat]) for seat in seats]
    else:
        fields = [
            field("side0", "Your side", pad.sides[0], "We"),
            field("side1", "The other side", pad.sides[1], "They"),
        ]
        fields += [field(f"player{seat}", pad.place(seat), pad.players[seat]) for seat in seats]
    dealer = select("dealer", {str(seat): pad.place(seat) for seat in seats}, str(pad.dealer))
    return "".join(fields) + f"<label><span>Who deals now?</span>{dealer}</label>"


def _earlier(pad: Pad) -> str:
    score = ", ".join(f"{_name(pad.side_name(side))} <b>{pad.standing.totals[side]}</b>" for side in (0, 1))
    state = "unfinished" if pad.standing.winner is None else "finished"
    reopen = button(f"reopen {pad.id}", "Open")
    return f"<p><span>{score}<small>{rules_name(pad.rules)}, {state}</small></span>{reopen}</p>"
