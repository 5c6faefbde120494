"""Puzzles as questions for `atout ask`, each with the graded fields of its answer under `expect`."""

from random import Random
from typing import Any

from engine.belote.declarations import contest, declarations_in
from engine.cards import Cards, MalformedError, codes
from engine.rules import Rules, options_of, rules_for
from engine.tricks import winner, worth
from puzzles.catalogue import puzzle_set
from puzzles.exercise import Exercise
from puzzles.exercises.best_meld import BestMeld
from puzzles.exercises.contest import Whose
from puzzles.exercises.declarations import FindDeclarations
from puzzles.exercises.legal import Legal
from puzzles.exercises.meld_points import MeldPoints
from puzzles.exercises.pile import Worth
from puzzles.exercises.winner import Winner
from puzzles.theme import PuzzleKind
from puzzles.themes.declarations import quiet_table
from words.message import Message, all_of

Case = dict[str, Any]

_KINDS = (PuzzleKind.WINNER, PuzzleKind.LEGAL, PuzzleKind.MELD)


def cases(rules: Rules, preset: str, kind: PuzzleKind, count: int, seed: int, level: int | None) -> list[Case]:
    """Raises MalformedError for a kind that the referee has no question for."""
    if kind not in _KINDS:
        problem = Message("The format jsonl is for the kinds {kinds}. Use html for {kind}.")
        raise MalformedError(problem.filled(kinds=all_of(one.value for one in _KINDS), kind=kind.value))
    rng, usual, lines = Random(seed), options_of(rules_for(rules.game, preset)), []
    for puzzle in puzzle_set(rules, kind, count, seed, level, _askable):
        question, expect = _question(puzzle.exercise, rng)
        options = {name: value for name, value in options_of(puzzle.exercise.rules).items() if value != usual[name]}
        about: Case = {"ask": question["ask"], "game": rules.game, "preset": preset}
        if options:
            about["options"] = options
        lines.append(about | question | {"expect": expect, "source": f"atout puzzles: {puzzle.theme}"})
    return lines


def _askable(exercise: Exercise) -> bool:
    """The referee knows nothing of calls, the turn-up, or a match won by a declaration."""
    if isinstance(exercise, Whose):
        return not exercise.result.wins_match
    if isinstance(exercise, MeldPoints):
        return exercise.turn_up is None
    return isinstance(exercise, Winner | Worth | Legal | FindDeclarations | BestMeld)


def _question(exercise: Exercise, rng: Random) -> tuple[Case, Case]:
    """The fields of the question, and those expected of its answer."""
    rules = exercise.rules
    match exercise:
        case Winner(trump=trump, trick=trick) | Worth(trump=trump, cards=trick):
            expect = {"winner": winner(rules, trump, trick), "points": worth(rules, trump, trick)}
            return {"ask": "winner", "trump": trump, "trick": _faces(trick)}, expect
        case Legal(trump=trump, trick=trick, hand=hand):
            stock = {"stock": exercise.stock} if rules.has_stock else {}
            question = {"ask": "legal", "trump": trump, "trick": _faces(trick), "hand": _faces(hand)}
            return question | stock, {"legal": _faces(exercise.key.cards).split()}
        case BestMeld(trump=trump, hand=hand, scored=scored):
            question = {"ask": "melds", "trump": trump, "hand": codes(hand)}
            melds = [{"cards": codes(meld.cards).split(), "points": meld.points} for meld in exercise.available]
            return question | {"scored": [codes(meld.cards) for meld in scored]}, {"melds": melds}
        case FindDeclarations(trump=trump):
            hands = quiet_table(exercise.rules, exercise.hand, rng)
        case _:
            assert isinstance(exercise, Whose)
            # The referee's seat 0 is the one that leads.
            trump, hands = exercise.trump, exercise.hands[exercise.leader :] + exercise.hands[: exercise.leader]
    points = contest(exercise.rules, trump, [declarations_in(exercise.rules, hand) for hand in hands]).points
    return {"ask": "declarations", "trump": trump, "hands": [*map(codes, hands)]}, {"points": points}


def _faces(cards: Cards) -> str:
    return codes(card.face for card in cards)
