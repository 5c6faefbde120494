"""Puzzles as they stand on paper, with their answers."""

from collections.abc import Sequence
from dataclasses import dataclass

from activities.blocks import ScoreSheet, sheet_of
from activities.exercise.picture import YOUR_HAND, trick_row
from activities.rule_names import PRESET_NAMES
from engine.cards import Suit
from engine.rules import Rules, idle_options, nearest_preset
from lessons.reference.options import options
from puzzles.exercise import Choose, Count, Exercise, Pick
from puzzles.puzzle import Puzzle
from puzzles.theme import PuzzleKind
from words.message import Message, sentences
from words.rows import CardRow, row_of
from words.seats import side_names

_TITLES = {
    PuzzleKind.WINNER: Message("{Game}: winning tricks"),
    PuzzleKind.LEGAL: Message("{Game}: what you may play"),
    PuzzleKind.MELD: Message("{Game}: melds"),
    PuzzleKind.COUNT: Message("{Game}: counting and scoring"),
    PuzzleKind.COMPARE: Message("{Game}: from game to game"),
    PuzzleKind.CARDS: Message("{Game}: Hungarian cards"),
}
PRINTABLE_KINDS = tuple(_TITLES)


@dataclass(frozen=True)
class PrintedQuestion:
    prompt: Message
    trump: Suit | None
    rows: tuple[CardRow, ...]
    ticks: tuple[Message, ...]
    """The labels of boxes to tick."""
    blanks: tuple[Message, ...]
    """The labels of lines on which to write a number."""


@dataclass(frozen=True)
class PrintedAnswer:
    answer: Message | None
    """None if the explanation opens with it."""
    explanation: Message
    sheet: ScoreSheet | None


@dataclass(frozen=True)
class Worksheet:
    title: Message
    about: Message
    """The sheet's number and its rules."""
    questions: tuple[PrintedQuestion, ...]
    answers: tuple[PrintedAnswer, ...]


def worksheet_of(puzzles: Sequence[Puzzle], rules: Rules, kind: PuzzleKind, number: int) -> Worksheet:
    """`kind` is one of `PRINTABLE_KINDS`, and `number` is the seed that gave the puzzles."""
    title = _TITLES[kind]
    if kind is PuzzleKind.MELD and not rules.has_melds:
        title = Message("{Game}: declarations and the pair")
    preset, changes = nearest_preset(rules)
    about = sentences(
        Message("Atout, sheet {number}. {rules}.", number=number, rules=PRESET_NAMES[preset]),
        *(options()[name].answer(value).says for name, value in changes.items() if name not in idle_options(rules)),
    )
    return Worksheet(
        title.filled(game=rules.game),
        about,
        tuple(_question(puzzle.exercise) for puzzle in puzzles),
        tuple(_answer(puzzle.exercise) for puzzle in puzzles),
    )


def _question(exercise: Exercise) -> PrintedQuestion:
    picture = exercise.picture
    rows = [*picture.rows]
    if picture.trick:
        rows.insert(0, trick_row(exercise.rules, picture))
    if picture.hand:
        rows.append(row_of(picture.hand, YOUR_HAND))
    ticks: tuple[Message, ...] = ()
    blanks: tuple[Message, ...] = ()
    match exercise.ask:
        case Pick(none=none) if none:
            ticks = (none,)
        case Count(labels):
            blanks = labels
        case Choose(choices):
            ticks = tuple(choices.values())
    prompt = sentences(*picture.all_facts, exercise.printed_prompt)
    return PrintedQuestion(prompt, picture.trump, tuple(rows), ticks, blanks)


def _answer(exercise: Exercise) -> PrintedAnswer:
    explanation = exercise.explanation
    return PrintedAnswer(
        None if explanation.opens_with_answer else exercise.printed_answer,
        explanation.text,
        sheet_of(explanation.sheet, side_names(exercise.rules)) if explanation.sheet else None,
    )
