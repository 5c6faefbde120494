"""Refill the bank: `python -m puzzles.strategy.build [GAME …]`. It is seeded, and takes about a minute a game.

Steady players play deals, and every turn is a candidate. A quick look picks the promising ones, and a long look
from fresh samples decides, once under each preset.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from coach.advice import Level, choose, grounds
from coach.belote.bidding import cards_if_taking, chances
from coach.review.faults import BIG
from coach.review.judging import figures_for
from coach.solver import warmup
from coach.solver.exact import solve
from coach.values import same_choice
from engine.actions import Pass, Play
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.cards import MalformedError, Rank, of_suit
from engine.layout import shuffled
from engine.match import Deal, View
from engine.rules import PRESETS, Game, Rules, game_named, rules_for, rules_text
from engine.tricks import worth
from puzzles.fields import Fields
from puzzles.strategy.bank import Bank, BankedPosition, Weighed, essence, path_of
from puzzles.strategy.decisions import Decision, TakeOrPass, WhichCard, is_clear, is_reasoned, lone_deal, read, written
from puzzles.strategy.endings import Ending
from puzzles.strategy.suits import canonical
from puzzles.theme import LEVELS

_QUICK, _LONG = 0.08, 1.0
_DEALS = {2: 220, 4: 1200}
"""By the number of players."""
_TRIES, _CARDS, _CALLS, _ENDINGS = 50, 5, 6, 40
"""Each idea gets so many quick looks, and yields at most so many cards or calls. Each level has so many endings."""
_BRANCHES, _WORTH_A_THOUGHT = 8, 6

# The rules of thumb that make a lesson, by level.
_BELOTE_IDEAS = {
    1: ("feed", "cannot-win", "second-low", "win-last", "win-master"),
    2: ("draw", "cash", "win-sure", "feed-likely", "bank"),
    3: ("draw-promoted", "partner-unsure", "cash-promoted", "force", "partner-trumps", "protect"),
}
_BEZIQUE_IDEAS = {
    1: ("capture", "win-to-meld"),
    2: ("bank", "lead-useless"),
    3: ("lead-to-meld", "win-for-seven", "deny", "throw-useless"),
}
_FOR_A_MELD = ("win-to-meld", "lead-to-meld", "win-for-seven", "deny")
_ENDING_SIZES = {2: {3: 1, 4: 2, 5: 3}, 4: {3: 1, 4: 3}}
"""By the number of players: the cards in a hand, and the lowest level of an ending of that size."""
_BRANCH_AT = {2: 7, 4: 4}


def build(game: Game) -> Bank:
    presets, rng = [rules_for(game, preset) for preset in PRESETS], Random(game.value)
    entries, tried, kept = list[BankedPosition](), Counter[object](), Counter[object]()
    most_cards = _CARDS * (2 if game is Game.BEZIQUE else 1)
    for number in range(_DEALS[presets[0].players]):
        rules, used = presets[number % 2], False
        for deal in _turns(rules, rng):
            if _is_lead(deal) and len(deal.hands[0]) == _BRANCH_AT[rules.players]:
                wanted = {level for level in LEVELS if kept[level] < _ENDINGS}
                if wanted and (ending := next(_endings(deal, wanted, rng), None)):
                    kept[ending.level] += 1
                    entries.append(_solved(ending, presets))
            if used or deal.turn or not (idea := _idea(deal.view(0))):
                continue
            bidding = deal.phase is Phase.BID
            if tried[idea] < _TRIES * most_cards / _CARDS and kept[idea] < (_CALLS if bidding else most_cards):
                tried[idea] += 1
                if entry := _decision((TakeOrPass if bidding else WhichCard).at(rules, deal), idea[0], presets):
                    kept[idea], used = kept[idea] + 1, not bidding
                    entries.append(entry)
    return Bank(rules=[rules_text(essence(rules)) for rules in presets], entries=sorted(entries, key=lambda e: e[:2]))


def _turns(rules: Rules, rng: Random) -> Iterator[Deal]:
    deal = lone_deal(rules, shuffled(rules, rng.randrange(rules.players), rng))
    while not deal.over:
        yield deal
        deal = deal.apply(choose(deal.view(deal.turn), Level.STEADY, 0))


def _idea(view: View) -> tuple[int, str] | None:
    """The level and the name of what a turn could teach."""
    if isinstance(view, BeloteView) and view.phase is Phase.BID:
        return _call_idea(view)
    if view.phase is not Phase.PLAY or len(view.hand) < 4 or len({card.face for card in view.position.legal}) < 2:
        return None
    points = [view.rules.points(card, view.trump) for card in view.position.legal]
    if isinstance(view, BeloteView) and view.trick.cards and max(points) - min(points) < _WORTH_A_THOUGHT:
        return None
    motive, ideas = next(grounds(view)).motive, _BELOTE_IDEAS if isinstance(view, BeloteView) else _BEZIQUE_IDEAS
    # In Bezique no card is clearly best while much is still to be drawn, and the last draws turn on the last meld.
    if not isinstance(view, BeloteView) and not (0 if motive in _FOR_A_MELD else 4) < view.stock <= 24:
        return None
    return next(((level, motive) for level in ideas if motive in ideas[level]), None)


def _call_idea(view: BeloteView) -> tuple[int, str] | None:
    odds, natural = chances(view), choose(view, Level.STEADY, 0)
    suit = max(odds, key=odds.__getitem__)
    if view.refusal(Pass()):
        return 3, "forced"
    if natural != Pass():
        return 1 if odds[suit] > 0.88 else 2 if odds[suit] > 0.8 else 3, "take"
    # A pass is a lesson only with cards that tempt: points, or length, or a top trump.
    hand = cards_if_taking(view)
    trumps = of_suit(hand, suit)
    if len(trumps) > 1 and any(card.rank in (Rank.JACK, Rank.NINE) for card in trumps):
        return (3, "pass") if odds[suit] < 0.6 else None
    if len(trumps) > 2:
        return (2, "pass") if odds[suit] < 0.6 else None
    return (1, "pass") if worth(view.rules, None, hand) >= 30 else None


def _decision(found: Decision, level: int, presets: list[Rules]) -> BankedPosition | None:
    natural, glance = choose(found.view, Level.STEADY, 0), figures_for(found.view, 1, _QUICK)
    losses = [glance.loss(one.action) / glance.margin for one in glance.values]
    if glance.loss(natural) or sum(loss < 1.2 for loss in losses) > min(2, len(losses) / 2):
        return None
    text, figures = found.plain_text, {}
    for shelf, rules in enumerate(presets):
        with suppress(MalformedError):
            view = read(type(found), rules, text).view
            weighed = figures_for(view, 2, _LONG)
            usual = same_choice(weighed.best.action, choose(view, Level.STEADY, 0))
            if not (usual and is_clear(weighed) and is_reasoned(view, weighed)):
                break
            figures[shelf] = written(weighed)
    return BankedPosition(level, text, figures) if figures else None


def _is_lead(deal: Deal) -> bool:
    return deal.phase is Phase.PLAY and not deal.trick.cards


def _endings(start: Deal, wanted: set[int], rng: Random) -> Iterator[BankedPosition]:
    """The endings of some levels that legal play from here could come to."""
    sizes = _ENDING_SIZES[start.rules.players]
    for _ in range(_BRANCHES):
        deal = start
        while deal.trick.cards or len(deal.hands[0]) >= min(sizes):
            if _is_lead(deal) and len(deal.hands[0]) in sizes and (entry := _ending(deal, wanted)):
                yield entry
            deal = deal.apply(Play(rng.choice(deal.view(deal.turn).position.legal)))


def _ending(deal: Deal, wanted: set[int]) -> BankedPosition | None:
    """Above level 1, the card that the rules of thumb would lead is the wrong one."""
    rules, hands = deal.rules, deal.hands[deal.turn :] + deal.hands[: deal.turn]
    assert deal.trump
    values, natural = solve(rules, deal.trump, hands), choose(deal.view(deal.turn), Level.STEADY, 0)
    assert isinstance(natural, Play)
    best = max(values.values())
    second, tricky = (
        max((value for value in values.values() if value < best), default=best),
        values[natural.card] < best,
    )
    level = max(_ENDING_SIZES[rules.players][len(hands[0])], 1 + tricky)
    if level not in wanted or best - second < BIG or tricky == (level == 1) or not of_suit(sum(hands, ()), deal.trump):
        return None
    ending = Ending(rules, deal.trump, hands)
    return BankedPosition(level, canonical(rules, str(ending))[0], {}) if ending.is_sharp else None


def _solved(entry: BankedPosition, presets: list[Rules]) -> BankedPosition:
    """An ending with the values of its leads, under each preset that leaves it sharp."""
    figures: dict[int, Weighed] = {}
    for shelf, rules in enumerate(presets):
        ending = Ending.read(rules, Fields(rules, Ending.word, entry.text.removeprefix(Ending.word)))
        if ending.is_sharp:
            leads = solve(rules, ending.trump, ending.hands)
            figures[shelf] = tuple((str(card), value, 0, None) for card, value in leads.items())
    return entry._replace(figures=figures)


def main(names: list[str]) -> None:
    warmup.load()
    for game in map(game_named, names or Game):
        bank = build(game)
        head = json.dumps(bank.model_dump(exclude={"entries"}))[:-1]
        lines = ",\n".join(json.dumps(entry, separators=(",", ":")) for entry in bank.entries)
        path_of(game).write_text(f'{head}, "entries": [\n{lines}\n]}}\n')
        print(game, dict(sorted(Counter(f"{e.text.split()[0]} {e.level}" for e in bank.entries).items())))


if __name__ == "__main__":
    main(sys.argv[1:])
