"""Strict models, and the TOML files that fill them. A field of type `Prose` is loaded as a message."""

import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, GetPydanticSchema, TypeAdapter

from words.message import Message, counted, in_context

T = TypeVar("T")

_ITEM_NAMES = {"steps": "step", "entries": "entry", "terms": "term", "aspects": "row"}
"""The lists whose items have ids, and what a context calls one item."""


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class _PlacedString(str):
    """A string of a data file that knows where it stands, such as "lesson trumping, step overtrump"."""

    place: str


def _message(value: object) -> Message:
    match value:
        case _PlacedString():
            return in_context(value.place, _on_one_line(value))
        case [_PlacedString() as singular, _PlacedString() as plural]:
            return counted(_on_one_line(singular), _on_one_line(plural)).with_context(singular.place)
    raise ValueError("it should be a string")


def _on_one_line(text: str) -> str:
    return " ".join(text.split())


# PlainValidator would look into Message's own fields, whose types are imported only for the type checker.
Prose = Annotated[Message, GetPydanticSchema(lambda *_: {"type": "any"}), AfterValidator(_message)]
"""A pydantic field for words that a visitor reads. Its context names its place, and its placeholders are open."""


def tables(text: str, place: str) -> dict[str, Any]:
    """TOML, not yet validated. Bad syntax raises ValueError.

    `place` begins the context of each message. In it, `{key}` stands for the key at the top of the file.
    """
    return {key: _placed(value, place.format(key=key), key) for key, value in tomllib.loads(text).items()}


def read(path: Path, shape: type[T], place: str = "") -> T:
    """A validated file. A mistake in it raises ValueError, naming the file and the field."""
    try:
        return TypeAdapter(shape).validate_python(tables(path.read_text(encoding="utf-8"), place))
    except ValueError as error:
        raise ValueError(f"{path.parent.name}/{path.name}: {error}") from error


def messages_in(loaded: object) -> Iterator[Message]:
    """Every message in what `read` gave, however deep it lies."""
    match loaded:
        case Message():
            yield loaded
        case Data():
            yield from messages_in(vars(loaded))
        case Mapping():
            yield from messages_in([*loaded.values()])
        case list() | tuple():
            for item in loaded:
                yield from messages_in(item)


def _placed(value: object, place: str, key: str) -> object:
    """`value` with a place on each of its strings. `key` is the name under which it, or its list, stands."""
    match value:
        case str():
            string = _PlacedString(value)
            string.place = place
            return string
        case list():
            return [_placed(item, place, key) for item in value]
        case dict():
            if key in _ITEM_NAMES:
                place = f"{place}, {_ITEM_NAMES[key]} {value.get('id')}"
            return {name: _placed(item, place, name) for name, item in value.items()}
    return value
