from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from engine.cards import MalformedError
from engine.record import MAX_LENGTH, read_record

RECORDS = [path.read_text("utf-8") for path in sorted((Path(__file__).parent / "golden").glob("*-record-v1.txt"))]
BELA = RECORDS[0]


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record.split()[3])
def test_a_record_survives_windows_and_messengers(record):
    mangled = "\ufeff\n" + record.replace("\n", " \r\n\r\n  ").replace("'", "’").replace(" ", "\xa0")
    assert read_record(mangled) == read_record(record)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a game record"),
        ("hello", "not a game record"),
        (BELA.replace("atout 1", "atout 2"), "reads version 1"),
        (BELA[:400], "cut off"),
        (BELA + BELA, "one record at a time"),
        (BELA.replace("rules bela", "rules poker"), "Line 2 .* Unknown game"),
        (BELA.replace("\ndeal ", "\ndeal 9", 1), "dealer must be a seat"),
        (BELA.replace("rest ", "rest 7S ", 1), "33 cards"),
        (BELA.replace("moves ", "moves 7S ", 1), "Trump must be chosen first"),
        (BELA.replace("moves ", "moves dance ", 1), "Unknown action"),
        ("x" * (MAX_LENGTH + 1), "too long"),
    ],
    ids=range(11),
)
def test_a_bad_record_names_its_fault(text, cause):
    with pytest.raises(MalformedError, match=cause):
        read_record(text)


def test_no_mutation_raises_anything_else():
    rng, opened = Random(0), 0
    for _ in range(200):
        parts = rng.choice(RECORDS).replace("\n", " \n ").split(" ")
        at, other = rng.randrange(len(parts)), rng.randrange(len(parts))
        parts[at] = rng.choice(["", parts[other], parts[at] + "!", parts[at][:-1], "end\n", "\n", "meld:", "²"])
        with suppress(MalformedError):
            opened += bool(read_record(" ".join(parts)))
    assert 0 < opened < 100
