"""The strategy themes. Each takes a position from the bank, renames its suits, and checks it under the rules."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from coach.solver import warmup
from engine.cards import MalformedError
from engine.rules import Rules, nearest_preset, rules_for
from puzzles.dealer import Dealer, require
from puzzles.exercise import Exercise
from puzzles.fields import Fields
from puzzles.strategy.bank import BankedPosition, bank_of
from puzzles.strategy.decisions import Decision, TakeOrPass, WhichCard, is_clear, is_reasoned, read
from puzzles.strategy.endings import Ending
from puzzles.strategy.suits import disguised
from puzzles.theme import PuzzleKind, Theme, in_partnership, never

_MOST_CHECKS = 4


def _entries(word: str, dealer: Dealer) -> list[BankedPosition]:
    entries = bank_of(dealer.rules.game).entries
    found = [entry for entry in entries if entry.level == dealer.level and entry.text.startswith(f"{word} ")]
    return dealer.rng.sample(found, len(found))


def _checked(kind: type[Decision], rules: Rules, entries: list[BankedPosition], rng: Random) -> Decision | None:
    """A position that can arise under house rules, and whose answer the solver finds to be clear under them."""
    checks = 0
    for entry in entries:
        with suppress(MalformedError):
            exercise = read(kind, rules, disguised(rules, entry.text, rng))
            if is_clear(exercise.figures) and is_reasoned(exercise.view, exercise.figures):
                return exercise
            if (checks := checks + 1) == _MOST_CHECKS:
                break
    return None


def _decision(kind: type[Decision]) -> Callable[[Dealer], Exercise]:
    def make(dealer: Dealer) -> Exercise:
        rules, bank, entries = dealer.rules, bank_of(dealer.rules.game), _entries(kind.word, dealer)
        if bank.shelf(rules) is None:
            warmup.warm_up()
            if warmup.ready() and (exercise := _checked(kind, rules, entries, dealer.rng)):
                return exercise
            rules = rules_for(rules.game, nearest_preset(rules)[0])
        shelf = bank.shelf(rules)
        entry = next(entry for entry in entries if shelf in entry.figures)
        return kind(rules, disguised(rules, entry.text, dealer.rng).removeprefix(f"{kind.word} "))

    return make


def _ending(dealer: Dealer) -> Exercise:
    entry, shelf = _entries(Ending.word, dealer)[0], bank_of(dealer.rules.game).shelf(dealer.rules)
    require(shelf is None or shelf in entry.figures)
    text = disguised(dealer.rules, entry.text, dealer.rng)
    ending = Ending.read(dealer.rules, Fields(dealer.rules, Ending.word, text.removeprefix(Ending.word)))
    require(shelf is not None or ending.is_sharp)
    return ending


THEMES = (
    Theme("take-or-pass", PuzzleKind.STRATEGY, "Take or pass?", (), _decision(TakeOrPass), in_partnership, never),
    Theme("which-card", PuzzleKind.STRATEGY, "Which card is best?", (), _decision(WhichCard), essential=never),
    Theme("ending", PuzzleKind.STRATEGY, "Play out the ending", (), _ending, essential=never),
)
