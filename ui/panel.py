"""A piece of page drawn as HTML on the server, whose forms come back as taps.

Inside an `st.fragment`:

    for tap in take_taps("pad"):    # each once, in order, however fast they came
        ...
    show_panel("pad", html)

The browser redraws only the parts whose HTML has changed, so focus, open folds and half-typed entries stay.
"""

import json
from collections import deque
from collections.abc import Iterator
from html import escape
from typing import Annotated, TypeVar

import streamlit as st
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from ui.assets import url

_MOST_TAPS = 100

T = TypeVar("T")


class Tap(BaseModel):
    """A submitted form. It comes from the browser, so trust none of it."""

    id: Annotated[str, Field(pattern=r"^[0-9a-f]{1,40}$")]
    fields: Annotated[dict[str, Annotated[str, Field(max_length=4000)]], Field(max_length=40)]

    def get(self, name: str) -> str:
        return self.fields.get(name, "")

    @property
    def verb(self) -> str:
        """The first word of the pressed button's action."""
        return self.get("do").partition(" ")[0]

    @property
    def object(self) -> str:
        """The rest of that action."""
        return self.get("do").partition(" ")[2]


_TAPS: TypeAdapter[list[Tap]] = TypeAdapter(Annotated[list[Tap], Field(max_length=_MOST_TAPS)])


def take_taps(key: str) -> Iterator[Tap]:
    """The taps not yet seen by this session. After a restart of the server, the last ones come once more."""
    try:
        taps = _TAPS.validate_python((st.session_state.get(key) or {}).get("taps") or [])
    except ValidationError:
        return
    seen = _seen(key)
    for tap in taps:
        if tap.id not in seen:
            yield tap
            # Only now, since Streamlit may stop the run while the tap is being dealt with.
            seen.append(tap.id)


def show_panel(key: str, html: str, address: str = "", focus: str = "", accepted: str = "") -> None:
    """Draw the panel. The rest takes effect only in answer to a tap.

    `address` replaces the page's own without adding to Back's history. `focus` is a selector to move to. `accepted`
    is the id of a tap whose form is to be emptied.
    """
    data = {"html": html, "seen": [*_seen(key)], "address": address, "focus": focus, "accepted": accepted}
    loader = (
        f"const panel = await import(new URL('{url('panel.js')}', document.baseURI));\nexport default panel.default;"
    )
    panel = st.components.v2.component("panel", js=loader, isolate_styles=False)
    panel(key=key, data=json.dumps(data).encode(), on_taps_change=lambda: None)


def kept(key: str, from_address: T) -> T:
    """The state of a panel that taps change in place: as the address gives it, or as the taps have since left it.

    A phone that wakes up reruns the page with the address that it opened, and must not lose what was tapped.
    """
    query, old = st.query_params.to_dict(), st.session_state.get(f"{key}.kept")
    state: T = old[1] if old and old[0] == query and key in st.session_state else from_address
    st.session_state[f"{key}.kept"] = query, state
    return state


def part(key: str, *inside: str, tag: str = "div", attributes: str = "") -> str:
    """An element that lasts as long as its key, whose first word is its class. It holds only parts, or none."""
    return f'<{tag} data-part="{escape(key)}" class="{key.split()[0]}" {attributes}>{"".join(inside)}</{tag}>'


def form(key: str, *inside: str) -> str:
    return part(key, *inside, tag="form", attributes='novalidate autocomplete="off"')


def button(action: str, html: str, style: str = "button", label: str = "", pressed: bool | None = None) -> str:
    """A button that submits its form. `label` is plain text, spoken in place of `html`."""
    spoken = f' aria-label="{escape(label)}"' * bool(label)
    state = f' aria-pressed="{str(pressed).lower()}"' * (pressed is not None)
    return f'<button name="do" value="{escape(action)}" class="{style}"{spoken}{state}>{html}</button>'


def select(name: str, choices: dict[str, str], chosen: str, attributes: str = "") -> str:
    """`choices` are plain-text labels, by value."""
    options = (
        f'<option value="{escape(value)}"{" selected" * (value == chosen)}>{escape(label)}</option>'
        for value, label in choices.items()
    )
    return f'<select name="{name}" {attributes}>{"".join(options)}</select>'


def refusal(cause: str) -> str:
    """The part in which a form says, in plain text, why it was refused."""
    return part("refusal", f'<p class="note bad">{escape(cause)}</p>' * bool(cause), attributes='role="alert"')


def _seen(key: str) -> deque[str]:
    seen: deque[str] = st.session_state.setdefault(f"{key}.seen", deque(maxlen=_MOST_TAPS))
    return seen
