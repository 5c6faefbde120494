"""Which position of the bank to serve: one of about the right difficulty, and unlike those just seen."""

from collections.abc import Collection, Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from coach.ideas import IdeaId
from coach.searcher import Searcher
from engine.cards import MalformedError
from engine.rules import Rules, rules_for
from puzzles.strategy.bank import BankedPosition, bank_of, holds_under, preset_for
from puzzles.strategy.clarity import fair_advice
from puzzles.strategy.decisions import Decision
from puzzles.strategy.difficulty import level_of
from puzzles.strategy.endings import Ending
from puzzles.strategy.kinds import decision_from
from puzzles.strategy.suits import canonical, disguised

_SPREAD = 150
"""How far a puzzle's rating usually lies from the one that is wished for."""
_MOST_SEARCHES = 4


@dataclass(frozen=True)
class Wish:
    rating: int
    words: Collection[str]
    """Those of the kinds of exercise that will do."""
    idea: IdeaId = ""
    """With none, any will do."""
    level: int | None = None
    """No other level is served while the bank has this one."""
    seen: Collection[Hashable] = ()
    """The texts of the positions that have just been served."""


def strategy_exercise(rules: Rules, wish: Wish, rng: Random, searcher: Searcher) -> Decision | Ending:
    """Under house rules it is searched anew. If none is found in a few tries, it is under the nearest preset."""
    queue = _in_order_of_fitness(rules, wish, rng)
    may_search = searcher.ready() and not searcher.busy()
    if not holds_under(rules, queue[0].text):
        searcher.warm_up()
    for position, exercise in islice(_possible(rules, queue, rng, searcher), _MOST_SEARCHES):
        if holds_under(rules, position.text) or _is_still_fair(exercise, position, may_search=may_search):
            return exercise
    return next(_possible(rules_for(rules.game, preset_for(rules)), queue, rng, searcher))[1]


def banked_position(exercise: Decision | Ending) -> BankedPosition | None:
    """Its entry in the nearest bank, which gives its rating and its idea."""
    rules = exercise.rules
    position = bank_of(rules.game, preset_for(rules)).positions.get(canonical(rules, str(exercise))[0])
    return position if position and position.rating else None


def _in_order_of_fitness(rules: Rules, wish: Wish, rng: Random) -> list[BankedPosition]:
    """Each idea has the same chance of coming first, however many positions it has, unless it has just been seen."""
    bank = bank_of(rules.game, preset_for(rules))
    seen = [bank.positions[text] for text in wish.seen if isinstance(text, str) and text in bank.positions]
    ideas_seen, reasons_seen = {one.idea for one in seen}, {one.reason for one in seen}
    suitable = [one for one in bank.in_use if one.word in wish.words and wish.idea in ("", one.idea)]
    aims = {idea: rng.gauss(wish.rating, _SPREAD) for idea in sorted({one.idea for one in suitable})}
    handicaps = {idea: rng.uniform(0, 4 * _SPREAD) for idea in aims}

    def unfitness(one: BankedPosition) -> tuple[bool, bool, bool, bool, float]:
        distance = abs(one.rating - aims[one.idea]) + handicaps[one.idea] + rng.uniform(0, _SPREAD)
        is_wrong_level = wish.level not in (None, level_of(one.rating))
        return one.text in wish.seen, is_wrong_level, one.idea in ideas_seen, one.reason in reasons_seen, distance

    return sorted(suitable, key=unfitness)


def _possible(
    rules: Rules, queue: list[BankedPosition], rng: Random, searcher: Searcher
) -> Iterator[tuple[BankedPosition, Decision | Ending]]:
    """The positions that can arise under these rules, with their suits renamed."""
    for position in queue:
        text = disguised(rules, position.text, rng)
        with suppress(MalformedError):
            if position.word == Ending.word:
                yield position, Ending.from_text(rules, text)
            else:
                yield position, replace(decision_from(rules, text), searcher=searcher)


def _is_still_fair(exercise: Decision | Ending, position: BankedPosition, *, may_search: bool) -> bool:
    if isinstance(exercise, Ending):
        return exercise.is_sharp
    advice = fair_advice(exercise.view, exercise.figures) if may_search else None
    return advice is not None and advice.idea == position.idea
