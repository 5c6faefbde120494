import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from atout import referee

CASES = Path(__file__).parent.parent / "cases"
WINNER = {"ask": "winner", "game": "bela", "trump": "H", "trick": "8S 7H"}
LEGAL = {"ask": "legal", "game": "bela", "trump": "H", "trick": "8S", "hand": "7S KS AS"}


def ask(question):
    return json.loads(json.dumps(referee.answer(json.dumps(question).encode())))


def comparable(key, value):
    if key == "melds":
        return {(meld["points"], *sorted(card[:2] for card in meld["cards"])) for meld in value}
    return set(value) if key == "legal" else value


def cases(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("name", ["worked", "other-engines", "scoring", "house-rules", "outside"])
@pytest.mark.slow
def test_the_referee_agrees_with_the_cases(name):
    for case in cases(name):
        expect, _ = case.pop("expect"), case.pop("source")
        answer = ask(case)
        assert {key: comparable(key, answer[key]) for key in expect} == {
            key: comparable(key, value) for key, value in expect.items()
        }, case


def test_the_referee_reads_cards_as_people_type_them():
    for case in cases("typed"):
        expect, _ = case.pop("expect"), case.pop("source")
        answer = ask(case)
        assert answer.get("legal") == expect.get("legal"), case
        assert "legal" in answer or "is ambiguous" in answer["error"], case


@pytest.mark.parametrize(("game", "trump"), [("Bela", "Herc"), ("bézique", "cœur"), (" BELOTE ", "♥️")])
def test_the_game_and_the_trump_are_typed_too(game, trump):
    assert ask(WINNER | {"game": game, "trump": trump, "trick": "as de pique, sept d'atout"})["winner"] == 1


def test_a_refusal_has_its_rule_and_reason():
    assert ask(LEGAL)["refused"] == {
        "7S": {
            "rule": "beat-plain",
            "why": "You must beat the eight of spades if you can do it in spades: "
            "play the king of spades or the ace of spades.",
        }
    }


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (WINNER | {"trick": "8S ZZ"}, "ZZ"),
        (WINNER | {"trick": "8S 8S"}, "8S appears too often"),
        (WINNER | {"game": "bezique", "trick": "8S 8S 8S"}, "8S appears too often"),
        (WINNER | {"trick": "8S'"}, "only Bezique has twins"),
        (WINNER | {"trick": "7S 8S 9S TS JS"}, "Too many cards"),
        (WINNER | {"trick": ""}, "empty"),
        (WINNER | {"trick": 7}, "“trick” is wrong"),
        (WINNER | {"trump": "X"}, "Unknown suit"),
        (WINNER | {"game": "poker"}, "poker"),
        (WINNER | {"preset": "pro"}, "pro"),
        (WINNER | {"ask": "dance"}, "dance"),
        (WINNER | {"colour": "red"}, "Unknown field “colour”"),
        (WINNER | {"options": {"speed": 1}}, "speed"),
        (WINNER | {"options": {"undertrump": False}}, "undertrump is fixed"),
        (WINNER | {"options": {"overtrump": 1}}, "true or false"),
        (WINNER | {"options": {"target": 0}}, "from 1 to 10000"),
        (LEGAL | {"hand": "8S"}, "too often"),
        (LEGAL | {"game": "bezique"}, "stock is missing"),
        ({"ask": "legal", "game": "bela", "trump": "H"}, "“hand” is missing"),
        ({"ask": "melds", "game": "bela", "trump": "H", "hand": "KH"}, "for bezique"),
        ({"ask": "melds", "game": "bezique", "trump": "H", "hand": "KH", "scored": ["KS 7D"]}, "could not have scored"),
        ({"ask": "declarations", "game": "bela", "trump": "H", "hands": ["KH"] * 4}, "must have 8 cards"),
        ({"ask": "score", "game": "bela", "trump": "H", "taker": 0, "plays": "KH"}, "all 32"),
        ([], "JSON object"),
    ],
)
def test_an_error_names_its_cause(question, cause):
    assert cause in ask(question)["error"]


def test_a_forbidden_play_is_named():
    plays = "KC AC QC 9H 8C TC 7C 8H AH KS JH JC 9D KD 7H 8D JS 7S 8S 9S QS 7D TH JD QH 9C TS AD KH QD AS TD"
    answer = ask({"ask": "score", "game": "bela", "trump": "H", "taker": 0, "plays": plays})
    assert "seat 3 may not play 9H in trick 1" in answer["error"]


def test_bad_lines_do_not_stop_the_rest():
    good = json.dumps(WINNER).encode()
    lines = [b"\xef\xbb\xbf" + good, b"", b"{", b"\xff", b" " * 200_000 + b"x", b"[" * 50_000, good]
    answers = io.StringIO()
    assert referee.run(io.BytesIO(b"\r\n".join(lines)), answers) == 1
    replies = [json.loads(line) for line in answers.getvalue().splitlines()]
    assert ["error" in reply for reply in replies] == [False, True, True, True, True, False]
    assert "64 KiB" in replies[3]["error"]


def test_the_command_answers_at_once_and_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "atout", "ask"]
    with subprocess.Popen(command, stdin=-1, stdout=-1, stderr=-1, text=True) as process:
        print(json.dumps(WINNER), file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["winner"] == 1
        _, imports = process.communicate()
    assert process.returncode == 0
    assert "pydantic" in imports and "streamlit" not in imports and "numba" not in imports
