"""Bring a game's bank up to date with the coach, and fill it.

Every position is tagged again from its stored figures. One that is no longer fair is retired, and never removed,
since links may name it. Then seeded deals are searched, under each preset in turn, for the ideas that have too few.
"""

import argparse
from collections import Counter
from contextlib import suppress

from coach.adviser import ideas_for
from coach.ideas import IdeaId
from coach.solver import warmup
from engine.cards import MalformedError
from engine.rules import PRESETS, Game, Preset, rules_for, rules_text
from puzzles.strategy.bank import Bank, bank_of, deciding_rules, path_of
from puzzles.strategy.mining.endings import sharp_ending
from puzzles.strategy.mining.scouting import Scout
from puzzles.strategy.mining.tagging import searched, tagged

_ENDINGS = 150
_DEALS_BETWEEN_SAVES = 200


class BankBuilder:
    """The bank of one preset, as it grows."""

    def __init__(self, game: Game, preset: Preset, each: int) -> None:
        self.rules, self._path, self._each = rules_for(game, preset), path_of(game, preset), each
        old = bank_of(game, preset).positions
        self._positions = {text: tagged(self.rules, position) for text, position in old.items()}
        self.counts = Counter[IdeaId](one.idea for one in self._positions.values() if one.rating)
        """Endings count under the empty id."""
        self.scout = Scout(self.rules, each, self.counts)

    def finds_in(self, number: int) -> list[str]:
        ending = sharp_ending(self.rules, number) if self.counts[""] < _ENDINGS else None
        return [*self.scout.finds_in(number), *([ending] if ending else [])]

    def offer(self, text: str) -> bool:
        """Search a position under these rules, keep it if it is fair, and say whether it was."""
        with suppress(MalformedError):
            if text not in self._positions and (position := searched(self.rules, text)).rating:
                self._positions[text] = position
                self.counts[position.idea] += 1
                return True
        return False

    def save(self) -> None:
        self._path.write_text(Bank(rules_text(deciding_rules(self.rules)), self._positions).file_text(), "ascii")


def build(game: Game, deals: range, each: int) -> None:
    builders = [BankBuilder(game, preset, each) for preset in PRESETS]
    for number in deals:
        if not (unfinished := [builder for builder in builders if not builder.scout.is_done]):
            break
        finder = unfinished[number % len(unfinished)]
        for text in finder.finds_in(number):
            if finder.offer(text):
                for other in builders:
                    other.offer(text)
        if number % _DEALS_BETWEEN_SAVES == 0:
            for builder in builders:
                builder.save()
    for preset, builder in zip(PRESETS, builders, strict=True):
        builder.save()
        counts = ", ".join(f"{idea} {builder.counts[idea]}" for idea in ideas_for(builder.rules))
        print(f"{game} {preset}: {builder.counts.total()} positions; endings {builder.counts['']}, {counts}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="+", type=Game)
    parser.add_argument("--first", type=int, default=0, help="the number of the first deal to search")
    parser.add_argument("--deals", type=int, default=0, help="how many to search at most")
    parser.add_argument("--each", type=int, default=40, help="how many positions each idea should have")
    options = parser.parse_args()
    warmup.load()
    for game in options.games:
        build(game, range(options.first, options.first + options.deals), options.each)


if __name__ == "__main__":
    main()
