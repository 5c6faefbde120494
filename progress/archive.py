"""The export file: one versioned JSON document with all that a visitor has saved."""

import json
from collections.abc import Callable, Iterable
from datetime import timedelta
from typing import Annotated, Any

from pydantic import FailFast, Field, TypeAdapter, ValidationError
from pydantic.dataclasses import dataclass

from engine.cards import MalformedError
from engine.record import read_record
from engine.rules import Game, game_named, parse_rules
from progress.values import CLOSED, Attempt, Document, FinishedGame, Name, Step, now

FORMAT = "atout-progress"
VERSION = 1
MAX_MEGABYTES = 50
RECORD_SLOTS = ("game.", "shared.", "rehearsal.")


class BadArchiveError(ValueError):
    """A file that cannot be imported. The message names the cause, and may quote the file: show it as plain text."""


@dataclass(frozen=True, config=CLOSED)
class Archive:
    settings: Annotated[dict[Name, Document], Field(max_length=1000)]
    slots: Annotated[dict[Name, Document], Field(max_length=50_000)]
    games: Annotated[list[FinishedGame], FailFast()]
    steps: Annotated[list[Step], FailFast()]
    attempts: Annotated[list[Attempt], FailFast()]

    def __or__(self, other: "Archive") -> "Archive":
        """All that is in either. Where they differ, `other` wins."""
        return Archive(
            self.settings | other.settings,
            self.slots | other.slots,
            list({game.id: game for game in self.games + other.games}.values()),
            list({(step.lesson, step.step): step for step in self.steps + other.steps}.values()),
            list({attempt.id: attempt for attempt in self.attempts + other.attempts}.values()),
        )


_ARCHIVE = TypeAdapter(Archive)


def write(archive: Archive) -> bytes:
    header = json.dumps({"format": FORMAT, "version": VERSION}, separators=(",", ":")).encode()
    return header[:-1] + b"," + _ARCHIVE.dump_json(archive)[1:] + b"\n"


def read(data: bytes) -> Archive:
    """Check a file from end to end, or raise `BadArchiveError`. UTF-8, -16 and -32 are read, with or without a mark."""
    document = _parse(data)
    if not isinstance(document, dict) or document.pop("format", None) != FORMAT:
        raise BadArchiveError("This is not an Atout export. Choose the file that Export gave you.")
    version = document.pop("version", None)
    if type(version) not in (int, float) or version < VERSION:
        raise BadArchiveError(f"The file's version should be the number {VERSION}.")
    if version != VERSION:
        raise BadArchiveError("The file comes from a newer version of Atout, so this site needs upgrading to read it.")
    try:
        archive = _ARCHIVE.validate_python(document)
    except ValidationError as error:
        first = error.errors()[0]
        raise _damaged(first["loc"], _CAUSES.get(first["type"], first["msg"].removeprefix("Value error, "))) from None
    _check_attempts(archive.attempts, document["attempts"])
    _check_with_the_engine(archive)
    return archive


def _damaged(place: Iterable[str | int], cause: str) -> BadArchiveError:
    where = ", ".join(f"entry {part + 1}" if isinstance(part, int) else part[:40] for part in place)
    message = f"The file is damaged at {where}: {cause[:1].lower()}{cause[1:300].rstrip('.')}."
    return BadArchiveError(message.encode(errors="replace").decode())  # JSON can spell half a surrogate pair.


_CAUSES = {
    "missing": "this is missing",
    "unexpected_keyword_argument": "an export has no such field",
    "string_pattern_mismatch": "a name cannot hold control characters",
    "dataclass_type": "this should be an object",
}


def _parse(data: bytes) -> Any:
    if len(data) > MAX_MEGABYTES * 1_000_000:
        raise BadArchiveError(f"The file is over the limit of {MAX_MEGABYTES} MB.")
    if not data.strip():
        raise BadArchiveError("The file is empty.")
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise BadArchiveError(
            "The file is cut off, or is not an Atout export: "
            f"it stops being JSON at line {error.lineno}, column {error.colno}."
        ) from None
    except UnicodeDecodeError:
        raise BadArchiveError("The file is not UTF-8 text, so it is not an export as Atout wrote it.") from None
    except BadArchiveError:
        raise
    except (RecursionError, ValueError):
        raise BadArchiveError("This is not an Atout export: it nests too deeply, or holds a huge number.") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise _damaged([key], "it is given twice, with different values")
    return found


def _check_attempts(attempts: list[Attempt], as_written: list[dict[str, Any]]) -> None:
    # New attempts are dated after the latest, so one from the future would put off every review.
    tomorrow = now() + timedelta(days=1)
    for index, attempt in enumerate(attempts):
        _check_game(["attempts", index, "game"], attempt.game, game_named, attempt.game)
        if "at" not in as_written[index]:
            raise _damaged(["attempts", index, "at"], _CAUSES["missing"])
        if attempt.at > tomorrow:
            raise _damaged(["attempts", index, "at"], f"{attempt.at:%Y-%m-%d} is in the future")


def _check_with_the_engine(archive: Archive) -> None:
    for key, text in archive.settings.items():
        if key.startswith("rules."):
            _check_game(["settings", key], key.partition(".")[2], lambda text: parse_rules(text).game, text)
    for slot, text in archive.slots.items():
        if slot.startswith(RECORD_SLOTS):
            named = slot.split(".")[1]
            _check_game(["slots", slot], named if named in tuple(Game) else None, _game_of_record, text)
    for index, finished in enumerate(archive.games):
        _check_game(["games", index, "record"], finished.game, _game_of_record, finished.record)


def _game_of_record(text: str) -> Game:
    return read_record(text).rules.game


def _check_game(place: list[str | int], expected: str | None, game_of: Callable[[str], Game], text: str) -> None:
    try:
        game = game_of(text)
    except MalformedError as error:
        raise _damaged(place, str(error)) from None
    if expected not in (None, game):
        raise _damaged(place, f"it is filed under another game, but is for {game.label}")
