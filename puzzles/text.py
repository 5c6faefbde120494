"""The text form of an exercise: its word, a space, and its fields between slashes."""

from engine.cards import MalformedError, quoted
from engine.rules import Rules
from puzzles.exercise import Exercise
from puzzles.exercises.best_meld import BestMeld
from puzzles.exercises.bezique_score import BeziqueScore
from puzzles.exercises.bid import Bid
from puzzles.exercises.compare import Compare
from puzzles.exercises.contest import Whose, WhosePoints
from puzzles.exercises.deal_score import DealScore
from puzzles.exercises.dealing import Dealing
from puzzles.exercises.declarations import DeclarePoints, FindDeclarations
from puzzles.exercises.foul import Foul
from puzzles.exercises.legal import Legal, PlayAny, PlayToWin
from puzzles.exercises.marker import Marker
from puzzles.exercises.match_end import MatchEnd
from puzzles.exercises.meld_order import MeldOrder
from puzzles.exercises.meld_points import MeldPoints
from puzzles.exercises.pair import Pair
from puzzles.exercises.pile import Pile, Worth
from puzzles.exercises.pile_by_card import PileByCard
from puzzles.exercises.recognition import FindNamed, FindSame
from puzzles.exercises.sheet_line import SheetLine
from puzzles.exercises.watching import RunningTotal, TrumpsOut
from puzzles.exercises.winner import Winner
from puzzles.strategy.decisions import TakeOrPass, WhatToScore, WhichCard
from puzzles.strategy.endings import Ending
from words.message import Message, counted, list_of

MAX_LENGTH = 1000
TYPES: tuple[type[Exercise], ...] = (
    *(Winner, Worth, Pile),
    *(Legal, PlayAny, PlayToWin, Foul),
    *(BestMeld, MeldPoints, MeldOrder),
    *(FindDeclarations, DeclarePoints, Whose, WhosePoints),
    *(Bid, Pair),
    *(DealScore, BeziqueScore, MatchEnd),
    *(PileByCard, RunningTotal, TrumpsOut),
    *(Dealing, SheetLine, Marker),
    Compare,
    *(FindNamed, FindSame),
    *(WhichCard, TakeOrPass, WhatToScore, Ending),
)
_BY_WORD = {one.word: one for one in TYPES}


def parse_exercise(rules: Rules, text: str) -> Exercise:
    """The inverse of `str`. Raises MalformedError, naming the cause, for anything else.

    An exercise about declarations switches them on in its own rules, and says so on the table.

    >>> from engine.rules import rules_for
    >>> parse_exercise(rules_for("bela"), "legal S/KD 8D/AS 8S 7C").key.cards
    (AS, 8S)
    """
    if len(text) > MAX_LENGTH:
        raise MalformedError(
            counted(
                "The exercise is too long: the limit is {count} character.",
                "The exercise is too long: the limit is {count} characters.",
                count=MAX_LENGTH,
            )
        )
    word, _, rest = text.strip().partition(" ")
    if word not in _BY_WORD:
        raise MalformedError(
            Message("Unknown exercise {text}. The exercises are {words}.", text=quoted(word), words=list_of(_BY_WORD))
        )
    return _BY_WORD[word].parse(rules, rest)
