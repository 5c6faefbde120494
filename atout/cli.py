"""The `atout` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from atout import launcher, worksheet


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if not arguments or (arguments[0].startswith("--") and arguments[0] not in ("--help", "--version")):
        arguments.insert(0, "serve")
    parser = argparse.ArgumentParser(prog="atout", description="Learn Bezique, Belote and bela.")
    parser.add_argument("--version", action="version", version=version("atout"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    launcher.configure(commands.add_parser("serve", help="start the site (the default)"))
    commands.add_parser("ask", help="answer JSON questions about the rules, one a line").set_defaults(run=_ask)
    worksheet.configure(commands.add_parser("puzzles", help="write a worksheet, or puzzles as JSON lines"))
    options = parser.parse_args(arguments)
    try:
        return int(options.run(options))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes standard output once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _ask(_: argparse.Namespace) -> int:
    from atout import referee

    return referee.run(sys.stdin.buffer, sys.stdout)
