"""Refill the bank: `python -m puzzles.strategy.build [GAME …]`. It is seeded, and takes about a minute a game.

Steady players play deals, and every turn is a candidate. A quick look picks the promising ones, and a long look
from fresh samples decides, once under each preset.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from random import Random
from typing import NamedTuple

from coach.review.judging import figures_for, natural_action
from coach.solver import warmup
from coach.solver.exact import solve
from coach.values import BIG_CARD, ActionValue, same_choice
from engine.actions import Play
from engine.board import Phase
from engine.cards import MalformedError, of_suit
from engine.layout import shuffled
from engine.match import Deal
from engine.rules import PRESETS, Game, Rules, game_named, rules_for, rules_text
from puzzles.strategy.bank import Bank, BankedPosition, path_of, rounded, without_match_options
from puzzles.strategy.clarity import is_clear, is_reasoned
from puzzles.strategy.decisions import Decision, TakeOrPass, WhichCard, lone_deal
from puzzles.strategy.endings import Ending
from puzzles.strategy.ideas import Topic, idea_in
from puzzles.strategy.suits import canonical
from puzzles.theme import LEVELS

_QUICK_BUDGET, _LONG_BUDGET = 0.08, 1.0
_CALLS_PER_IDEA, _ENDINGS_PER_LEVEL = 6, 40
_RANDOM_LINES = 8
"""How many are played from each deal in search of an ending."""


class _Quota(NamedTuple):
    deals: int
    looks_per_idea: int
    cards_per_idea: int
    branch_at: int
    """The size of hand from which random lines are played."""
    ending_levels: Mapping[int, int]
    """By size of hand, the lowest level of an ending."""


_WITH_PARTNERS = _Quota(deals=1200, looks_per_idea=50, cards_per_idea=5, branch_at=4, ending_levels={3: 1, 4: 3})
_WITHOUT_PARTNERS = _Quota(
    deals=220, looks_per_idea=100, cards_per_idea=10, branch_at=7, ending_levels={3: 1, 4: 2, 5: 3}
)


def build(game: Game) -> Bank:
    presets, rng = [rules_for(game, preset) for preset in PRESETS], Random(game.value)
    quota = _WITH_PARTNERS if presets[0].partnerships else _WITHOUT_PARTNERS
    entries, looks, kept, endings_kept = list[BankedPosition](), Counter[Topic](), Counter[Topic](), Counter[int]()
    for number in range(quota.deals):
        rules, gave_a_card = presets[number % len(presets)], False
        for deal in _turns(rules, rng):
            if _is_lead(deal) and len(deal.hands[0]) == quota.branch_at:
                wanted = {level for level in LEVELS if endings_kept[level] < _ENDINGS_PER_LEVEL}
                if wanted and (ending := next(_endings(deal, quota.ending_levels, wanted, rng), None)):
                    endings_kept[ending.level] += 1
                    entries.append(_solved(ending, presets))
            if gave_a_card or deal.turn != 0 or not (idea := idea_in(deal.view(0))):
                continue
            is_call = deal.phase is Phase.BID
            most = _CALLS_PER_IDEA if is_call else quota.cards_per_idea
            if looks[idea] < quota.looks_per_idea and kept[idea] < most:
                looks[idea] += 1
                kind = TakeOrPass if is_call else WhichCard
                if entry := _weighed(kind.at(rules, deal), idea.level, presets):
                    kept[idea] += 1
                    gave_a_card = not is_call
                    entries.append(entry)
    entries.sort(key=lambda entry: (entry.level, entry.text))
    return Bank(rules=[rules_text(without_match_options(rules)) for rules in presets], entries=entries)


def _turns(rules: Rules, rng: Random) -> Iterator[Deal]:
    deal = lone_deal(rules, shuffled(rules, rng.randrange(rules.players), rng))
    while not deal.over:
        yield deal
        deal = deal.apply(natural_action(deal.view(deal.turn)))


def _weighed(decision: Decision, level: int, presets: list[Rules]) -> BankedPosition | None:
    """The decision with its values under the presets, up to the first that allows it and leaves its answer unclear."""
    quick = figures_for(decision.view, 1, _QUICK_BUDGET)
    close = sum(quick.loss(one.action) / quick.margin < 1.2 for one in quick.values)
    if quick.loss(natural_action(decision.view)) or close > min(2, len(quick.values) / 2):
        return None
    text, values = decision.canonical_text, {}
    for index, rules in enumerate(presets):
        with suppress(MalformedError):
            view = decision.from_text(rules, text).view
            figures = figures_for(view, 2, _LONG_BUDGET)
            is_natural = same_choice(figures.best.action, natural_action(view))
            if not (is_natural and is_clear(figures) and is_reasoned(view, figures)):
                break
            values[index] = rounded(figures.values)
    return BankedPosition(level, text, values) if values else None


def _is_lead(deal: Deal) -> bool:
    return deal.phase is Phase.PLAY and not deal.trick.cards


def _endings(start: Deal, levels: Mapping[int, int], wanted: set[int], rng: Random) -> Iterator[BankedPosition]:
    """The endings of the wanted levels that legal play from here could come to. They have no values yet."""
    for _ in range(_RANDOM_LINES):
        deal = start
        while deal.trick.cards or len(deal.hands[0]) >= min(levels):
            size = len(deal.hands[0])
            if _is_lead(deal) and size in levels and (entry := _ending(deal, levels[size], wanted)):
                yield entry
            deal = deal.apply(Play(rng.choice(deal.view(deal.turn).position.legal)))


def _ending(deal: Deal, lowest_level: int, wanted: set[int]) -> BankedPosition | None:
    """At level 1 the card that the rules of thumb would lead is right. Above it, that card is wrong."""
    rules, hands = deal.rules, deal.hands[deal.turn :] + deal.hands[: deal.turn]
    assert deal.trump
    values, natural = solve(rules, deal.trump, hands), natural_action(deal.view(deal.turn))
    assert isinstance(natural, Play)
    best = max(values.values())
    next_best = max((value for value in values.values() if value < best), default=best)
    natural_is_right = values[natural.card] == best
    if natural_is_right and lowest_level > 1:
        return None
    level = 1 if natural_is_right else max(lowest_level, 2)
    if level not in wanted or best - next_best < BIG_CARD or not of_suit(sum(hands, ()), deal.trump):
        return None
    ending = Ending(rules, deal.trump, hands)
    return BankedPosition(level, canonical(rules, str(ending))[0], {}) if ending.is_sharp else None


def _solved(entry: BankedPosition, presets: list[Rules]) -> BankedPosition:
    """An ending with the values of its leads, under each preset that leaves it sharp."""
    values = {}
    for index, rules in enumerate(presets):
        ending = Ending.from_text(rules, entry.text)
        if ending.is_sharp:
            leads = solve(rules, ending.trump, ending.hands)
            values[index] = tuple(ActionValue(Play(card), points) for card, points in leads.items())
    return entry._replace(values=values)


def main(names: list[str]) -> None:
    warmup.load()
    for game in map(game_named, names or Game):
        bank = build(game)
        path_of(game).write_text(bank.file_text())
        print(game, dict(sorted(Counter(f"{e.text.split()[0]} {e.level}" for e in bank.entries).items())))


if __name__ == "__main__":
    main(sys.argv[1:])
