"""The strategy themes. Each takes a position from the bank, renames its suits, and checks it under the rules."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from engine.cards import MalformedError
from engine.rules import nearest_preset, rules_for
from puzzles.dealer import Dealer, require
from puzzles.strategy.bank import BankedPosition, bank_of
from puzzles.strategy.clarity import is_clear, is_reasoned
from puzzles.strategy.decisions import Decision, TakeOrPass, WhichCard
from puzzles.strategy.endings import Ending
from puzzles.strategy.suits import disguised
from puzzles.theme import PuzzleKind, Theme, never, with_bidding
from words.message import Message

_MOST_SEARCHES = 4


def _shuffled_entries(word: str, dealer: Dealer) -> list[BankedPosition]:
    entries = bank_of(dealer.rules.game).entries
    found = [entry for entry in entries if entry.level == dealer.level and entry.text.startswith(f"{word} ")]
    return dealer.rng.sample(found, len(found))


def _possible(kind: type[Decision], dealer: Dealer, entries: list[BankedPosition]) -> Iterator[Decision]:
    """The positions that can arise under the dealer's rules."""
    for entry in entries:
        with suppress(MalformedError):
            decision = kind.from_text(dealer.rules, disguised(dealer.rules, entry.text, dealer.rng))
            yield replace(decision, searcher=dealer.searcher)


def _searched(kind: type[Decision], dealer: Dealer, entries: list[BankedPosition]) -> Decision | None:
    """A position that the solver finds to be clear under house rules. None if it is not free, or finds none."""
    searcher = dealer.searcher
    searcher.warm_up()
    if not searcher.ready() or searcher.busy():
        return None
    candidates = islice(_possible(kind, dealer, entries), _MOST_SEARCHES)
    return next((one for one in candidates if is_clear(one.figures) and is_reasoned(one.view, one.figures)), None)


def _decision(kind: type[Decision], dealer: Dealer) -> Decision:
    rules, bank, entries = dealer.rules, bank_of(dealer.rules.game), _shuffled_entries(kind.word, dealer)
    if bank.rules_index(rules) is None:
        if exercise := _searched(kind, dealer, entries):
            return exercise
        rules = rules_for(rules.game, nearest_preset(rules)[0])
    index = bank.rules_index(rules)
    entry = next(entry for entry in entries if index in entry.values)
    return kind(rules, disguised(rules, entry.text, dealer.rng).removeprefix(f"{kind.word} "))


def _ending(dealer: Dealer) -> Ending:
    entry, index = _shuffled_entries(Ending.word, dealer)[0], bank_of(dealer.rules.game).rules_index(dealer.rules)
    require(index is None or index in entry.values)
    ending = Ending.from_text(dealer.rules, disguised(dealer.rules, entry.text, dealer.rng))
    require(index is not None or ending.is_sharp)
    return ending


_strategy = partial(Theme, kind=PuzzleKind.STRATEGY, rules=(), essential=never)

THEMES = (
    _strategy(
        "take-or-pass", title=Message("Take or pass?"), make=partial(_decision, TakeOrPass), applies=with_bidding
    ),
    _strategy("which-card", title=Message("Which card is best?"), make=partial(_decision, WhichCard)),
    _strategy("ending", title=Message("Play out the ending"), make=_ending),
)
