"""What an agreement about low discards gains, with a partner who keeps to it and with one who is silent.

Each deal is played by a side with no agreement, and again with the agreement in one or both of its seats. The
opponents are steady and have none. The ace and the ten speak throughout. A silent partner neither sends nor reads
the low cards, though it is supposed to. The figure is the change in the side's lead a deal, with a 95% interval.

Two playings of a deal share their moves until they first differ, so most pairs cost one deal.
"""

import argparse
from collections.abc import Mapping
from functools import partial

from benchmarks.cores import on_every_core
from benchmarks.fresh_deals import fresh_deals
from benchmarks.intervals import mean_of
from coach.advice import Level, choose
from coach.signals import Signals
from coach.values import lead_so_far
from engine.match import Deal, history
from engine.rules import Game
from engine.tricks import side_of

_SEATS_THAT_SIGNAL = {"a signalling partner": (0, 2), "a silent partner": (0,)}


def played(deal: Deal, level: Level, agreed: Mapping[int, Signals], seed: int) -> Deal:
    while not deal.over:
        seat_level = Level.STEADY if side_of(deal.turn) else level
        deal = deal.apply(choose(deal.view(deal.turn), seat_level, seed, signals=agreed.get(deal.turn, Signals.NONE)))
    return deal


def gain(plain: list[Deal], level: Level, agreed: Mapping[int, Signals], seed: int) -> int:
    """`plain` is every state of the deal as it was played with no agreement."""
    for state, move in zip(plain, plain[-1].moves, strict=False):
        if state.trump and move.seat in agreed:
            action = choose(state.view(move.seat), level, seed, signals=agreed[move.seat])
            if action != move.action:
                return lead_so_far(played(state.apply(action), level, agreed, seed), 0) - lead_so_far(plain[-1], 0)
    return 0


def gains_in(level: Level, trials: list[tuple[Signals, str]], number: int, start: Deal) -> list[int]:
    """What each agreement gains in one deal, with its kind of partner."""
    plain = [*history(played(start, level, {}, number))]
    return [
        gain(plain, level, dict.fromkeys(_SEATS_THAT_SIGNAL[partner], signals), number) for signals, partner in trials
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "--games", nargs="+", type=Game, choices=[Game.BELOTE, Game.BELA], default=[Game.BELOTE, Game.BELA]
    )
    parser.add_argument("--signals", nargs="+", type=Signals, default=[Signals.REFUSAL, Signals.DIRECT])
    parser.add_argument("--level", type=Level, default=Level.STEADY)
    parser.add_argument("--deals", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    trials = [(signals, partner) for signals in options.signals for partner in _SEATS_THAT_SIGNAL]
    for game in options.games:
        deals = fresh_deals(game, options.deals, options.seed)
        by_deal = on_every_core(partial(gains_in, options.level, trials), deals, game.label)
        for (signals, partner), found in zip(trials, zip(*by_deal, strict=True), strict=True):
            changed = f"{sum(map(bool, found))} of {options.deals} deals changed"
            print(
                f"{game.label}, {options.level}, {signals} with {partner}: {mean_of(found, 2)}; {changed}", flush=True
            )


if __name__ == "__main__":
    main()
