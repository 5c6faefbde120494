"""Stored puzzles and links keep their meaning for ever, and damaged ones are refused with the cause."""

import base64
import json
import zlib
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from engine.cards import MalformedError
from engine.rules import parse_rules
from puzzles.puzzle import decode_puzzle, parse_puzzle
from puzzles.text import parse_exercise
from support.exercise_words import messages_of
from words.render import speech

SAVED = [json.loads(line) for line in Path(__file__).with_name("saved-v1.jsonl").read_text().splitlines()]


def test_saved_texts_and_links_keep_their_cards_and_answers():
    for saved in SAVED:
        puzzle = decode_puzzle(saved["code"])
        assert puzzle == parse_puzzle(saved["text"])
        assert (str(puzzle), str(puzzle.exercise.key)) == (saved["text"], saved["key"])


def test_a_link_cut_off_or_mistyped_anywhere_is_refused():
    code = SAVED[3]["code"]
    for place in range(len(code) - 1):
        for damaged in (code[:place], code[:place] + ("A" if code[place] != "A" else "B") + code[place + 1 :]):
            with pytest.raises(MalformedError, match="cut off or has been changed"):
                decode_puzzle(damaged)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("A" * 100_000, "too long"),
        (base64.urlsafe_b64encode(zlib.compress(b"1" * 500_000)).decode(), "cut off"),
        (base64.urlsafe_b64encode(zlib.compress(b"2|bela|x|1|y")).decode(), "newer version"),
        (base64.urlsafe_b64encode(zlib.compress(b"\xff")).decode(), "cut off"),
        ("é♥", "cut off"),
    ],
    ids=["long", "packed", "newer", "bytes", "letters"],
)
def test_bad_links(code, cause):
    with pytest.raises(MalformedError, match=cause):
        decode_puzzle(code)


@pytest.mark.parametrize(
    ("rules", "text", "cause"),
    [
        ("bela", "riddle H/AS", "Unknown exercise"),
        ("bela", "winner H/AS AS", "appears too often"),
        ("bela", "winner H/AS KS/leader 4", "from 0 to 3"),
        ("bela", "winner H/AS KS/more", "a field too many"),
        ("bela", "legal H/AS", "ends before its hand"),
        ("bela", "legal H/AS/KS/stock", "for Bezique"),
        ("bezique", "declare H/7S 8S 9S", "for Belote and bela"),
        ("bezique", "meld H/KS QS/scored KS QS, KS QS", "could not have scored"),
        ("bela", "bid JH 9H 7S AD KC 8C/4", "do not allow 4 passes"),
        ("belote", "bid JH 9H 7S AD KC/4", "Belote has a turn-up"),
        ("bela", "bid JH 9H 7S AD KC 8C/0/turn-up 8H", "bela has no turn-up"),
        ("bezique", "total H/AS 7C TD", "whole tricks"),
        ("bezique", "meld-points H/KS QS/turn-up KD", "must be a trump"),
        ("bela", "compare belote/foul H/AS", "“foul” cannot be compared. These can: winner, legal,"),
        ("bela", "find QS/JS KS", "QS is not among"),
        ("bela", "score H/we/90/declared we/7S 8S", "hold a run or a four"),
        ("bela", "score H/us/90", "takers must be we or they"),
        ("bela", "score H/we/163", "from 0 to 162"),
        ("bela", "score H/we/100/sweep we", "all 162"),
        ("bela", "beat S/AD/7D", "a legal card that beats it"),
    ],
)
def test_bad_exercises(rules, text, cause):
    with pytest.raises(MalformedError, match=cause):
        parse_exercise(parse_rules(rules), text)


def test_an_edited_puzzle_is_refused_or_works():
    rng, worked = Random(1), 0
    words = sorted({word for saved in SAVED for word in saved["text"].replace("/", " ").replace("|", " ").split()})
    for _ in range(1500):
        *head, text = rng.choice(SAVED)["text"].split("|")
        parts = text.replace("/", " / ").split()
        at = rng.randrange(len(parts))
        parts[at : at + rng.randrange(3)] = rng.choices([*words, "/", "0", "8"], k=rng.randrange(2))
        head[1] = rng.choice([head[1], head[1], "bela", "belote", "bezique club"])
        with suppress(MalformedError):
            one = parse_puzzle("|".join([*head, " ".join(parts)])).exercise
            worked += one.grade(one.key).right
            assert not any(one.grade(slip).right for _, slip in one.traps())
            assert all(map(speech, messages_of(one)))
    assert worked > 100
