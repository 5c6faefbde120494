from random import Random

from coach.solver import warmup
from engine.cards import Suit
from engine.rules import rules_for
from progress.learner import Learner
from puzzles.catalogue import THEMES, generate
from puzzles.puzzle import Puzzle, parse_puzzle
from puzzles.text import parse_exercise
from support.pages import actions, open_page, scene, send

DRAW_FIRST = "ending C/9C QD KH/JS QC 7S/TD TS 9S/QH 8C TH"


def test_until_the_solver_is_ready_house_rules_get_a_preset_and_are_told(monkeypatch):
    monkeypatch.setattr(warmup, "ready", lambda: False)
    monkeypatch.setattr(warmup, "warm_up", lambda: None)
    learner = Learner()
    learner.set_setting("rules.bela", "bela partner_exempt=true")
    app = open_page("practice", learner, game="bela", theme="which-card")
    assert "basic rules" in scene(app)["prompt"]


def test_an_ending_is_one_attempt_however_many_cards_and_tries_it_takes():
    learner, ending = Learner(), parse_exercise(rules_for("belote"), DRAW_FIRST)
    query = {"game": "belote", "puzzle": Puzzle("ending", 2, ending).code}
    app = send(open_page("practice", learner, **query), "QD")
    assert not learner.mastery()
    assert "Not quite" in scene(send(app, "9C"))["message"]["html"] and "again" in actions(app)
    app = send(open_page("practice", learner, **query), "again")
    for card in ending.key.cards:
        send(app, str(card))
    assert "That is it" in scene(app)["message"]["html"]
    (mistake,) = learner.mistakes("belote", 5)
    assert (mistake.kind, mistake.answer, parse_puzzle(mistake.puzzle).exercise) == ("strategy", "QD 9C", ending)


def test_a_call_is_answered_with_a_button():
    puzzle = generate(THEMES["take-or-pass"], rules_for("bela"), 1, Random(0))
    app = open_page("practice", game="bela", puzzle=puzzle.code)
    assert sum("<img" in button["label"] for button in scene(app)["buttons"]) == len(Suit)
    wrong = next(choice for choice in puzzle.exercise.ask.options if choice != puzzle.exercise.key.choice)
    assert "worse off" in scene(send(app, f"choose:{wrong}"))["message"]["html"]
    assert "make the contract" in scene(send(app, f"choose:{puzzle.exercise.key.choice}"))["message"]["html"]
