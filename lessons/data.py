"""Strict models, and the TOML files that fill them."""

import tomllib
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter

T = TypeVar("T")


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


def tables(text: str) -> dict[str, Any]:
    """TOML, not yet validated. Bad syntax raises ValueError."""
    return tomllib.loads(text)


def read(path: Path, shape: type[T]) -> T:
    """A validated file. A mistake in it raises ValueError, naming the file and the place."""
    try:
        return TypeAdapter(shape).validate_python(tables(path.read_text(encoding="utf-8")))
    except ValueError as error:
        raise ValueError(f"{path.parent.name}/{path.name}: {error}") from error
