"""Which puzzle comes next in a round, for each way to practise."""

from collections.abc import Collection, Hashable, Iterator
from datetime import date
from random import Random

from activities import settings
from activities.evidence import is_regular_player
from activities.practice import plan
from activities.practice.saved_round import SavedRound, readable_puzzles
from activities.practice.topics import PracticeMode, PracticeTopic
from activities.visitor import Visitor
from coach.searcher import Searcher
from engine.rules import Game, Rules, rules_for
from puzzles.catalogue import generate, looks, strategy_puzzle, themes_for
from puzzles.puzzle import Puzzle
from puzzles.strategy.bank import preset_for
from puzzles.strategy.choosing import Wish
from puzzles.strategy.decisions import WhichCard
from puzzles.strategy.difficulty import LEVEL_RATINGS
from puzzles.strategy.themes import THEME_OF_WORD
from puzzles.theme import LEVELS, PuzzleKind, Theme

ROUND_LENGTH = 8
_HARDEST = max(LEVELS)
_STREAK_PER_LEVEL = 5
_DAILY_RATING = 1450


def next_puzzle(visitor: Visitor, topic: PracticeTopic, saved: SavedRound) -> Puzzle | None:
    """The puzzle to follow `saved.results`, or None if the round is over. Its chance comes from the round's id."""
    rules, rng = topic.rules, Random(f"{saved.id}.{saved.count}")
    past = [*readable_puzzles(result.puzzle for result in saved.results)]
    served, seen = [one.theme for one in past], {looks(one.exercise) for one in past}
    match topic.mode:
        case PracticeMode.LINK:
            return topic.puzzle
        case PracticeMode.DAILY:
            if is_past_the_rules(visitor, rules):
                return daily_strategy_puzzle(rules, saved.dealt.date(), visitor.searcher)
            return daily_puzzle(rules, saved.dealt.date())
        case PracticeMode.STREAK if all(result.right for result in saved.results):
            theme = rng.choice([theme for theme in topic.themes if theme.id not in served])
            level = min(_HARDEST, 1 + saved.count // _STREAK_PER_LEVEL)
            return generate(theme, rules, level, rng, seen, visitor.searcher)
        case PracticeMode.MISTAKES if saved.count < ROUND_LENGTH:
            return next(mistakes_left(visitor, rules.game, saved), None)
        case PracticeMode.DUE if saved.count < ROUND_LENGTH and (due := due_left(visitor, rules, saved)):
            known, course_done = plan.known_themes(visitor.learner, rules), plan.has_done_course(visitor.learner, rules)
            return generate(due[0], rules, plan.level_for(known[due[0].id], course_done), rng, seen, visitor.searcher)
        case PracticeMode.NEED | PracticeMode.CHOSEN if saved.count < ROUND_LENGTH:
            known = plan.known_themes(visitor.learner, rules)
            course_done = plan.has_done_course(visitor.learner, rules)
            is_chosen = topic.mode is PracticeMode.CHOSEN
            if is_chosen and all(theme.kind is PuzzleKind.STRATEGY for theme in topic.themes):
                return _strategy_puzzle(visitor, topic, topic.themes, rng, seen)
            themes = topic.themes if is_chosen else plan.scheduled_themes(rules, topic.themes, known)
            theme = plan.next_theme(themes, known, served, saved.dealt, course_done)
            if theme.kind is PuzzleKind.STRATEGY:
                return _strategy_puzzle(visitor, topic, [theme], rng, seen)
            level = topic.level or plan.level_for(known.get(theme.id), course_done)
            return generate(theme, rules, level, rng, seen, visitor.searcher)
    return None


def _strategy_puzzle(
    visitor: Visitor, topic: PracticeTopic, themes: Collection[Theme], rng: Random, seen: Collection[Hashable]
) -> Puzzle:
    """At the learner's rating, unless they have chosen a level."""
    own = visitor.get(settings.strategy_rating(topic.rules.game)).points
    words = [word for word, theme in THEME_OF_WORD.items() if theme in themes]
    wish = Wish(LEVEL_RATINGS[topic.level] if topic.level else own, words, topic.idea, topic.level, seen)
    return strategy_puzzle(topic.rules, wish, rng, visitor.searcher)


def is_past_the_rules(visitor: Visitor, rules: Rules) -> bool:
    return is_regular_player(visitor, rules.game) or plan.has_done_course(visitor.learner, rules)


def mistakes_left(visitor: Visitor, game: Game, saved: SavedRound) -> Iterator[Puzzle]:
    """The learner's missed puzzles that this round has not yet been through."""
    done = {result.puzzle for result in saved.results}
    texts = (attempt.puzzle for attempt in visitor.learner.mistakes(game) if attempt.puzzle not in done)
    return (puzzle for puzzle in readable_puzzles(texts) if puzzle.exercise.rules.game is game)


def due_left(visitor: Visitor, rules: Rules, saved: SavedRound) -> list[Theme]:
    """The themes that were due at this round's latest deal, and that it has not yet been through."""
    served = {puzzle.theme for puzzle in readable_puzzles(result.puzzle for result in saved.results)}
    due = plan.due_themes(themes_for(rules), plan.known_themes(visitor.learner, rules), saved.dealt)
    return [theme for theme in due if theme.id not in served]


def daily_puzzle(rules: Rules, day: date) -> Puzzle:
    """The same for everyone with the same rules."""
    rng, basic = Random(f"{rules.game} {day}"), rules_for(rules.game)
    theme = rng.choice([theme for theme in themes_for(basic) if theme.essential(basic)])
    return generate(theme, rules, _HARDEST, rng)


def daily_strategy_puzzle(rules: Rules, day: date, searcher: Searcher) -> Puzzle:
    """The same for everyone under the same preset. House rules are left out, since a search might not find it fair."""
    preset, rng = rules_for(rules.game, preset_for(rules)), Random(f"{rules.game} strategy {day}")
    return strategy_puzzle(preset, Wish(_DAILY_RATING, [WhichCard.word]), rng, searcher)
