"""Which cards a day brings, and how the other players answer. Both are the same for everyone."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from hashlib import sha256

from activities.match.saved_match import LEARNER, Bots
from coach.advice import Level, choose
from coach.experts import needs_search
from coach.signals import USUAL_SIGNALS
from engine.actions import Action, Pass
from engine.board import Phase
from engine.layout import Layout, dealt_in_order
from engine.match import Deal, View, forced_action, history, start_deal
from engine.rules import PRESETS, Game, Rules, options_of, rules_for, with_options
from progress.values import now
from words.seats import own_side_first

BOTS = Bots(Level.STEADY, USUAL_SIGNALS)
"""Steady neither searches nor draws lots, so load and chance cannot change its answers."""

SHUFFLES = range(200)
"""A day has so many. Its deal is the first that is worth playing."""

_MATCH_LENGTH = ("target", "deals", "match_end")
_LEAST_CHOICES, _LEAST_TRICKS, _LEAST_SPREAD = 5, 2, 30

Player = Callable[[View], Action]


@dataclass(frozen=True)
class DailyDeal:
    day: date
    rules: Rules
    layout: Layout

    @property
    def start(self) -> Deal:
        return start_deal(self.rules, self.layout)

    @property
    def shuffle(self) -> int | None:
        """Its number among the day's shuffles. None if it is not one of them, as an edited import can make it."""
        return next(
            (number for number in SHUFFLES if shuffle_of(self.rules.game, self.day, number) == self.layout), None
        )


def today() -> date:
    """It changes at midnight UTC, as the daily puzzle does."""
    return now().date()


def daily_deal(day: date, house_rules: Rules) -> DailyDeal:
    """The day's cards, under these rules but for the length of a match, which one deal does not have."""
    usual = options_of(rules_for(house_rules.game))
    rules = with_options(house_rules, {name: usual[name] for name in _MATCH_LENGTH if name in usual})
    return DailyDeal(day, rules, _layout_of(rules.game, day))


def shuffle_of(game: Game, day: date, number: int) -> Layout:
    """Links name it by these three, so it may never change, as `random` might from one Python to the next."""
    rules = rules_for(game)
    pack = sorted(rules.pack, key=lambda card: sha256(f"{game} {day} {number} {card}".encode()).digest())
    return dealt_in_order(rules, (LEARNER - 1) % rules.players, tuple(pack))


def bot_action(view: View) -> Action:
    return forced_action(view) or choose(view, BOTS.level, 0, signals=BOTS.signals)


def played_by(player: Player, deal: Deal) -> Deal:
    """The finished deal, with `player` in the learner's seat and the day's bots in the others."""
    while not deal.over:
        view = deal.view(deal.turn)
        deal = deal.apply(player(view) if deal.turn == LEARNER else bot_action(view))
    return deal


def result_of(deal: Deal) -> int:
    """What the learner's side scored, less what the other did."""
    ours, theirs = own_side_first(deal.gained, LEARNER)
    return ours - theirs


@lru_cache(maxsize=64)
def _layout_of(game: Game, day: date) -> Layout:
    layouts = (shuffle_of(game, day, number) for number in SHUFFLES)
    return next((layout for layout in layouts if _is_worth_playing(game, layout)), shuffle_of(game, day, 0))


def _is_worth_playing(game: Game, layout: Layout) -> bool:
    """It cannot be passed out, the learner's seat has choices and wins tricks, and careless cards change the result."""
    if any(_can_be_passed_out(start_deal(rules, layout)) for rules in _ways_to_bid(game)):
        return False
    start = start_deal(rules_for(game), layout)
    sound = played_by(bot_action, start)
    turns = (state.view(LEARNER) for state in history(sound) if state.phase is Phase.PLAY and state.turn == LEARNER)
    tricks_won = sum(trick.winner == LEARNER for trick in sound.tricks)
    if sound.winner is not None or tricks_won < _LEAST_TRICKS or sum(map(needs_search, turns)) < _LEAST_CHOICES:
        return False
    return any(result_of(sound) - result_of(played_by(_careless(end), start)) >= _LEAST_SPREAD for end in (0, -1))


def _ways_to_bid(game: Game) -> list[Rules]:
    """Each preset, with every mixture of the house rules that change what a hand is worth or who must call."""
    ways = [rules_for(game, preset) for preset in PRESETS]
    for name, value in {"forced_call": False, "turn_up_to": "dealer", "declarations": True}.items():
        if name in options_of(ways[0]):
            ways += [with_options(rules, {name: value}) for rules in ways]
    return ways


def _can_be_passed_out(deal: Deal) -> bool:
    """Whether nobody chooses trumps unless the learner does."""
    while deal.phase is Phase.BID:
        deal = deal.apply(Pass() if deal.turn == LEARNER else bot_action(deal.view(deal.turn)))
    return deal.over


def _careless(end: int) -> Player:
    """A sound bidder who always plays the legal card at that end of the hand."""
    return lambda view: view.actions()[end] if view.phase is Phase.PLAY else bot_action(view)
