"""Reading the TOML files of this folder."""

import tomllib
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter

from engine.rules import BeziqueRules, Rules

FOLDER = Path(__file__).parent

T = TypeVar("T")


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


def read(path: Path, shape: type[T]) -> T:
    """A validated file. A mistake in it raises ValueError, naming the file and the place."""
    try:
        return TypeAdapter(shape).validate_python(tomllib.loads(path.read_text(encoding="utf-8")))
    except ValueError as error:
        raise ValueError(f"{path.parent.name}/{path.name}: {error}") from error


def folder_of(rules: Rules) -> Path:
    """Belote and bela share their files, which say under which rules each passage holds."""
    return FOLDER / ("bezique" if isinstance(rules, BeziqueRules) else "belote")
