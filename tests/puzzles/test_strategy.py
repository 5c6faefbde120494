from random import Random

import pytest

from coach.review.judging import figures_for
from coach.solver import warmup
from coach.solver.exact import solve
from engine.actions import Play
from engine.cards import MalformedError, Suit, cards
from engine.rules import OPTIONS, PRESETS, Game, parse_rules, rules_for
from progress.learner import Learner
from puzzles.catalogue import THEMES, generate, looks, themes_for
from puzzles.exercise import Answer
from puzzles.puzzle import Puzzle, decode_puzzle, parse_puzzle
from puzzles.strategy.bank import bank_of
from puzzles.strategy.decisions import is_clear, is_reasoned
from puzzles.strategy.endings import MOST_CARDS, Ending
from puzzles.strategy.suits import disguised
from puzzles.text import parse_exercise
from puzzles.theme import LEVELS, PuzzleKind
from support.pages import actions, open_page, scene, send

TABLES = [f"{game} {preset}" for game in Game for preset in PRESETS]
DRAW_FIRST = "ending C/9C QD KH/JS QC 7S/TD TS 9S/QH 8C TH"


@pytest.fixture
def compiling(monkeypatch):
    monkeypatch.setattr(warmup, "ready", lambda: False)
    monkeypatch.setattr(warmup, "warm_up", lambda: None)
    monkeypatch.setattr("puzzles.strategy.decisions._searched", lambda view: pytest.fail("It waited for the solver."))


@pytest.mark.parametrize("table", TABLES)
def test_every_theme_is_served_without_the_solver_and_its_link_keeps_it(compiling, table):
    rules = parse_rules(f"{table} target=100")
    for theme in themes_for(rules, kind=PuzzleKind.STRATEGY):
        for level in LEVELS:
            puzzle = generate(theme, rules, level, Random(level))
            again = decode_puzzle(puzzle.code)
            assert again == puzzle and puzzle.exercise.rules == rules
            assert again.exercise.grade(puzzle.exercise.key).right
            assert not isinstance(again.exercise, Ending) or again.exercise.is_sharp


@pytest.mark.parametrize("game", Game)
def test_every_banked_position_is_legal_and_its_answer_clear(compiling, game):
    bank = bank_of(game)
    for entry in bank.entries:
        for shelf in entry.figures:
            one = parse_exercise(parse_rules(bank.rules[shelf]), entry.text)
            if isinstance(one, Ending):
                assert one.leads == solve(one.rules, one.trump, one.hands), entry.text
                continue
            assert is_clear(one.figures) and is_reasoned(one.view, one.figures), entry.text
            assert "No simple rule" not in one.explanation.text


@pytest.mark.parametrize("game", Game)
def test_a_fresh_search_of_renamed_suits_agrees_with_the_bank(game):
    warmup.load()
    bank, rng = bank_of(game), Random(0)
    for entry in rng.sample([entry for entry in bank.entries if not entry.text.startswith("ending")], 5):
        rules = parse_rules(bank.rules[max(entry.figures)])
        one = parse_exercise(rules, disguised(rules, entry.text, rng))
        assert one.figures.is_near(figures_for(one.view, seed=99, budget=0.4).best.action), entry.text


def test_a_set_does_not_repeat_a_position_in_other_suits():
    rules, rng = rules_for("bela"), Random(0)
    one = generate(THEMES["which-card"], rules, 1, rng).exercise
    renamed = parse_exercise(rules, str(one).translate(str.maketrans("SHDC", "HDCS")))
    assert renamed.picture.trump != one.picture.trump and looks(renamed) == looks(one)


def test_house_rules_are_searched_anew():
    warmup.load()
    rules = parse_rules("bela partner_exempt=true tie=held")
    one = generate(THEMES["which-card"], rules, 1, Random(0)).exercise
    assert one.rules == rules and one.needs_solver and is_clear(one.figures)


def test_until_the_solver_is_ready_house_rules_get_a_preset_and_are_told(compiling):
    learner = Learner()
    learner.set_setting("rules.bela", "bela partner_exempt=true")
    app = open_page("practice", learner, game="bela", theme="which-card")
    assert "basic rules" in scene(app)["prompt"]


def test_a_wrong_card_is_told_why_without_the_answer():
    one = generate(THEMES["which-card"], rules_for("belote"), 1, Random(2)).exercise
    for card in one.view.hand:
        verdict = one.grade(Answer((card,)))
        assert verdict.right == (card in one.view.position.legal and one.figures.is_near(Play(card)))
        if not verdict.right and card in one.view.position.legal:
            assert "worse off" in verdict.consequence and f"[{one.key.cards[0]}]" not in verdict.consequence


@pytest.mark.parametrize("game", Game)
def test_endings_agree_with_the_solver_under_any_options(game):
    rng = Random(game)
    for _ in range(25):
        rules = rules_for(game, "basic", {name: rng.choice(values) for name, values in OPTIONS[game].items()})
        size = rng.randint(2, MOST_CARDS[rules.players])
        pack = rng.sample(rules.pack, size * rules.players)
        ending = Ending(rules, Suit.HEARTS, tuple(tuple(pack[at : at + size]) for at in range(0, len(pack), size)))
        assert ending.leads == solve(rules, Suit.HEARTS, ending.hands)
        assert ending.taken(ending.solution) == ending.goal and ending.accepts(ending.key)


def test_the_defence_punishes_a_wrong_lead():
    ending = parse_exercise(rules_for("belote"), DRAW_FIRST)
    verdict = ending.grade(Answer(cards("QD 9C")))
    assert (
        not verdict.right and f"not {ending.goal}. It slipped away in the first trick, with [QD]" in verdict.consequence
    )
    assert not ending.accepts(Answer(cards("9C")))
    assert "It draws [QC] and [8C]" in ending.explanation.text


def test_an_ending_is_one_attempt_however_many_cards_and_tries_it_takes():
    learner, ending = Learner(), parse_exercise(rules_for("belote"), DRAW_FIRST)
    query = {"game": "belote", "puzzle": Puzzle("ending", 2, ending).code}
    app = send(open_page("practice", learner, **query), "QD")
    assert not learner.mastery()
    assert "Not quite" in scene(send(app, "9C"))["message"]["html"] and "again" in actions(app)
    app = open_page("practice", learner, **query)
    for card in ending.key.cards:
        send(app, str(card))
    assert "That is it" in scene(app)["message"]["html"]
    (mistake,) = learner.mistakes("belote", 5)
    assert (mistake.kind, mistake.answer, parse_puzzle(mistake.puzzle).exercise) == ("strategy", "QD 9C", ending)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ending C/9C QD KH AS 7H/JS QC 7S/TD TS 9S/QH 8C TH", "from 2 to 4"),
        ("ending C/9C QD KH/JS QC/TD TS 9S/QH 8C TH", "must be 3"),
        ("card 3/{pack}/pass pass pass pass pass pass pass pass", "seat 0 to play"),
        ("call 3/{pack}/pass", "seat 0 to bid"),
        ("card 3/{pack}/AS", "do not allow the move"),
        ("card 3/AS KS/", "must be 32"),
    ],
)
def test_bad_text_names_its_cause(text, cause):
    rules = rules_for("belote")
    with pytest.raises(MalformedError, match=cause):
        parse_exercise(rules, text.format(pack=" ".join(map(str, rules.pack))))


def test_a_call_is_answered_with_a_button():
    puzzle = generate(THEMES["take-or-pass"], rules_for("bela"), 1, Random(0))
    app = open_page("practice", game="bela", puzzle=puzzle.code)
    assert sum("<img" in button["label"] for button in scene(app)["buttons"]) == len(Suit)
    wrong = next(choice for choice in puzzle.exercise.ask.options if choice != puzzle.exercise.key.choice)
    assert "worse off" in scene(send(app, f"choose:{wrong}"))["message"]["html"]
    assert "make the contract" in scene(send(app, f"choose:{puzzle.exercise.key.choice}"))["message"]["html"]
