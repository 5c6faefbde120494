"""Every theme, and puzzles from them. The same seed, rules and version of Atout give the same puzzles."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice
from random import Random

from coach.searcher import IN_PROCESS, Searcher
from engine.cards import MalformedError
from engine.reasons import Rule
from engine.rules import Rules
from engine.tricks import winner
from puzzles.dealer import Dealer, Misdeal
from puzzles.exercise import Exercise
from puzzles.exercises.watching import Watching
from puzzles.puzzle import Puzzle
from puzzles.strategy import themes as strategy
from puzzles.strategy.choosing import Wish, banked_position, strategy_exercise
from puzzles.strategy.decisions import Decision
from puzzles.strategy.difficulty import level_of
from puzzles.strategy.endings import Ending
from puzzles.strategy.suits import canonical
from puzzles.theme import LEVELS, PuzzleKind, Theme
from puzzles.themes import counting, crossing, declarations, duties, keeping_count, melds, tricks
from words.message import Message, counted

THEMES: dict[str, Theme] = {
    theme.id: theme
    for module in (tricks, duties, melds, declarations, counting, keeping_count, crossing, strategy)
    for theme in module.THEMES
}
"""In the order in which a beginner should meet them."""

_TRIES = 2000
_FRESH_TRIES = 20
"""How many repeats in a row show that a theme has run out of different puzzles."""


def themes_for(rules: Rules, rule: Rule | None = None, kind: PuzzleKind | None = None) -> tuple[Theme, ...]:
    """The themes that arise under some rules, perhaps only those of one rule or one kind."""
    return tuple(
        theme
        for theme in THEMES.values()
        if theme.applies(rules) and rule in (None, *theme.rules) and kind in (None, theme.kind)
    )


def generate(
    theme: Theme,
    rules: Rules,
    level: int,
    rng: Random,
    unlike: Collection[Hashable] = (),
    searcher: Searcher = IN_PROCESS,
) -> Puzzle:
    """A puzzle of a theme that applies. Its `looks` are not among `unlike`, unless the theme has run out of others."""
    repeats = 0
    for _ in range(_TRIES):
        with suppress(Misdeal):
            exercise = theme.make(Dealer(rules, level, rng, searcher))
            is_repeat = unlike and looks(exercise) in unlike
            if not is_repeat or repeats == _FRESH_TRIES:
                return Puzzle(theme.id, level, exercise)
            repeats += 1
    raise RuntimeError(f"The theme {theme.id} cannot be dealt at level {level} under {rules}.")


def strategy_puzzle(rules: Rules, wish: Wish, rng: Random, searcher: Searcher) -> Puzzle:
    """Its theme and its level are those of the position that is found."""
    exercise = strategy_exercise(rules, wish, rng, searcher)
    position = banked_position(exercise)
    return Puzzle(
        strategy.THEME_OF_WORD[exercise.word].id, level_of(position.rating if position else wish.rating), exercise
    )


def example(rules: Rules, rule: Rule, rng: Random) -> Puzzle | None:
    """A puzzle whose answer rests on `rule`, or failing that one of its themes. None if it has no theme."""
    themes, puzzle = cycle(themes_for(rules, rule)), None
    for theme, level in zip(themes, (1, 2, 2, 3) * 8, strict=False):
        puzzle = generate(theme, rules, level, rng)
        if puzzle.exercise.explanation.rule is rule:
            break
    return puzzle


def looks(exercise: Exercise) -> Hashable:
    """Equal for two exercises that a learner would take for the same one."""
    if isinstance(exercise, Decision | Ending):
        return canonical(exercise.rules, str(exercise))[0]
    if isinstance(exercise, Watching):
        return str(exercise)
    picture = exercise.picture
    groups = (picture.hand, *(row.cards for row in picture.rows))
    sorted_groups = (tuple(sorted(card.face for card in group)) for group in groups)
    return picture.trump, tuple(card.face for card in picture.trick), *sorted_groups, picture.all_facts


def puzzle_set(
    rules: Rules,
    kind: PuzzleKind,
    count: int,
    seed: int,
    level: int | None = None,
    wanted: Callable[[Exercise], bool] = lambda _: True,
) -> list[Puzzle]:
    """Puzzles for paper, with no repeats, taking the kind's themes in turn. Raises MalformedError if too few."""
    if not (themes := [theme for theme in themes_for(rules, kind=kind) if theme.printable]):
        raise MalformedError(
            Message("There are no puzzles of the kind {kind} for {game}.", kind=kind.value, game=rules.game)
        )
    found = [*islice(_stream(themes, rules, Random(f"{seed}"), level, wanted), count)]
    if len(found) < count:
        raise MalformedError(
            counted(
                "Only {count} puzzle of that kind and level was found. Ask for fewer.",
                "Only {count} different puzzles of that kind and level were found. Ask for fewer.",
                count=len(found),
            )
        )
    return found


def _stream(
    themes: Sequence[Theme], rules: Rules, rng: Random, level: int | None, wanted: Callable[[Exercise], bool]
) -> Iterator[Puzzle]:
    """Different puzzles, until no new one turns up. A trick's winner lies about as often in each place."""
    seen: set[Hashable] = set()
    places, misses = [0] * rules.players, 0
    while misses < _FRESH_TRIES * len(themes):
        for theme in rng.sample(themes, len(themes)):
            puzzle = generate(theme, rules, level or rng.choice([*LEVELS]), rng)
            exercise = puzzle.exercise
            misses += 1
            if looks(exercise) in seen or not wanted(exercise):
                continue
            if theme.kind is PuzzleKind.WINNER:
                place = winner(rules, exercise.picture.trump, exercise.picture.trick)
                if places[place] > min(places) + 2:
                    continue
                places[place] += 1
            seen.add(looks(exercise))
            misses = 0
            yield puzzle
