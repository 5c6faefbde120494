"""Debian's Firefox, driven over the few commands of WebDriver BiDi that a smoke test needs.

Playwright drives only its own build of Firefox reliably.
"""

import json
import shutil
import subprocess
import time
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from support.site import PATIENCE, free_port

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")

# With no name lookups, it reaches only the test's own server.
_PREFERENCES = 'user_pref("network.dns.disabled", true);\n'
_FIND = """selector => new Promise(function look(found) {
    const element = document.querySelector(selector);
    element ? found(element) : setTimeout(() => look(found), 50);
})"""


class FirefoxTab:
    """Each method waits for an element that matches its selector."""

    def __init__(self, connection):
        self._connection, self._ids, self.errors = connection, count(), []
        self._command("session.new", capabilities={})
        self._command("session.subscribe", events=["log.entryAdded"])
        self._context = self._command("browsingContext.create", type="tab")["context"]

    def open(self, url):
        self._command("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def read(self, selector, function="element => element.textContent"):
        return self._call(function, self._find(selector))["value"]

    def click(self, selector):
        element = self._find(selector)
        self._call("element => element.scrollIntoView({ block: 'center' })", element)
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": {"type": "element", "element": element}}
        self._act("pointer", move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0})

    def type(self, selector, text):
        self.click(selector)
        self._act("key", *({"type": stroke, "value": key} for key in text for stroke in ("keyDown", "keyUp")))

    def _find(self, selector):
        return {"sharedId": self._call(_FIND, {"type": "string", "value": selector})["sharedId"]}

    def _act(self, device, *actions):
        self._command(
            "input.performActions", context=self._context, actions=[{"type": device, "id": device, "actions": actions}]
        )

    def _call(self, function, argument):
        call = {"functionDeclaration": function, "arguments": [argument], "awaitPromise": True}
        return self._command("script.callFunction", target={"context": self._context}, **call)["result"]

    def _command(self, method, **params):
        self._connection.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (reply := json.loads(self._connection.recv(PATIENCE / 1000)))["type"] == "event":
            if reply["params"]["type"] == "javascript" and reply["params"]["level"] == "error":
                self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]


@contextmanager
def firefox(profile):
    port, log = free_port(), profile / "firefox.log"
    (profile / "user.js").write_text(_PREFERENCES)
    command = [FIREFOX, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", str(port)]
    with log.open("wb") as output, subprocess.Popen(command, stdout=output, stderr=output) as process:
        try:
            deadline = time.monotonic() + PATIENCE / 1000
            while "BiDi listening" not in log.read_text() and time.monotonic() < deadline:
                time.sleep(0.1)
            with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as connection:
                yield FirefoxTab(connection)
        finally:
            process.terminate()
