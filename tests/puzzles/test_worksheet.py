import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from atout import referee
from atout.cli import main
from support.languages import english_in, texts_in_html


def output(capsys, line):
    assert main(["puzzles", *line.split()]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("kind", ["winner", "legal", "meld"])
@pytest.mark.parametrize("game", ["bezique", "belote", "bela"])
@pytest.mark.parametrize("preset", ["basic", "club"])
def test_the_referee_agrees_with_every_line(capsys, game, kind, preset):
    lines = output(capsys, f"--game {game} --kind {kind} --count 15 --preset {preset} --format jsonl").splitlines()
    assert len(set(lines)) == 15
    for case in map(json.loads, lines):
        expect, _ = case.pop("expect"), case.pop("source")
        answer = json.loads(json.dumps(referee.answer(json.dumps(case).encode())))
        assert expect
        assert {field: answer.get(field) for field in expect} == expect
        assert "why" not in expect


def test_an_answer_names_its_card_once_and_its_points_as_points(capsys):
    page = output(capsys, "--game bela --kind winner --count 14")
    openings = re.findall("<li><b>(.*?)</b>", page.split('<section class="answers">')[1])
    assert openings and all(re.fullmatch(r"\d+ points\.", opening) for opening in openings)


def test_house_rules_are_written_into_each_line(capsys):
    line = output(capsys, "--game belote --kind legal --count 1 --option overtrump=true --format jsonl")
    assert json.loads(line)["options"] == {"overtrump": True}


@pytest.mark.parametrize("kind", ["winner", "legal", "meld", "count", "compare", "cards"])
def test_a_worksheet_has_its_questions_then_its_answers_and_needs_nothing_else(capsys, kind):
    page = output(capsys, f"--game bela --kind {kind} --count 12 --deck hungarian")
    questions, answers = page.split('<section class="answers">')
    assert questions.count("<li>") == answers.count("<li>") == 12
    assert set(re.findall(r'(?:src="|href="|url\()(.{5})', page)) == {"data:"}
    head, body = page.split("<body>")
    shown = set(re.findall(r'data-picture="([^"]+)"', body))
    assert shown and sorted(shown) == sorted(re.findall(r'data-picture="([^"]+)"', head))
    assert not re.search(r"\[[789TJQKA][SHDC]\]|\*\*|\{|\b(Tap|Select) ", body)


def test_a_worksheet_names_its_kind_its_number_and_its_rules(capsys):
    page = output(capsys, "--game belote --kind meld --count 1 --seed 7 --option overtrump=true")
    assert "<title>Belote: declarations and the pair</title>" in page
    assert re.search(r"Atout, sheet 7\. Basic rules\. \w", page)


def test_a_worksheet_is_made_without_streamlit():
    script = "import sys; from atout.cli import main; main(sys.argv[1:]); sys.exit('streamlit' in sys.modules)"
    command = [sys.executable, "-c", script, "puzzles", "--game", "bela", "--kind", "legal"]
    made = subprocess.run(command, capture_output=True, check=True, timeout=60, cwd=Path(__file__).parents[2])
    assert b"Circle" in made.stdout


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--game bela --kind count --format jsonl", "Use html"),
        ("--game belote --kind cards", "no puzzles of the kind cards"),
        ("--game bela --kind legal --option tie=never", "The option tie must be"),
        ("--game bezique --kind winner --level 1 --count 2000", "Ask for fewer"),
    ],
)
def test_what_cannot_be_made_is_refused_with_the_cause(capsys, line, cause):
    assert main(["puzzles", *line.split()]) == 2
    printed = capsys.readouterr()
    assert cause in printed.err
    assert not printed.out


@pytest.mark.parametrize(("language", "word"), [("fr", "Atout"), ("hr", "Adut")])
def test_a_worksheet_is_written_in_the_language_asked_for(capsys, language, word):
    line = "--game bela --kind winner --count 3 --seed 1"
    sheet = output(capsys, f"{line} --lang {language}")
    assert word in sheet and not english_in(" ".join(texts_in_html(sheet)), language)
    assert english_in(" ".join(texts_in_html(output(capsys, line))), language)
