"""Pages under Streamlit's AppTest, with the card table driven as the browser would drive it."""

import json
import secrets

from streamlit import config
from streamlit.components.v2.component_manager import BidiComponentManager
from streamlit.testing.v1 import AppTest

from support.activities import new_visitor

_SCRIPT = """
from activities.address import Route
from ui.shell import draw_route
from ui.visitor import current_visitor

current_visitor().refresh()
draw_route(Route("{}"))
"""


def open_page(route, learner=None, seed=0, **query):
    """Run one page, without the shell. Give the same `learner` to two pages to make them one visitor's."""
    config.set_option("client.showErrorDetails", "full")
    app = AppTest.from_string(_SCRIPT.format("" if route == "home" else route), default_timeout=60)
    # Left to make its own, it would search every installed package for components.
    app._bidi_component_manager = BidiComponentManager()
    app.query_params.update(query)
    app.session_state["visitor"] = new_visitor(seed, learner)
    return run(app)


def run(app):
    app.run()
    assert not app.exception, app.exception[0].value + "\n" + "".join(app.exception[0].stack_trace)
    return app


def html(app):
    return "\n".join(element.proto.body for element in app.get("html"))


def _table(app, index=0):
    proto = app.get("bidi_component")[index].proto
    return proto.id.split("-", 2)[2], json.loads(proto.bytes)


def scene(app, index=0):
    """The scene that the card table ends on, as JSON."""
    return _table(app, index)[1]["scenes"][-1]


def actions(app, index=0):
    """Every action on offer in that scene."""
    now = scene(app, index)
    faces = [face for row in now.get("above", []) + now.get("rows", []) for face in row.get("faces", [])]
    faces += [seat["card"] for seat in now.get("seats", []) if "card" in seat]
    controls = faces + now.get("buttons", []) + now.get("tools", [])
    return [control["action"] for control in controls if "action" in control and not control.get("disabled")]


def deliver(app, key, receipt, taps):
    """Send taps from the component `key`, which is showing the drawing that came with `receipt`."""
    app.session_state[key] = {"sent": {"to": receipt["inbox"], "taps": [{"at": receipt["at"], **tap} for tap in taps]}}
    return run(app)


def send(app, action, selected=(), numbers=(), index=0):
    key, data = _table(app, index)
    tap = {"id": secrets.token_hex(8), "action": action, "selected": list(selected), "numbers": list(numbers)}
    deliver(app, key, data["receipt"], [tap])
    if app.get("bidi_component") and (then := _table(app, index)[1]["then"]):
        send(app, then, index=index)
    return app
