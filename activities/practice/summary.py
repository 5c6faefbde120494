"""The end of a round: how it went, and what to do next."""

from dataclasses import dataclass, replace

from activities import settings
from activities.address import Route, href
from activities.chosen_path import chosen_path
from activities.game_night import GameNight
from activities.ideas import LEARN_THIS_IDEA, lesson_href
from activities.practice import plan
from activities.practice.buttons import AGAIN, CARDS_LESSON
from activities.practice.rounds import Round, went_well
from activities.practice.saved_round import readable_puzzles
from activities.practice.topics import WHAT_I_NEED, PracticeMode, puzzle_href
from activities.scene import Block, Button, Feedback, Scene
from activities.strategy_path import StrategyPath, strategy_path
from coach.adviser import ideas_for
from lessons.standing import standing
from progress.values import now
from puzzles.catalogue import THEMES, themes_for
from puzzles.puzzle import Puzzle
from puzzles.strategy.decisions import Decision
from puzzles.theme import PuzzleKind
from words.message import Message, paragraphs, sentences


@dataclass(frozen=True)
class ResultLine:
    title: Message
    href: str
    right: bool


@dataclass(frozen=True)
class RoundResults(Block):
    lines: tuple[ResultLine, ...]


def round_summary(round_: Round) -> Scene:
    results, lines = round_.saved.results, _result_lines(round_)
    right, path = sum(result.right for result in results), _path(round_)
    outcome, buttons = _outcome(round_, right), _buttons(round_, all_right=right == len(results))
    is_good = went_well(results)
    if results and round_.topic.mode is not PracticeMode.STREAK:
        was_the_next_stop = round_.counts_for_game_night and path.next and path.next.kind == "drill"
        if was_the_next_stop and not is_good:
            outcome = paragraphs(outcome, Message("A round counts towards game night once you get half of it right."))
        elif path.next:
            outcome = paragraphs(outcome, path.standing)
            buttons = (path.onward, *(replace(button, primary=False) for button in buttons))
        elif is_good:
            outcome = paragraphs(outcome, path.standing)
    return Scene(
        round_.visitor.deck(round_.topic.rules.game),
        feedback=Feedback(outcome, "good" if is_good else "plain"),
        buttons=buttons,
        blocks=(RoundResults(lines),) if lines else (),
    )


def _path(round_: Round) -> GameNight | StrategyPath:
    """Whoever has come straight to strategy puzzles is not sent back to their first trick."""
    topic, visitor = round_.topic, round_.visitor
    done = visitor.learner.steps_done()
    is_strategy = topic.mode is PracticeMode.CHOSEN and all(one.kind is PuzzleKind.STRATEGY for one in topic.themes)
    if is_strategy and not standing(topic.rules, done).started:
        return strategy_path(topic.rules, done)
    return chosen_path(topic.rules.game, visitor)


def _outcome(round_: Round, right: int) -> Message:
    total = len(round_.saved.results)
    if not total and round_.topic.mode is PracticeMode.DUE:
        return Message("**Nothing is due.** Each theme that you have met comes back just as you might forget it.")
    if not total:
        return Message("**No mistakes to retry.** Any puzzle that you get wrong waits here until you get it right.")
    if round_.topic.mode is PracticeMode.STREAK:
        return _streak_outcome(round_.streak, round_.visitor.get(settings.best_streak(round_.topic.rules.game)))
    if round_.topic.mode is PracticeMode.MISTAKES:
        mended = Message("**Round over: {right} of {total} put right.**", right=right, total=total)
        return sentences(mended, Message("You had seen these cards, so only new ones can raise your mastery."))
    return sentences(
        Message("**Round over: {right} of {total} right first time.**", right=right, total=total),
        Message("Well played.") if right == total else Message("What you missed will come back with new cards."),
    )


def _streak_outcome(streak: int, best: int) -> Message:
    ended = Message("**Your streak ends at {streak}.**", streak=streak)
    if best > streak:
        return sentences(ended, Message("Your best is {best}.", best=best))
    return sentences(ended, Message("That is your best so far.")) if best else ended


def _buttons(round_: Round, *, all_right: bool) -> tuple[Button, ...]:
    topic, game = round_.topic, round_.topic.rules.game
    retrying = topic.mode is PracticeMode.MISTAKES
    if not round_.saved.results or _is_exhausted(round_):
        buttons = [Button(WHAT_I_NEED, primary=True, href=href(Route.PRACTICE, game=game, start=True))]
    elif topic.mode is PracticeMode.STREAK:
        buttons = [Button(Message("Start a new streak"), AGAIN, primary=True)]
    else:
        buttons = [Button(Message("Another round"), AGAIN, primary=True)]
    if not all_right and not retrying:
        mistakes = href(Route.PRACTICE, game=game, mode=PracticeMode.MISTAKES, start=True)
        buttons.append(Button(Message("Retry my mistakes"), href=mistakes))
    buttons.append(Button(Message("See my progress"), href=href(Route.PROGRESS, game=game)))
    if taught_at := lesson_href(topic.rules, topic.idea):
        buttons.append(Button(LEARN_THIS_IDEA, href=taught_at))
    if topic.mode is PracticeMode.CHOSEN and any(theme.kind is PuzzleKind.CARDS for theme in topic.themes):
        buttons.append(CARDS_LESSON)
    return tuple(buttons)


def _is_exhausted(round_: Round) -> bool:
    """Another round of its kind would be empty."""
    learner, mode, rules = round_.visitor.learner, round_.topic.mode, round_.topic.rules
    if mode is PracticeMode.DUE:
        return not plan.due_themes(themes_for(rules), plan.known_themes(learner, rules), now())
    return mode is PracticeMode.MISTAKES and not learner.mistakes(rules.game, limit=1)


def _result_lines(round_: Round) -> tuple[ResultLine, ...]:
    lines = []
    for result in round_.saved.results:
        for puzzle in readable_puzzles([result.puzzle]):
            lines.append(ResultLine(_title(puzzle), puzzle_href(puzzle), result.right))
    return tuple(lines)


def _title(puzzle: Puzzle) -> Message:
    """Strategy puzzles share one theme, so each is named by its idea, where that needs no search."""
    exercise = puzzle.exercise
    if isinstance(exercise, Decision) and not exercise.needs_solver and exercise.advice.idea:
        return ideas_for(exercise.rules)[exercise.advice.idea].title
    return THEMES[puzzle.theme].title if puzzle.theme in THEMES else Message("A puzzle")
