import textwrap
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from engine.cards import MalformedError
from engine.record import MAX_LENGTH, read_record, write_record

RECORDS = [path.read_text("utf-8") for path in sorted((Path(__file__).parent / "golden").glob("*-record-v1.txt"))]
BELA = RECORDS[0]


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record.split()[3])
def test_a_record_survives_windows_and_messengers(record):
    mangled = "\ufeff\n" + record.replace("\n", " \r\n\r\n  ").replace("'", "’").replace(" ", "\xa0")
    assert read_record(mangled) == read_record(record)


GREETING = "Hi Ana,\nAtout rules! In the end I lost 1 deal. My hand as it was, from Atout 1 hour ago:\n\n"
SIGNATURE = "\n\nSee you at the week's end\n-- \nSent from Atout\nend"


def wrapped(text, width=68):
    return "\n".join(textwrap.fill(line, width, break_long_words=False) for line in text.splitlines())


def folded(text, width=68):
    return "\n".join(line[at : at + width] for line in text.splitlines() for at in range(0, len(line), width))


def one_line(text):
    return " ".join(text.split())


def replied(text):
    return textwrap.indent(text, "> ")


MANGLINGS = {
    "wrapped": wrapped,
    "broken at each hyphen": lambda text: text.replace("-", "-\n").replace("+", "+\n"),
    "broken within words": folded,
    "quoted": replied,
    "quoted twice and wrapped": lambda text: replied(wrapped(replied(text), 40)),
    "one line": one_line,
    "quoted on one line": lambda text: one_line(replied(text.replace("-", "-\n"))),
    "reflowed": lambda text: wrapped(one_line(text)),
    "upper": str.upper,
    "lower": str.lower,
    "title": str.title,
    "curly": lambda text: f"“{text.strip()}”.".replace("'", "‘").replace("-", "‑").replace(" ", "\u202f"),
    "fenced": lambda text: f"```text\n{text}```",
    "fenced tightly": lambda text: f"```{text.strip()}```",
    "in a letter": lambda text: GREETING + text + SIGNATURE,
    "in a letter on one line": lambda text: one_line(GREETING + text + SIGNATURE),
    "in a sentence": lambda text: f"Look (atout{one_line(text).removeprefix('atout')}). Odd, no?",
    "everything": lambda text: replied(wrapped(one_line(GREETING + text + SIGNATURE).upper())),
}


@pytest.mark.parametrize("how", MANGLINGS)
def test_a_record_survives_mail_and_chat(how):
    for record in RECORDS:
        assert write_record(read_record(MANGLINGS[how](record))) == record


@pytest.mark.parametrize("how", MANGLINGS)
def test_a_cut_off_or_doubled_record_is_refused_however_it_came(how):
    words = BELA.split(" ")
    for size in range(3, len(words), 23):
        with pytest.raises(MalformedError, match="cut off"):
            read_record(MANGLINGS[how](" ".join(words[:size]) + "\n"))
    for doubled in (BELA + BELA, BELA[:400] + "\n" + BELA, BELA + BELA[BELA.index("deal") :]):
        with pytest.raises(MalformedError, match="one record at a time"):
            read_record(MANGLINGS[how](doubled))


@pytest.mark.parametrize("signature", ["End of message", "end of message", "The end", "Bye\nend"])
def test_a_signature_does_not_end_a_cut_off_record(signature):
    with pytest.raises(MalformedError):
        read_record(BELA.removesuffix("end\n") + signature)


def test_a_fault_is_placed_in_the_text_as_it_was_pasted():
    faulty = BELA.replace("hand ", "hand zz ", 1)
    with pytest.raises(MalformedError, match="Line 7 of the record: Unknown card “zz”"):
        read_record(replied(GREETING + faulty))
    with pytest.raises(MalformedError, match=f"Line 1 of the record, word {faulty.split().index('zz') + 1}: Unknown"):
        read_record(one_line(faulty))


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
