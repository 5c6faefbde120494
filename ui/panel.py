"""A panel as a surface: HTML drawn on the server, whose forms come back as taps, each once and in order.

The browser redraws only the parts whose HTML has changed, so focus, open folds and half-typed entries stay.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Protocol

import streamlit as st
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from activities.activity import Activity, Tap
from ui.adapter.components import mount, sent_by
from ui.runner import Drawing
from ui.templating import render
from words.voice import Deck

_MOST_TAPS = 100


class PanelScene(Protocol):
    """What every panel's scene has, beside the data of its own template."""

    @property
    def deck(self) -> Deck: ...

    @property
    def focus(self) -> str:
        """The `data-focus` of the element to move to in answer to the last tap, or ""."""

    @property
    def accepted(self) -> str:
        """The id of a tap whose form is to be emptied, or ""."""


class _SentForm(BaseModel):
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{1,40}$")]
    fields: Annotated[dict[str, Annotated[str, Field(max_length=4000)]], Field(max_length=40)]


_SENT: TypeAdapter[list[_SentForm]] = TypeAdapter(Annotated[list[_SentForm], Field(max_length=_MOST_TAPS)])


@dataclass(frozen=True)
class Panel:
    template: str
    """It is given the activity's scene as `scene`."""

    def taps(self, key: str, position: str) -> Iterator[Tap]:
        """Those that this session has not seen. After a restart of the server, the last ones come once more."""
        try:
            forms = _SENT.validate_python(sent_by(key) or [])
        except ValidationError:
            return
        seen = _seen(key)
        for form in forms:
            if form.id not in seen:
                yield Tap(form.fields.get("do", ""), fields=form.fields, id=form.id)
                # Only now, since Streamlit may stop the run while the tap is being dealt with.
                seen.append(form.id)

    def draw(self, activity: Activity[PanelScene], drawing: Drawing) -> None:
        scene = activity.scene()
        data = {
            "html": render(self.template, drawing.visitor.voice(scene.deck), scene=scene),
            "seen": [*_seen(drawing.key)],
            "address": drawing.address.href if drawing.address else "",
            "focus": scene.focus,
            "accepted": scene.accepted,
        }
        mount(drawing.key, "panel.js", data)


def _seen(key: str) -> deque[str]:
    seen: deque[str] = st.session_state.setdefault(f"{key}.seen", deque(maxlen=_MOST_TAPS))
    return seen
