"""The server of `benchmarks.one_button`, and a tab without a browser that presses its button."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect
from websockets.typing import Subprotocol

from tests.support.site import Server, serve

_HERE = Path(__file__).parent


@contextmanager
def button_site() -> Iterator[Server]:
    """On loopback, with the site's own Streamlit settings."""
    script = str(_HERE / "one_button.py")
    command = [sys.executable, "-m", "streamlit", "run", script, "--server.headless=true", "--server.port"]
    with TemporaryDirectory() as folder:
        shutil.copytree(_HERE.parent / ".streamlit", Path(folder) / ".streamlit")
        with serve(Path(folder), command=command) as server:
            yield server


class ButtonTab:
    def __init__(self, server: Server, seed: int) -> None:
        self.rng = Random(seed)
        self._address = server.url.replace("http", "ws", 1) + "/_stcore/stream"
        self._button = ""
        self._presses = 0

    async def open(self) -> None:
        self._socket = await connect(self._address, subprotocols=[Subprotocol("streamlit")], proxy=None)
        await self._rerun(BackMsg(rerun_script=ClientState()))

    async def close(self) -> None:
        await self._socket.close()

    async def act(self) -> float:
        message, started = BackMsg(), perf_counter()
        message.rerun_script.widget_states.widgets.add(id=self._button, trigger_value=True)
        self._presses += 1
        shown = await self._rerun(message)
        assert f'"after-{self._presses}"' in shown, "The press did not count."
        return perf_counter() - started

    async def _rerun(self, message: BackMsg) -> str:
        """The HTML that the run drew."""
        await self._socket.send(message.SerializeToString())
        shown = ""
        while not (reply := ForwardMsg.FromString(await self._socket.recv(decode=False))).HasField("script_finished"):
            self._button = reply.delta.new_element.button.id or self._button
            shown += reply.delta.new_element.html.body
        return shown
