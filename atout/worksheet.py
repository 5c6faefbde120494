"""`atout puzzles`: a printable worksheet, or questions for the referee with their answers."""

import argparse
import json
import sys
from collections.abc import Callable

from engine.cards import MalformedError
from engine.rules import PRESETS, Game, parse_rules
from words.catalogue import languages
from words.voice import ENGLISH, Deck, Voice

MAX_COUNT = 2000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", required=True, choices=[game.value for game in Game])
    parser.add_argument("--kind", required=True, choices=["winner", "legal", "meld", "count", "compare", "cards"])
    parser.add_argument("--count", type=_between(1, MAX_COUNT), default=12, help="how many (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="the same seed gives the same puzzles (default: 1)")
    parser.add_argument("--preset", choices=PRESETS, default="basic")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE", help="a house rule; may repeat")
    parser.add_argument("--level", type=_between(1, 3), help="1 is easy and 3 is hard (default: a mix)")
    parser.add_argument("--deck", choices=[deck.value for deck in Deck], default=Deck.STANDARD.value)
    parser.add_argument("--lang", choices=languages(), default=ENGLISH, help="of the worksheet (default: %(default)s)")
    parser.add_argument("--format", choices=["html", "jsonl"], default="html", help="written to standard output")
    parser.set_defaults(run=_run)


def _between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 10 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}")
        return int(text)

    return number


def _run(options: argparse.Namespace) -> int:
    try:
        sys.stdout.buffer.write(_output(options).encode())
    except MalformedError as error:
        print(f"atout puzzles: {error}", file=sys.stderr)
        return 2
    sys.stdout.buffer.flush()
    return 0


def _output(options: argparse.Namespace) -> str:
    # Imported here, so that the other commands do not pay for them.
    from activities.practice.worksheet import worksheet_of
    from atout.worksheet_cases import cases
    from puzzles.catalogue import puzzle_set
    from puzzles.theme import PuzzleKind
    from ui.practice.worksheet import worksheet_html

    rules, kind = parse_rules(" ".join([options.game, options.preset, *options.option])), PuzzleKind(options.kind)
    if options.format == "jsonl":
        lines = cases(rules, options.preset, kind, options.count, options.seed, options.level)
        return "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
    puzzles = puzzle_set(rules, kind, options.count, options.seed, options.level)
    return worksheet_html(worksheet_of(puzzles, rules, kind, options.seed), Voice(options.lang, Deck(options.deck)))
