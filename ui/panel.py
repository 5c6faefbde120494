"""A panel as a surface: HTML drawn on the server, whose forms come back as taps, each once and in order.

The browser redraws only the parts whose HTML has changed, so focus, open folds and half-typed entries stay.
"""

from dataclasses import dataclass
from typing import Protocol

from activities.activity import Activity
from ui.adapter.components import mount
from ui.runner import Drawing
from ui.templating import render
from words.voice import Deck


class PanelScene(Protocol):
    """What every panel's scene has, beside the data of its own template."""

    @property
    def deck(self) -> Deck: ...

    @property
    def focus(self) -> str:
        """The `data-focus` of the element to move to in answer to the last tap, or ""."""

    @property
    def accepted(self) -> str:
        """The ids of the taps whose forms are to be emptied, with spaces between."""


@dataclass(frozen=True)
class Panel:
    template: str
    """It is given the activity's scene as `scene`."""
    binds_taps = False
    """Its taps are queued, so all but the first are made at a position that the browser has not been shown."""

    def draw(self, activity: Activity[PanelScene], drawing: Drawing) -> None:
        scene = activity.scene()
        data = {
            "html": render(self.template, drawing.visitor.voice(scene.deck), scene=scene),
            "receipt": drawing.receipt,
            "focus": scene.focus,
            "accepted": scene.accepted,
        }
        mount(drawing.key, "panel.js", data)
