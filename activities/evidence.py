"""What lessons and play tell about a learner. It feeds the same mastery and schedule as the drills do.

Each call names its occasion, so a tap that is sent twice is noted once.
"""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum

from activities import settings
from activities.lesson_themes import theme_of_step
from activities.played_deals import running_match
from activities.settings import Background
from activities.slots import fingerprint
from activities.visitor import Visitor
from engine.cards import Card, codes
from engine.match import Deal
from engine.reasons import Rule
from engine.rules import Game
from lessons import catalogue
from lessons.catalogue import storage_key
from lessons.tasks import ActTask, PlayTask, QuestionTask, Task
from progress.values import Attempt, now
from puzzles.catalogue import THEMES, themes_for
from puzzles.exercise import Answer
from puzzles.exercises.legal import PlayAny
from puzzles.theme import PuzzleKind, Theme

WHOLE_DEAL = "played-deal"
"""In place of a theme: its mastery counts the deals that were played to the end, and the clean ones."""


class Experience(IntEnum):
    """Each value is the credit that reaches it: one for a finished deal, and one more if it was clean."""

    NEWCOMER = 0
    LEARNING = 6
    PRACTISED = 20


_HEAD_START = {Background.SISTER_GAME: Experience.LEARNING, Background.REGULAR: Experience.PRACTISED}


def experience(visitor: Visitor, game: Game) -> Experience:
    """One small query, however long the history. What the visitor said at the welcome gives a head start."""
    deals = visitor.learner.mastery_of(game, WHOLE_DEAL)
    head_start = _HEAD_START.get(visitor.get(settings.background_in(game)), 0)
    credit = head_start + (deals.attempts + deals.correct if deals else 0)
    return max(level for level in Experience if level <= credit)


def is_regular_player(visitor: Visitor, game: Game) -> bool:
    """Whether the visitor has said that they know this game, and so need only its strategy."""
    return visitor.get(settings.background_in(game)) is Background.REGULAR


def plays_cards(visitor: Visitor) -> bool:
    """Whether the visitor has said that they play cards, or has played a deal of any game to its end."""
    if any(visitor.get(settings.background_in(game)) is not Background.NO_CARDS for game in Game):
        return True
    if visitor.learner.finished_games(limit=1):
        return True
    running = (running_match(visitor, game) for game in Game)
    return any(match.deals[0].over for match in running if match)


def note_lesson_answer(
    visitor: Visitor, game: Game, lesson: str, task: Task, *, right: bool, answer: Answer | None = None
) -> None:
    """Call it for each verdict on a step, before the step is marked as done. Showing the answer is a miss.

    Only the first try at a step can raise mastery, and only if it could have gone wrong. A miss on a later day
    makes the theme due again. `answer`, to a question, lets a miss be diagnosed.
    """
    if not (theme := theme_of_step(task, visitor.rules(game))):
        return
    if theme.kind is PuzzleKind.STRATEGY and _is_for_beginners(lesson, game):
        return
    diagnosis = task.exercise.grade(answer).misconception if answer and isinstance(task, QuestionTask) else None
    misconception = diagnosis.id if diagnosis else None
    learner, step = visitor.learner, f"lesson.{game}.{lesson}.{task.step.id}"
    was_done = task.step.id in learner.steps_done().get(lesson, ())
    attempt = Attempt(step, game, theme.kind, theme.id, step, str(answer or ""), right, misconception, source="lesson")
    if (first := learner.attempt(step)) is None:
        learner.record_attempt(replace(attempt, aided=was_done or (right and _gives_itself_away(task))))
    elif not right and (first.correct or first.at.date() != now().date()):
        learner.record_attempt(replace(attempt, id=f"{step}.{now().date()}", aided=True))


def _is_for_beginners(stored_lesson: str, game: Game) -> bool:
    """Its choices are far plainer than any strategy puzzle, so they must not put those on the schedule."""
    return stored_lesson in (storage_key(catalogue.lesson(name), game) for name in catalogue.course(game).essential)


def note_illegal_card(visitor: Visitor, deal: Deal, card: Card) -> None:
    """The seat to play has tried `card`, and the engine has refused it. One is noted for each turn."""
    view = deal.view(deal.turn)
    if not view.trump or card not in view.hand or not view.trick.cards:
        return
    turn = view.position
    if (refusal := turn.judge(card)) and (themes := themes_for(deal.rules, refusal.rule)):
        exercise = PlayAny(deal.rules, turn.trump, turn.trick, turn.hand, turn.stock)
        diagnosis = exercise.grade(Answer((card,))).misconception
        miss = _in_play(deal, f"card-{len(deal.moves)}", themes[0], right=False)
        told = replace(miss, puzzle=str(exercise), answer=str(card), misconception=diagnosis.id if diagnosis else None)
        visitor.learner.record_attempt(told)


def note_check(visitor: Visitor, deal: Deal, about: Rule | str, *, right: bool) -> None:
    """One of a rehearsal's checks, about a rule or a theme's id. The first for each theme in a deal is noted."""
    themes: Sequence[Theme] = themes_for(deal.rules, about) if isinstance(about, Rule) else [THEMES[about]]
    if themes:
        visitor.learner.record_attempt(_in_play(deal, themes[0].id, themes[0], right=right))


def note_finished_deal(visitor: Visitor, deal: Deal, *, clean: bool) -> None:
    """The learner has played a deal out. It is `clean` if they made no illegal move and no clear blunder."""
    name = _name_of(deal)
    played = Attempt(f"{name}.end", deal.rules.game, "deal", WHOLE_DEAL, name, "", clean, source="play")
    visitor.learner.record_attempt(played)


def _gives_itself_away(task: Task) -> bool:
    """Any card that is not dimmed would do."""
    if not isinstance(task, PlayTask):
        return isinstance(task, ActTask) and task.step.guided
    turn = task.start.open_play.position
    return len(task.good_cards(task.start)) == len(turn.legal if task.step.guided else turn.hand)


def _in_play(deal: Deal, occasion: str, theme: Theme, *, right: bool) -> Attempt:
    name = _name_of(deal)
    return Attempt(f"{name}.{occasion}", deal.rules.game, theme.kind, theme.id, name, "", right, source="play")


def _name_of(deal: Deal) -> str:
    """By its cards, so that a deal which is taken back or replayed is no new one."""
    cards = "/".join(map(codes, (*deal.layout.hands, deal.layout.rest)))
    return f"deal.{deal.rules.game}.{fingerprint(cards)}"
