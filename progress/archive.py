"""Reads an export file as a stream, checking each thing in it as it comes. Memory does not grow with the file."""

import codecs
import json
from collections.abc import Callable, Iterable, Iterator
from datetime import timedelta
from itertools import count
from typing import IO, Any, TypeVar

import ijson
from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from engine.cards import MalformedError
from engine.record import read_record
from engine.rules import Game, game_named, parse_rules
from progress.values import Attempt, Document, FinishedGame, Name, SavedSetting, SavedSlot, Step, now
from words.message import Message, counted, list_of

T = TypeVar("T")
Saved = SavedSetting | SavedSlot | FinishedGame | Step | Attempt
Place = list[str | int]

FORMAT = "atout-progress"
VERSION = 2
"""It adds `partial`, and an attempt's `source` and `aided`. A file that needs none of them is written as 1."""
RECORD_SLOTS = ("game.", "shared.", "rehearsal.", "daily.")

_RUNNING_GAMES = {f"{kind}.{game}" for kind in ("game", "rehearsal") for game in Game}
_REPLAYED_CHARACTERS = 200_000
_LARGEST_ENTRY_BYTES = 13_000_000  # Two documents, with every character escaped.
_MOST_FIELDS = 14
_NAME, _DOCUMENT = TypeAdapter[str](Name), TypeAdapter[str](Document)
_LISTS: dict[str, TypeAdapter[Any]] = {
    "games": TypeAdapter(FinishedGame),
    "steps": TypeAdapter(Step),
    "attempts": TypeAdapter(Attempt),
}
_SECTIONS = ("settings", "slots", *_LISTS)

_MISSING = Message("This is missing.")
_NOT_AN_OBJECT = Message("This should be an object.")
_NOT_AN_EXPORT = Message("This is not an Atout export. Choose the file that Export gave you.")
_TWICE = Message("It is given twice.")


class BadArchiveError(MalformedError):
    """A file that cannot be imported. `message` names the cause."""


def given_twice(section: str, name: str) -> BadArchiveError:
    return _damaged([section, name], _TWICE)


def check_beginning(file: IO[bytes]) -> None:
    """Raise `BadArchiveError` for a file that is wrong from its first entry, at next to no cost."""
    next(iter(ArchiveReader(file, replays=False)), None)


class ArchiveReader:
    """Iterate to get what the file holds. Only the end shows that it is sound, so `BadArchiveError` may come late.

    Replaying a record is slow. Running games always are, and other records until an allowance is spent.
    """

    def __init__(self, file: IO[bytes], replays: bool = True) -> None:
        self.is_partial, self._replays = False, replays
        self._source = _Utf8Source(file)
        self._events: Iterator[tuple[str, Any]] = ijson.basic_parse(self._source, use_float=True)
        self._place: Place = []
        self._replay_allowance = _REPLAYED_CHARACTERS
        # New attempts are dated after the latest, so one from the future would put off every review.
        self._tomorrow = now() + timedelta(days=1)

    def __iter__(self) -> Iterator[Saved]:
        try:
            yield from self._document()
        except UnicodeError:
            not_text = Message("The file is not UTF-8 text, so it is not an export as Atout wrote it.")
            raise BadArchiveError(not_text) from None
        except ijson.JSONError:
            if self._source.is_blank:
                raise BadArchiveError(Message("The file is empty.")) from None
            if not self._place:
                raise BadArchiveError(_NOT_AN_EXPORT) from None
            raise _damaged(self._place, Message("It is cut off there, or stops being JSON.")) from None

    def _document(self) -> Iterator[Saved]:
        if next(self._events)[0] != "start_map":
            raise BadArchiveError(_NOT_AN_EXPORT)
        found: set[str] = set()
        for key in self._keys():
            self._place = [key]
            if key in found:
                raise _damaged(self._place, _TWICE)
            found.add(key)
            if key in _SECTIONS:
                yield from self._entries(key) if key in _LISTS else self._texts(key)
            elif key in ("format", "version", "partial"):
                self._check_header(key, self._scalar())
            elif "format" in found:
                raise _damaged(self._place, Message("An export has no such field."))
            else:
                break
        if "format" not in found:
            raise BadArchiveError(_NOT_AN_EXPORT)
        next(self._events, None)  # Raises if anything follows the object.
        for key in "version", *_SECTIONS:
            if key not in found:
                raise _damaged([key], _MISSING)

    def _check_header(self, key: str, value: object) -> None:
        if key == "format" and value != FORMAT:
            raise BadArchiveError(_NOT_AN_EXPORT)
        if key == "partial":
            if not isinstance(value, bool):
                raise _damaged(self._place, Message("This should be true or false."))
            self.is_partial = value
        if key == "version":
            if isinstance(value, bool) or not isinstance(value, int | float) or value < 1:
                raise BadArchiveError(Message("The file's version should be the number {version}.", version=VERSION))
            if value not in (1, VERSION):
                raise BadArchiveError(
                    Message("The file comes from a newer version of Atout, so this site needs upgrading to read it.")
                )

    def _texts(self, section: str) -> Iterator[SavedSetting | SavedSlot]:
        if next(self._events)[0] != "start_map":
            raise _damaged(self._place, _NOT_AN_OBJECT)
        for key in self._keys():
            self._begin_entry(section, key)
            name, text = self._valid(_NAME, key), self._valid(_DOCUMENT, self._scalar())
            named_game = [*name.split("."), ""][1]
            if section == "settings" and name.startswith("rules."):
                _check_game(self._place, named_game, lambda text: parse_rules(text).game, text)
            if section == "slots" and name.startswith(RECORD_SLOTS) and text:
                game = named_game if named_game in tuple(Game) else None
                self._check_record(self._place, game, text, always=name in _RUNNING_GAMES)
            yield SavedSetting(name, text) if section == "settings" else SavedSlot(name, text)

    def _entries(self, section: str) -> Iterator[FinishedGame | Step | Attempt]:
        if next(self._events)[0] != "start_array":
            raise _damaged(self._place, Message("This should be a list."))
        for index in count():
            self._begin_entry(section, index)
            event, _ = next(self._events)
            if event == "end_array":
                self._place = [section]
                return
            if event != "start_map":
                raise _damaged(self._place, _NOT_AN_OBJECT)
            fields = self._fields()
            entry = self._valid(_LISTS[section], fields)
            if "at" not in fields:
                raise _damaged([*self._place, "at"], _MISSING)
            if isinstance(entry, Attempt):
                self._check_attempt(entry)
            if isinstance(entry, FinishedGame):
                _check_game([*self._place, "game"], entry.game, game_named, entry.game)
                self._check_record([*self._place, "record"], entry.game, entry.record)
            yield entry

    def _begin_entry(self, section: str, key: str | int) -> None:
        self._place, self._source.entry_bytes = [section, key], 0

    def _keys(self) -> Iterator[str]:
        """The keys of the object that has been entered. Read each one's value before asking for the next."""
        for event, key in self._events:
            if event == "end_map":
                return
            yield key

    def _fields(self) -> dict[str, object]:
        fields: dict[str, object] = {}
        for key in self._keys():
            event, value = next(self._events)
            if event in ("start_map", "start_array") or len(fields) > _MOST_FIELDS:
                raise _damaged([*self._place, key], Message("An export never holds such a value there."))
            if fields.setdefault(key, value) != value:
                raise _damaged([*self._place, key], _TWICE)
        return fields

    def _scalar(self) -> object:
        """The next value, or None for a list or an object, which is left unread."""
        return next(self._events)[1]

    def _valid(self, kind: TypeAdapter[T], value: object) -> T:
        try:
            return kind.validate_python(value)
        except ValidationError as error:
            first = error.errors()[0]
            raise _damaged([*self._place, *first["loc"]], _cause(first)) from None

    def _check_attempt(self, attempt: Attempt) -> None:
        _check_game([*self._place, "game"], attempt.game, game_named, attempt.game)
        if attempt.at > self._tomorrow:
            raise _damaged([*self._place, "at"], Message("{day} is in the future.", day=attempt.at.date()))

    def _check_record(self, place: Place, game: str | None, record: str, always: bool = False) -> None:
        if self._replays and (always or self._replay_allowance > 0):
            self._replay_allowance -= len(record)
            _check_game(place, game, lambda text: read_record(text).rules.game, record)


class _Utf8Source:
    """A file in UTF-8, -16 or -32, with or without a mark, as the plain UTF-8 that the parser wants."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        file.seek(0)
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(file.read(4)))()
        file.seek(0)
        self.is_blank = True
        self.entry_bytes = 0
        """Read since the present entry began. The parser holds a whole string in memory, however long."""

    def read(self, size: int) -> bytes:
        if not size:
            return b""
        raw = self._file.read(size)
        data = self._decoder.decode(raw, final=not raw).encode()
        self.is_blank = self.is_blank and not data.strip()
        self.entry_bytes += len(data)
        if self.entry_bytes > _LARGEST_ENTRY_BYTES:
            raise BadArchiveError(Message("This is not an Atout export: one of its entries is far too long."))
        return data if data or not raw else self.read(size)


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
        case "string_type" | "string_unicode":
            return Message("This should be text.")
        case "bool_type":
            return Message("This should be true or false.")
        case "datetime_type" | "datetime_parsing" | "datetime_from_date_parsing" | "timezone_aware":
            return Message("This should be a date and a time, with a time zone.")
    return Message("An export never holds such a value there.")


def _check_game(place: Place, expected: str | None, game_of: Callable[[str], Game], text: str) -> None:
    try:
        game = game_of(text)
    except MalformedError as error:
        raise _damaged(place, error.message) from None
    if expected not in (None, game):
        raise _damaged(place, Message("It is filed under another game, but is for {game}.", game=game))
