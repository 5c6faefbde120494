"""The text form of an exercise: its word, a space, and its fields between slashes."""

from engine.cards import MalformedError, quoted
from engine.rules import PRESETS, Rules, nearest_preset, rules_for
from puzzles.exercise import Answer, Choose, Exercise
from puzzles.exercises.bezique_score import BeziqueScore
from puzzles.exercises.calls import Bid, Pair
from puzzles.exercises.compare import Compare
from puzzles.exercises.declarations import DeclarePoints, FindDeclarations, Whose, WhosePoints
from puzzles.exercises.duties import Foul, Legal, PlayAny, PlayToWin
from puzzles.exercises.melds import BestMeld, MeldOrder, MeldPoints
from puzzles.exercises.recognition import FindNamed, FindSame
from puzzles.exercises.scores import DealScore, MatchEnd
from puzzles.exercises.tricks import Pile, Winner, Worth
from puzzles.fields import Fields
from puzzles.strategy.decisions import Decision, TakeOrPass, WhichCard
from puzzles.strategy.endings import Ending

MAX_LENGTH = 1000
TYPES: tuple[type[Exercise], ...] = (
    *(Winner, Worth, Pile),
    *(Legal, PlayAny, PlayToWin, Foul),
    *(BestMeld, MeldPoints, MeldOrder),
    *(FindDeclarations, DeclarePoints, Whose, WhosePoints),
    *(Bid, Pair),
    *(DealScore, BeziqueScore, MatchEnd),
    Compare,
    *(FindNamed, FindSame),
    *(WhichCard, TakeOrPass, Ending),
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
        raise MalformedError(f"The exercise is too long: the limit is {MAX_LENGTH} characters.")
    word, _, rest = text.strip().partition(" ")
    if word not in _BY_WORD:
        raise MalformedError(f"Unknown exercise {quoted(word)}. The exercises are {', '.join(_BY_WORD)}.")
    fields = Fields(rules, word, rest)
    exercise = _BY_WORD[word].read(rules, fields)
    fields.finish()
    return exercise


def under_other_preset(exercise: Exercise) -> str:
    """A sentence saying how the game's other preset would answer, or nothing if it would agree."""
    if isinstance(exercise, Decision | Ending):
        return ""
    mine = nearest_preset(exercise.rules)[0]
    (other,) = set(PRESETS) - {mine}
    try:
        rules = rules_for(exercise.rules.game, other, {"target": exercise.rules.target})
        theirs = parse_exercise(rules, str(exercise))
    except MalformedError:
        return ""
    if isinstance(exercise, Compare) or theirs.accepts(exercise.key):
        return ""
    answer = theirs.spell(theirs.key)
    if isinstance(theirs.ask, Choose) or theirs.key == Answer():
        answer = f"“{answer.strip('“”').capitalize()}”"
    return f"Under {other} rules the answer would be {answer}."
