"""The export file: one versioned JSON document with all that a visitor has saved."""

import json
from collections.abc import Callable, Iterable
from datetime import timedelta
from typing import Annotated, Any

from pydantic import FailFast, Field, TypeAdapter, ValidationError
from pydantic.dataclasses import dataclass
from pydantic_core import ErrorDetails

from engine.cards import MalformedError
from engine.record import read_record
from engine.rules import Game, game_named, parse_rules
from progress.values import CLOSED, Attempt, Document, FinishedGame, Name, Step, now
from words.message import Message, counted, list_of

FORMAT = "atout-progress"
VERSION = 1
MAX_MEGABYTES = 50
RECORD_SLOTS = ("game.", "shared.", "rehearsal.")
_MISSING = Message("This is missing.")


class BadArchiveError(MalformedError):
    """A file that cannot be imported. `message` names the cause."""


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
        raise BadArchiveError(Message("This is not an Atout export. Choose the file that Export gave you."))
    version = document.pop("version", None)
    if type(version) not in (int, float) or version < VERSION:
        raise BadArchiveError(Message("The file's version should be the number {version}.", version=VERSION))
    if version != VERSION:
        raise BadArchiveError(
            Message("The file comes from a newer version of Atout, so this site needs upgrading to read it.")
        )
    try:
        archive = _ARCHIVE.validate_python(document)
    except ValidationError as error:
        first = error.errors()[0]
        raise _damaged(first["loc"], _cause(first)) from None
    _check_attempts(archive.attempts, document["attempts"])
    _check_with_the_engine(archive)
    return archive


def _damaged(place: Iterable[str | int], cause: Message) -> BadArchiveError:
    """`place` is the path to the damage: the file's own keys, and indexes into its lists."""
    where = list_of(map(_step_of_path, place))
    return BadArchiveError(Message("The file is damaged at {where}. {cause}", where=where, cause=cause))


def _step_of_path(step: str | int) -> Message | str:
    if isinstance(step, int):
        return Message("entry {number}", number=step + 1)
    return step[:40].encode(errors="replace").decode()  # JSON can spell half a surrogate pair.


def _cause(problem: ErrorDetails) -> Message:
    """Pydantic's own text is only ever English, so each kind of problem has a message."""
    context = problem.get("ctx", {})
    match problem["type"]:
        case "value_error" if isinstance(context["error"], MalformedError):
            return context["error"].message
        case "missing":
            return _MISSING
        case "unexpected_keyword_argument":
            return Message("An export has no such field.")
        case "string_pattern_mismatch":
            return Message("A name cannot hold control characters.")
        case "string_too_short":
            return Message("A name cannot be empty.")
        case "string_too_long":
            return counted(
                "This should have at most {count:grouped} character.",
                "This should have at most {count:grouped} characters.",
                count=context["max_length"],
            )
        case "too_long":
            return counted(
                "This should have at most {count:grouped} entry.",
                "This should have at most {count:grouped} entries.",
                count=context["max_length"],
            )
        case "dataclass_type" | "dict_type":
            return Message("This should be an object.")
        case "list_type":
            return Message("This should be a list.")
        case "string_type" | "string_unicode":
            return Message("This should be text.")
        case "bool_type":
            return Message("This should be true or false.")
        case "datetime_type" | "datetime_parsing" | "datetime_from_date_parsing" | "timezone_aware":
            return Message("This should be a date and a time, with a time zone.")
    return Message("An export never holds such a value there.")


def _parse(data: bytes) -> Any:
    if len(data) > MAX_MEGABYTES * 1_000_000:
        raise BadArchiveError(Message("The file is over the limit of {megabytes} MB.", megabytes=MAX_MEGABYTES))
    if not data.strip():
        raise BadArchiveError(Message("The file is empty."))
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise BadArchiveError(
            Message(
                "The file is cut off, or is not an Atout export: it stops being JSON at line {line}, column {column}.",
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    except UnicodeDecodeError:
        raise BadArchiveError(
            Message("The file is not UTF-8 text, so it is not an export as Atout wrote it.")
        ) from None
    except BadArchiveError:
        raise
    except (RecursionError, ValueError):
        raise BadArchiveError(
            Message("This is not an Atout export: it nests too deeply, or holds a huge number.")
        ) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise _damaged([key], Message("It is given twice, with different values."))
    return found


def _check_attempts(attempts: list[Attempt], as_written: list[dict[str, Any]]) -> None:
    # New attempts are dated after the latest, so one from the future would put off every review.
    tomorrow = now() + timedelta(days=1)
    for index, attempt in enumerate(attempts):
        _check_game(["attempts", index, "game"], attempt.game, game_named, attempt.game)
        if "at" not in as_written[index]:
            raise _damaged(["attempts", index, "at"], _MISSING)
        if attempt.at > tomorrow:
            raise _damaged(["attempts", index, "at"], Message("{day} is in the future.", day=attempt.at.date()))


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
        raise _damaged(place, error.message) from None
    if expected not in (None, game):
        raise _damaged(place, Message("It is filed under another game, but is for {game}.", game=game))
