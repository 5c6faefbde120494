"""A tab without a browser: it speaks Streamlit's websocket protocol, reads the card table and plays on it."""

import asyncio
import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect
from websockets.typing import Subprotocol

from tests.support.site import Server, serve
from ui.cookie import COOKIE

_PATIENCE = 60
_FAULTS = ("Something went wrong on this page", "is not being saved")


class PageError(Exception):
    """The site showed an error, or did not take a move."""


@contextmanager
def scratch_site() -> Iterator[Server]:
    """A server on loopback with an empty data folder. Any traceback in its log fails the run."""
    with TemporaryDirectory() as folder, serve(Path(folder)) as server:
        yield server
        if "Traceback" in (log := server.log.read_text()):
            raise PageError(log[:4000])


def p95(seconds: list[float]) -> float:
    return quantiles(seconds, n=20, method="inclusive")[-1]


class CrowdTab:
    """One visitor's tab. Times run from sending a message until the server has finished the run that answers it."""

    def __init__(self, server: Server, seed: int) -> None:
        self.cookie = secrets.token_urlsafe(32)
        self.rng = Random(seed)
        self.cards_played = 0
        self._address = server.url.replace("http", "ws", 1) + "/_stcore/stream"
        self._route = self._query = self._page = self._widget = self._fragment = ""
        self._table: dict[str, Any] = {}

    async def connect(self) -> None:
        """Start a session, as a reload does."""
        headers = {"Cookie": f"{COOKIE}={self.cookie}"}
        self._socket = await connect(
            self._address,
            additional_headers=headers,
            subprotocols=[Subprotocol("streamlit")],
            proxy=None,
            max_size=None,
        )

    async def close(self) -> None:
        await self._socket.close()

    async def open(self, route: str, query: str = "") -> float:
        self._route, self._query, self._page, self._table = route, query, "", {}
        return await self._rerun(BackMsg())

    async def act(self) -> float:
        """Play a legal card or press a button. What the table then sends by itself counts as part of the wait."""
        seconds = await self._send(*self._choice())
        if self._route == "play" and self._table["scenes"][-1].get("message", {}).get("tone") == "bad":
            raise PageError("The game refused a move, so it was not a real one.")
        while self._table["then"]:
            seconds += await self._send(self._table["then"], [])
        return seconds

    def _choice(self) -> tuple[str, list[str]]:
        scene = self._table["scenes"][-1]
        if any(tool.get("action") == "show" for tool in scene.get("tools", [])):
            return "show", []  # A puzzle has been answered wrongly, and guessing on might never end.
        faces = [face for row in scene.get("above", []) + scene.get("rows", []) for face in row.get("faces", [])]
        faces += [seat["card"] for seat in scene.get("seats", []) if "card" in seat]
        cards = [face["action"] for face in faces if "action" in face and "dim" not in face]
        buttons = [button for button in scene.get("buttons", []) if "action" in button and "disabled" not in button]
        must_choose = len(buttons) > 1 or any("primary" in button for button in buttons)
        if cards and not scene.get("select") and not must_choose:
            self.cards_played += 1
            return self.rng.choice(cards), []
        button = self.rng.choice([button for button in buttons if "primary" in button] or buttons)
        return button["action"], cards[:1]

    async def _send(self, action: str, selected: list[str]) -> float:
        receipt, id = self._table["receipt"], secrets.token_hex(8)
        numbers = [20 for _ in self._table["scenes"][-1].get("numbers", [])]
        tap = {"id": id, "at": receipt["at"], "action": action, "selected": selected, "numbers": numbers}
        envelope = {"to": receipt["inbox"], "taps": [tap]}
        message = BackMsg()
        message.rerun_script.fragment_id = self._fragment
        message.rerun_script.widget_states.widgets.add(id=self._widget, json_value=json.dumps({"sent": envelope}))
        seconds = await self._rerun(message)
        if not self._table["receipt"]["taken"].get(id):
            raise PageError(f"The table did not take {action}.")
        return seconds

    async def _rerun(self, message: BackMsg) -> float:
        state = message.rerun_script
        state.page_name, state.page_script_hash, state.query_string = self._route, self._page, self._query
        started = perf_counter()
        async with asyncio.timeout(_PATIENCE):
            await self._socket.send(message.SerializeToString())
            while not self._finishes(ForwardMsg.FromString(await self._socket.recv(decode=False))):
                pass
        return perf_counter() - started

    def _finishes(self, message: ForwardMsg) -> bool:
        match message.WhichOneof("type"):
            case "script_finished":
                return message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN
            case "navigation":
                self._page = message.navigation.page_script_hash
            case "page_info_changed":
                self._query = message.page_info_changed.query_string
            case "page_not_found":
                raise PageError(f"There is no page /{self._route}.")
            case "delta":
                element = message.delta.new_element
                words = element.html.body + element.alert.body
                if element.HasField("exception") or any(fault in words for fault in _FAULTS):
                    raise PageError(f"/{self._route} showed an error: {words}")
                if element.bidi_component.component_name == "table":
                    self._widget, self._fragment = element.bidi_component.id, message.delta.fragment_id
                    self._table = json.loads(element.bidi_component.bytes)
        return False
