"""How an exercise's answer would change under the game's other preset."""

from engine.cards import MalformedError
from engine.rules import PRESETS, nearest_preset, rules_for
from puzzles.exercise import Exercise
from puzzles.exercises.compare import Compare
from puzzles.strategy.decisions import Decision
from puzzles.strategy.endings import Ending
from puzzles.text import parse_exercise
from words.message import Message
from words.names import PresetName


def under_other_preset(exercise: Exercise) -> Message | None:
    """A sentence giving the other preset's answer. None if it would agree, or could not be asked."""
    if isinstance(exercise, Compare | Decision | Ending):
        return None
    (other,) = set(PRESETS) - {nearest_preset(exercise.rules)[0]}
    try:
        length = {"target": exercise.rules.target} if exercise.rules.has_target else {"deals": exercise.rules.deals}
        rules = rules_for(exercise.rules.game, other, length)
        if rules.trick_total != exercise.rules.trick_total:
            return None
        theirs = parse_exercise(rules, str(exercise))
    except MalformedError:
        return None
    if theirs.accepts(exercise.key):
        return None
    otherwise = Message("Tables differ here. Under the other set of rules, “{Rules}”, the answer would be {answer}.")
    return otherwise.filled(rules=PresetName(other), answer=theirs.cite(theirs.key))
