import json
from pathlib import Path
from random import Random

import pytest

from coach.review.judging import figures_for
from coach.solver import warmup
from coach.solver.exact import solve
from engine.actions import Play
from engine.cards import MalformedError, Suit, cards
from engine.rules import OPTIONS, PRESETS, Game, parse_rules, rules_for
from puzzles.catalogue import THEMES, generate, looks, themes_for
from puzzles.exercise import Answer
from puzzles.puzzle import decode_puzzle
from puzzles.strategy.bank import bank_of, path_of
from puzzles.strategy.choosing import Wish, banked_position, strategy_exercise
from puzzles.strategy.clarity import is_clear
from puzzles.strategy.endings import Ending, most_cards
from puzzles.strategy.mining.tagging import tagged
from puzzles.strategy.suits import disguised
from puzzles.text import parse_exercise
from puzzles.theme import LEVELS, PuzzleKind
from support.searchers import NeverReady
from words.render import card_text

TABLES = [f"{game} {preset}" for game in Game for preset in PRESETS]
DRAW_FIRST = "ending C/9C QD KH/JS QC 7S/TD TS 9S/QH 8C TH"


@pytest.fixture
def compiling(monkeypatch):
    monkeypatch.setattr(warmup, "ready", lambda: False)
    monkeypatch.setattr(warmup, "warm_up", lambda: None)
    monkeypatch.setattr("puzzles.strategy.decisions._searched", lambda *_: pytest.fail("It waited for the solver."))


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


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("game", Game)
@pytest.mark.slow
def test_banked_positions_are_legal_clear_and_tagged_as_the_coach_would_now(game, preset):
    """A sample. If it fails, `python -m puzzles.strategy.build GAME` tags them all again."""
    warmup.load()
    rules, bank = rules_for(game, preset), bank_of(game, preset)
    for position in Random(0).sample(bank.in_use, 120):
        assert tagged(rules, position) == position
        one = parse_exercise(rules, position.text)
        if isinstance(one, Ending):
            assert one.leads == solve(one.rules, one.trump, one.hands), position.text
        else:
            assert one.advice.idea == position.idea and "No simple rule" not in card_text(one.explanation.text)


@pytest.mark.parametrize("game", Game)
@pytest.mark.slow
def test_a_fresh_search_of_renamed_suits_agrees_with_the_bank(game):
    warmup.load()
    rules, rng = rules_for(game, "club"), Random(0)
    for position in rng.sample([one for one in bank_of(game, "club").in_use if one.idea], 12):
        one = parse_exercise(rules, disguised(rules, position.text, rng))
        assert one.figures.is_near(figures_for(one.view, seed=99, budget=0.4).best.action), position.text


@pytest.mark.parametrize("game", Game)
def test_a_bank_is_written_back_as_it_was_read(game):
    assert bank_of(game).file_text() == path_of(game, "basic").read_text()


def test_a_strategy_link_of_the_first_release_keeps_its_answer(compiling):
    for line in Path(__file__).with_name("saved-strategy-v1.jsonl").read_text().splitlines():
        saved = json.loads(line)
        exercise = decode_puzzle(saved["code"]).exercise
        assert str(exercise.key).split()[0] in saved.get("right", [saved["key"]]), saved
        assert exercise.explanation.text


@pytest.mark.parametrize("game", Game)
def test_a_round_mixes_its_ideas_and_follows_the_rating(game):
    def served(rating):
        rng, positions = Random(rating), []
        for _ in range(8):
            wish = Wish(rating, ["card", "call", "claim"], seen=[one.text for one in positions])
            positions.append(banked_position(strategy_exercise(rules_for(game), wish, rng, NeverReady())))
        return positions

    easy, hard = served(850), served(1650)
    assert len({one.idea for one in easy}) == len({one.idea for one in hard}) == 8
    assert sum(one.rating for one in hard) - sum(one.rating for one in easy) > 8 * 350


def test_until_the_solver_is_ready_house_rules_get_the_nearest_preset(compiling):
    one = generate(THEMES["which-card"], parse_rules("bela partner_exempt=true"), 1, Random(0)).exercise
    assert one.rules == rules_for("bela") and not one.needs_solver


def test_a_set_does_not_repeat_a_position_in_other_suits():
    rules, rng = rules_for("bela"), Random(0)
    one = generate(THEMES["which-card"], rules, 1, rng).exercise
    renamed = parse_exercise(rules, str(one).translate(str.maketrans("SHDC", "HDCS")))
    assert renamed.picture.trump != one.picture.trump and looks(renamed) == looks(one)


def test_house_rules_are_searched_anew():
    warmup.load()
    rules = parse_rules("bela partner_exempt=true tie=held")
    # Now and then a few searches find no clear position, and a preset's is served.
    served = (generate(THEMES["which-card"], rules, 1, Random(seed)).exercise for seed in range(4))
    one = next(one for one in served if one.rules == rules)
    assert one.needs_solver and is_clear(one.figures)


def test_a_wrong_card_is_told_why_without_the_answer():
    one = generate(THEMES["which-card"], rules_for("belote"), 1, Random(2)).exercise
    for card in one.view.hand:
        verdict = one.grade(Answer((card,)))
        assert verdict.right == (card in one.view.position.legal and one.figures.is_near(Play(card)))
        if not verdict.right and card in one.view.position.legal:
            assert "worse off" in card_text(verdict.consequence) and f"[{one.key.cards[0]}]" not in card_text(
                verdict.consequence
            )


@pytest.mark.parametrize("game", Game)
def test_endings_agree_with_the_solver_under_any_options(game):
    rng = Random(game)
    for _ in range(25):
        rules = rules_for(game, "basic", {name: rng.choice(values) for name, values in OPTIONS[game].items()})
        size = rng.randint(2, most_cards(rules))
        pack = rng.sample(rules.pack, size * rules.players)
        ending = Ending(rules, Suit.HEARTS, tuple(tuple(pack[at : at + size]) for at in range(0, len(pack), size)))
        assert ending.leads == solve(rules, Suit.HEARTS, ending.hands)
        assert ending.solution.points[0] == ending.goal and ending.accepts(ending.key)


def test_the_defence_punishes_a_wrong_lead():
    ending = parse_exercise(rules_for("belote"), DRAW_FIRST)
    verdict = ending.grade(Answer(cards("QD 9C")))
    assert not verdict.right and f"not {ending.goal}. It slipped away in the first trick, with [QD]" in card_text(
        verdict.consequence
    )
    assert not ending.accepts(Answer(cards("9C")))
    assert "It draws [QC] and [8C]" in card_text(ending.explanation.text)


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
