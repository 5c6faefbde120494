"""The card table as a surface. It takes exactly one tap for each scene shown."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated
from zlib import crc32

import streamlit as st
from pydantic import BaseModel, Field, ValidationError

from activities.activity import Activity, Tap
from activities.scene import Scene
from ui.adapter.components import mount, sent_by
from ui.runner import Drawing
from ui.table.wire import encode, labels

_Word = Annotated[str, Field(max_length=200)]


class _SentMove(BaseModel):
    token: _Word
    action: _Word
    selected: Annotated[tuple[_Word, ...], Field(max_length=64)] = ()
    numbers: Annotated[tuple[Annotated[int, Field(ge=0, le=99_999)] | None, ...], Field(max_length=8)] = ()


@dataclass
class _Tokens:
    """The browser's last move comes again on every run, so no token may ever be given out twice."""

    tab: str = field(default_factory=lambda: secrets.token_hex(4))
    moves: int = 0

    @property
    def prefix(self) -> str:
        return f"{self.tab}.{self.moves}."

    def token(self, position: str) -> str:
        return f"{self.prefix}{crc32(position.encode()):x}"


class CardTable:
    def taps(self, key: str, position: str) -> Iterator[Tap]:
        tokens = _tokens(key)
        try:
            move = _SentMove.model_validate(sent_by(key))
        except ValidationError:
            return
        if not move.token.startswith(tokens.prefix):
            return
        made_here = move.token == tokens.token(position)
        tokens.moves += 1
        if made_here:
            yield Tap(move.action, move.selected, move.numbers)

    def draw(self, activity: Activity[Scene], drawing: Drawing) -> None:
        scene, language = activity.scene(), drawing.visitor.voice().language
        scenes = (*scene.lead_in, scene) if drawing.is_news else (scene,)
        data = {
            "token": _tokens(drawing.key).token(activity.position),
            "scenes": [encode(one, language) for one in scenes],
            "then": scene.then,
            "address": drawing.address.href if drawing.address else "",
            "labels": labels(language),
        }
        mount(drawing.key, "table/table.js", data)


def _tokens(key: str) -> _Tokens:
    tokens: _Tokens = st.session_state.setdefault(f"{key}.tokens", _Tokens())
    return tokens
