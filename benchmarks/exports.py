"""Exports of long histories, written as a stream."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from itertools import count, cycle
from random import Random
from typing import IO

from pydantic_core import to_json

from engine.rules import rules_for
from progress.archive import FORMAT
from progress.values import Attempt, now
from puzzles.catalogue import generate, themes_for

_EMPTY = {"format": FORMAT, "version": 1, "settings": {}, "slots": {}, "games": [], "steps": [], "attempts": []}
_TAIL = b"]}"


def attempts(each_theme: int = 20) -> Iterator[bytes]:
    """Real bela puzzles of every theme as JSON, one for every five minutes before now, a quarter answered wrongly."""
    rules, rng, end = rules_for("bela"), Random(0), now()
    themes = themes_for(rules)
    puzzles = [(theme, str(generate(theme, rules, 2, rng))) for _ in range(each_theme) for theme in themes]
    for number, (theme, text) in zip(count(), cycle(puzzles)):
        at = end - timedelta(minutes=5 * number)
        yield to_json(Attempt(f"a{number}", "bela", theme.kind, theme.id, text, "", rng.random() > 0.25, at=at))


def write_export(file: IO[bytes], entries: Iterable[bytes], most_bytes: float = float("inf")) -> int:
    """Stops at `most_bytes`, and leaves the file at its start. Returns how many attempts it holds."""
    file.write(to_json(_EMPTY).removesuffix(_TAIL))
    written = 0
    for entry in entries:
        if file.tell() + len(entry) > most_bytes:
            break
        file.write(b"," + entry if written else entry)
        written += 1
    file.write(_TAIL)
    file.seek(0)
    return written
