import csv
import io

import pytest

from activities.pad.export import csv_file
from engine.bezique.melds import MeldKind
from engine.pad.entries import Counted, Ended, Extra, Free, Marked, PadOutcome, Passed, Penalty, Played
from engine.pad.match import Pad, Written
from engine.rules import parse_rules
from words.pad import OUTCOME_NAMES
from words.render import speech
from words.voice import Voice


def pad_of(rules, *entries):
    lines = tuple(Written(str(number), entry) for number, entry in enumerate(entries))
    return Pad("match", parse_rules(rules), lines=lines)


def cells(pad, delimiter="\t"):
    return list(csv.reader(io.StringIO(csv_file(pad, Voice()).decode("utf-16")), delimiter=delimiter))


def test_the_csv_holds_the_match_and_its_names():
    pad = pad_of("bela target=100", Played(1, (62, 100), (0, 20))).named(['Đuro, "Ž"', "Vi"], ["Ana", "", "", ""], 1)
    assert csv_file(pad, Voice()).startswith(b"\xff\xfe" + '"Deal"\t'.encode("utf-16-le"))
    row = dict(zip(*cells(pad), strict=True))
    found = [row[key] for key in ("Dealer", "Takers", 'Total: Đuro, "Ž"', "Total: Vi", "Winner")]
    assert found == ["Ana", "Vi", "62", "120", "Vi"]


def test_a_bezique_file_has_the_usual_names_and_a_row_for_each_mark():
    pad = pad_of("bezique", Marked(1, MeldKind.ROYAL_MARRIAGE), Counted((9, 7), 0), Passed())
    assert [",".join(row) for row in cells(pad)] == [
        "Deal,Dealer,Line,Brisques: You,Brisques: Opponent,Score: You,Score: Opponent,Total: You,Total: Opponent,"
        "Held,Winner,Note",
        "1,You,Royal marriage,,,0,40,0,40,0,,",
        "1,You,End of the deal,9,7,100,70,100,110,0,,",
        "2,Opponent,Not counted,,,0,0,100,110,0,,That line belongs to another game.",
    ]


def test_penalties_free_lines_and_the_ending_have_rows():
    pad = pad_of("bela", Penalty(0, False, 200), Penalty(1, True), Free((-20, 324), "Kontra, čak", True), Ended())
    headings, *rows = cells(pad)
    columns = "Deal", "Line", "Declarations: They", "Score: We", "Score: They", "Winner"
    assert [[row[headings.index(column)] for column in columns] for row in rows] == [
        ["1", "Illegal card", "200", "0", "362", ""],
        ["2", "Misdeal", "0", "162", "0", ""],
        ["2", "Free line", "", "-20", "324", ""],
        ["3", "Match ended", "", "0", "0", "They"],
    ]
    assert rows[2][-1] == "Kontra, čak"


def test_every_outcome_has_a_label_of_its_own():
    outcomes = [*PadOutcome, *Extra, *MeldKind]
    assert len({speech(OUTCOME_NAMES[outcome]) for outcome in outcomes}) == len(outcomes)


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "a;=1+1", 'a;"=1', 'a",=1', "＝1"])
@pytest.mark.parametrize("delimiter", "\t,;")
def test_no_name_or_note_becomes_a_formula(name, delimiter):
    pad = pad_of("bela target=100", Free((0, 0), name), Played(0, (162, 0), sweep=0))
    pad = pad.named([name] * 2, [name] * 4, 0)
    assert not [cell for row in cells(pad, delimiter) for cell in row if cell.lstrip().startswith(tuple("=+-@＝"))]
