"""Mounting the card table, and taking from it exactly one move for each scene shown.

Inside an `st.fragment`:

    if move := take_move("drill", position):   # `position` names what was on show
        ...                                     # change and save the state
    show_table("drill", position, scene)        # `position` names what is on show now
"""

import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated
from zlib import crc32

import streamlit as st
from pydantic import BaseModel, Field, ValidationError
from streamlit.components.v2.types import ComponentRenderer

from ui.assets import url
from ui.table.scene import Scene
from ui.table.wire import encode

_Word = Annotated[str, Field(max_length=200)]


class Move(BaseModel):
    """What the learner did. It comes from the browser, so check that its action is one that was offered."""

    token: _Word
    action: _Word
    selected: Annotated[list[_Word], Field(max_length=64)] = []
    """The actions of the selected cards, in the order in which they were chosen."""
    numbers: Annotated[list[Annotated[int, Field(ge=0, le=99_999)] | None], Field(max_length=8)] = []


@dataclass
class _Channel:
    """The browser's last move stays in Streamlit's state, even over a restart, so no token may ever come twice."""

    tab: str = field(default_factory=lambda: secrets.token_hex(4))
    moves: int = 0

    @property
    def turn(self) -> str:
        return f"{self.tab}.{self.moves}."

    def token(self, position: str) -> str:
        return f"{self.turn}{crc32(position.encode()):x}"


def take_move(key: str, position: str) -> Move | None:
    """The move made on the table `key`, once, and only if the table was showing `position`."""
    channel = _channel(key)
    try:
        move = Move.model_validate((st.session_state.get(key) or {}).get("move"))
    except ValidationError:
        return None
    if not move.token.startswith(channel.turn):
        return None
    fresh = move.token == channel.token(position)
    channel.moves += 1
    return move if fresh else None


def show_table(key: str, position: str, scene: Scene, lead_in: Sequence[Scene] = (), then: str = "") -> None:
    """Draw `scene`. The browser first plays through `lead_in`, and ignores taps meanwhile.

    With `then`, the browser at once sends that action by itself, so that slow work can follow what is already shown.
    """
    channel = _channel(key)
    data = {"token": channel.token(position), "scenes": [encode(one) for one in (*lead_in, scene)], "then": then}
    # Bytes, because a dict would make Streamlit import pandas.
    _renderer()(key=key, data=json.dumps(data, separators=(",", ":")).encode(), on_move_change=_ignore)


def _channel(key: str) -> _Channel:
    channel: _Channel = st.session_state.setdefault(f"{key}.channel", _Channel())
    return channel


def _renderer() -> ComponentRenderer:
    loader = (
        f"const table = await import(new URL('{url('table/table.js')}', document.baseURI));\n"
        "export default table.default;"
    )
    return st.components.v2.component("card_table", js=loader, isolate_styles=False)


def _ignore() -> None:
    """Streamlit keeps only the state that has a callback."""
