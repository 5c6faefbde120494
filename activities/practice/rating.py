"""The learner's strategy rating, on the scale of the puzzles' own: Elo's, moved by each first answer to new cards."""

from activities import settings
from activities.settings import Rating
from activities.slots import fingerprint
from activities.visitor import Visitor
from engine.rules import Game
from puzzles.puzzle import Puzzle
from puzzles.strategy.choosing import banked_position
from puzzles.strategy.decisions import Decision
from puzzles.strategy.difficulty import LEVEL_RATINGS
from puzzles.strategy.endings import Ending
from words.message import Message

_FIRST_STEP, _USUAL_STEP, _SETTLING = 120, 32, 15
"""The most that an answer can move the rating at first, and after so many puzzles."""
_SCALE = 400
"""A learner who is so far above a puzzle solves it ten times for each miss."""


def rating_after(rating: Rating, puzzle: Puzzle, *, right: bool) -> Rating:
    expected = 1 / (1 + 10 ** ((rating_of(puzzle) - rating.points) / _SCALE))
    step = _USUAL_STEP + (_FIRST_STEP - _USUAL_STEP) * max(1 - rating.answers / _SETTLING, 0)
    change = max(round(step * (1 - expected)), 1) if right else -min(max(round(step * expected), 1), rating.points)
    return Rating(rating.points + change, rating.answers + 1, change, fingerprint(str(puzzle)))


def rating_of(puzzle: Puzzle) -> int:
    exercise = puzzle.exercise
    position = banked_position(exercise) if isinstance(exercise, Decision | Ending) else None
    return position.rating if position else LEVEL_RATINGS[puzzle.level]


def rate_answer(visitor: Visitor, puzzle: Puzzle, *, right: bool) -> None:
    visitor.refresh()
    setting = settings.strategy_rating(puzzle.exercise.rules.game)
    visitor.set(setting, rating_after(visitor.get(setting), puzzle, right=right))


def rating_label(visitor: Visitor, game: Game, puzzle: Puzzle) -> Message:
    """With the change, if it was this puzzle that made it."""
    rating = visitor.get(settings.strategy_rating(game))
    if rating.puzzle == fingerprint(str(puzzle)):
        return Message("Rating {rating} ({change:signed})", rating=rating.points, change=rating.change)
    return Message("Rating {rating}", rating=rating.points)
