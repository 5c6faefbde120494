"""Each theme tests what it names, nothing can be guessed, and every rule and misconception has its puzzle."""

from collections import Counter
from random import Random

import pytest

from engine.cards import Rank, of_suit
from engine.reasons import Rule
from engine.rules import PRESETS, Game, rules_for
from engine.tricks import winner
from lessons.reference.book import book
from puzzles.catalogue import THEMES, example, generate, looks, puzzle_set, themes_for
from puzzles.misconceptions import MISCONCEPTIONS
from puzzles.puzzle import parse_puzzle
from puzzles.theme import PuzzleKind
from support.rule_sets import with_bonus
from support.samples import KINDS, every_table, house_rules, rule_themes, samples
from words.render import card_text


def caught(one):
    return {belief.id for belief, _ in one.traps()}


def won_by(one, rank):
    return one.key.cards[0][:2] == (rank, one.trump) and "ace-always-highest" in caught(one)


def split(one, suit):
    """The hand has cards of the suit both above and below the best one of it in the trick."""
    best = max(one.rules.strength(card, one.trump) for card in of_suit(one.trick, suit))
    return {one.rules.strength(card, one.trump) > best for card in of_suit(one.hand, suit)} == {True, False}


def void(one):
    return not of_suit(one.hand, one.trick[0].suit) and of_suit(one.hand, one.trump)


def held(one, ranks):
    return max(sum(card.rank == rank for card in one.hand) for rank in ranks)


def faces(one):
    return {str(card.face) for card in one.hand}


def lines(one):
    return {line.reason.rule for line in one.score.lines}


def ahead(one, points):
    return points[one.takers] > points[1 - one.takers]


TESTED = {
    "highest-card": lambda one: len(of_suit(one.trick, one.trick[0].suit)) > 1 and not of_suit(one.trick, one.trump),
    "trump-wins": lambda one: len(of_suit(one.trick, one.trump)) == 1 and "led-suit-always-wins" in caught(one),
    "ten-over-king": lambda one: one.key.cards[0].rank is Rank.TEN and "king-beats-ten" in caught(one),
    "discard": lambda one: "any-high-card-wins" in caught(one) and not of_suit(one.trick, one.trump),
    "trump-jack": lambda one: won_by(one, Rank.JACK),
    "trump-nine": lambda one: won_by(one, Rank.NINE),
    "trump-order": lambda one: of_suit(one.trick, one.trump) == one.trick,
    "twins": lambda one: "second-twin-wins" in caught(one),
    "trick-worth": lambda one: one.key.numbers[0] > 0,
    "trick-brisques": lambda one: one.key.numbers[0] > 0 or "pictures-count" in caught(one),
    "stock-phase": lambda one: caught(one) & {"follow-from-the-start", "free-to-the-end"},
    "follow-suit": lambda one: set(one.key.cards) == set(of_suit(one.hand, one.trick[0].suit)) != set(one.hand),
    "must-trump": lambda one: void(one) and "trumping-is-optional" in caught(one),
    "free-choice": lambda one: len(one.key.cards) in (1, len(one.hand)),
    "must-win": lambda one: not one.stock and split(one, one.trick[0].suit),
    "beat-plain": lambda one: one.trick[0].suit is not one.trump and split(one, one.trick[0].suit),
    "partner-winning": lambda one: void(one) and len(one.trick) > 1,
    "overtrump": lambda one: split(one, one.trump) and caught(one) & {"any-trump-will-do", "must-overtrump"},
    "undertrump": lambda one: void(one) and caught(one) & {"losing-trump-excused", "must-undertrump"},
    "foul": lambda one: len(one.trick) == one.rules.players,
    "two-rounds": lambda one: one.turn_up,
    "calling-trump": lambda one: not one.turn_up,
    "marriage": lambda one: held(one, "K") and held(one, "Q"),
    "bezique": lambda one: faces(one) & {"QS", "QD"} and faces(one) & {"JD", "JS"},
    "four-alike": lambda one: held(one, "AKQJT") >= 4,
    "sequence": lambda one: any(len({card.rank for card in of_suit(one.hand, c.suit)}) >= 5 for c in one.hand),
    "one-meld": lambda one: "all-melds-at-once" in caught(one),
    "seven": lambda one: one.turn_up and held(one, "7"),
    "meld-again": lambda one: set(one.best[0].cards) & set(one.face_up),
    "married-once": lambda one: caught(one) & {"marries-twice", "meld-renewed", "marriage-after-sequence"},
    "double-bezique": lambda one: sum(str(card.face) in ("QS", "JD") for card in one.hand) >= 3,
    "meld-order": lambda one: "biggest-meld-first" in caught(one) or one.tricks == 1,
    "pair": lambda one: one.card.rank in "KQ",
    "runs": lambda one: not any(group.is_four for group in one.found),
    "run-points": lambda one: one.word == "declare-points" and one.found and not one.found[0].is_four,
    "run-order": lambda one: "runs-in-trump-order" in caught(one),
    "fours": lambda one: held(one, Rank) == 4,
    "run-and-four": lambda one: (
        any(belief.id.startswith("card-serves") for belief, _ in one.slips()) and held(one, Rank) == 4
    ),
    "strongest-declaration": lambda one: "both-sides-declare" in caught(one),
    "winners-score-all": lambda one: {"both-sides-declare", "only-the-best-scores"} <= caught(one),
    "equal-runs": lambda one: one.explanation.rule is Rule.EQUAL_DECLARATIONS,
    "whole-suit": lambda one: one.explanation.rule is Rule.EIGHT_RUN,
    "card-points": lambda one: one.key.numbers[0] > 11 and "trumps-count-as-plain" not in caught(one),
    "brisques": lambda one: one.key.numbers[0] and "pictures-count" in {belief.id for belief, _ in one.slips()},
    "trump-points": lambda one: "trumps-count-as-plain" in caught(one),
    "last-trick": lambda one: "last-trick-forgotten" in caught(one),
    "whole-deal": lambda one: one.scored and "brisques-forgotten" in caught(one),
    "contract": lambda one: one.score.made and Rule.TIE not in lines(one),
    "fall": lambda one: Rule.FALL in lines(one) and one.key.numbers[one.takers] == 0,
    "calls-decide": lambda one: ahead(one, one.tally.tricks) != one.score.made,
    "pair-in-fall": lambda one: caught(one) & {"pair-always-kept", "pair-falls-too"},
    "tie": lambda one: Rule.TIE in lines(one),
    "held": lambda one: "held-forgotten" in caught(one),
    "sweep": lambda one: "sweep-forgotten" in caught(one),
    "trickless": lambda one: one.explanation.rule is Rule.TRICKLESS,
    "rounding": lambda one: "rounding-forgotten" in caught(one),
    "match-end": lambda one: (
        max(map(sum, zip(one.before, one.early, strict=True))) >= one.rules.target > max(one.before)
    ),
    "pile-by-card": lambda one: one.word == "count" and "trick-left-out" in caught(one),
    "running-total": lambda one: {trick.winner % 2 for trick in one.tricks} == {0, 1},
    "trumps-out": lambda one: len(of_suit(one.plays, one.trump)) > 1 and not set(one.key.cards) & set(one.plays),
    "compare-winner": lambda one: one.here.word == "winner" and one.other.game is not one.rules.game,
    "compare-legal": lambda one: one.here.word == "legal" and one.other.game is not one.rules.game,
    "compare-points": lambda one: one.here.word == "pile" and one.other.game is not one.rules.game,
    "compare-declarations": lambda one: one.there.rules.shared_cards != one.rules.shared_cards,
    "compare-score": lambda one: one.here.word == "score" and one.other.game is not one.rules.game,
    "hungarian-names": lambda one: one.word == "find" and len(one.among) >= 4,
    "hungarian-french": lambda one: one.word == "same" and len(one.among) >= 4,
}


@every_table
def test_each_puzzle_tests_its_theme(rules):
    assert [str(puzzle) for puzzle in samples(rules) if not TESTED[puzzle.theme](puzzle.exercise)] == []


@every_table
def test_each_puzzle_is_graded_explained_and_stored_whole(rules):
    for puzzle in samples(rules):
        one = puzzle.exercise
        assert parse_puzzle(str(puzzle)) == puzzle
        verdict = one.grade(one.key)
        assert verdict.right
        assert card_text(verdict.explanation.text).endswith(".")
        assert (
            book(rules).entry(verdict.explanation.entry) if verdict.explanation.entry else "hungarian" in puzzle.theme
        )
        for _, slip in one.traps():
            verdict = one.grade(slip)
            assert (verdict.right, bool(verdict.consequence), bool(verdict.misconception)) == (False, True, True)


def test_every_theme_can_be_dealt_under_every_house_rule():
    rng = Random(1)
    for rules in house_rules():
        for theme in rule_themes(rules):
            one = generate(theme, rules, rng.randint(1, 3), rng).exercise
            assert one.grade(one.key).right


def test_each_misconception_is_diagnosed_by_some_puzzle():
    puzzles = [puzzle for game in Game for preset in PRESETS for puzzle in samples(rules_for(game, preset))]
    rare = {
        "undertrump": rules_for("belote", "basic", {"undertrump": False}),
        "calls-decide": rules_for("belote", "basic", {"pair_counts": False}),
        "rounding": rules_for("belote", "basic", {"rounding": "tens"}),
        "match-end": rules_for("belote", "basic", {"deals": 14}),
        "four-alike": rules_for("bezique"),
        "fours": rules_for("bela"),
        "married-once": rules_for("bezique"),
        "sequence": rules_for("bezique", "club"),
        "strongest-declaration": rules_for("bela"),
    }
    puzzles += [generate(THEMES[id], rules, 3, Random(seed)) for id, rules in rare.items() for seed in range(15)]
    exercises = [puzzle.exercise for puzzle in puzzles]
    assert {one.grade(slip).misconception.id for one in exercises for _, slip in one.traps()} == set(MISCONCEPTIONS)


def test_every_rule_of_play_and_scoring_has_a_puzzle_that_rests_on_it():
    tables = [rules_for(game, preset) for game in Game for preset in reversed(PRESETS)]
    tables.append(rules_for("belote", "basic", {"rounding": "tens"}))
    for rule in set(Rule) - {Rule.TURN, Rule.OWN_CARDS}:
        examples = (example(rules, rule, Random(1)) for rules in tables if themes_for(rules, rule))
        assert any(puzzle.exercise.explanation.rule is rule for puzzle in examples), rule


def test_every_theme_says_how_it_is_tested():
    assert set(TESTED) == {theme.id for theme in THEMES.values() if theme.kind in KINDS}


@every_table
def test_the_winning_card_is_as_often_in_one_place_as_another(rules):
    pictures = [puzzle.exercise.picture for puzzle in puzzle_set(rules, PuzzleKind.WINNER, 60, seed=1)]
    places = Counter(winner(rules, shown.trump, shown.trick) for shown in pictures)
    assert all(abs(places[place] - 60 / rules.players) <= 3 for place in range(rules.players))
    assert len({(shown.trump, shown.trick) for shown in pictures}) == 60


@every_table
def test_all_and_nothing_are_sometimes_the_answer(rules):
    found = [puzzle.exercise for puzzle in samples(rules)]
    everything = [len(one.key.cards) == len(one.hand) for one in found if one.word == "legal"]
    assert 0.04 < sum(everything) / len(everything) < 0.35
    melds = [puzzle.exercise for puzzle in puzzle_set(rules, PuzzleKind.MELD, 100, seed=1)]
    nothing = [not one.key.cards for one in melds if one.word in ("meld", "declare")]
    assert 0.04 < sum(nothing) / len(nothing) < 0.35
    assert len(set(map(looks, melds))) == 100


@pytest.mark.parametrize("kind", ["winner", "count"])
def test_a_seed_gives_the_same_set_and_another_seed_does_not(kind):
    def made(seed):
        return puzzle_set(rules_for("bela"), PuzzleKind(kind), 5, seed)

    assert made(7) == made(7) != made(-7)


@pytest.mark.parametrize("game", Game)
def test_every_count_and_comparison_can_be_set_under_another_bonus_for_the_last_trick(game):
    rules = with_bonus(rules_for(game), 20)
    themes = [theme for theme in themes_for(rules) if theme.kind in (PuzzleKind.COUNT, PuzzleKind.COMPARE)]
    for theme in themes:
        for level in (1, 2, 3):
            exercise = generate(theme, rules, level, Random(level)).exercise
            assert exercise.grade(exercise.key).right and exercise.rules.last_trick_bonus == 20, theme.id
    assert THEMES["compare-score"] not in themes
