"""A bad line: a loopback TCP relay between the browser and a server, which a test can cut, deafen and delay."""

import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Lock, Thread

from playwright.sync_api import Page

from .site import Server, settled

_CONNECTED = '.stApp[data-test-connection-state="CONNECTED"]'


class Line:
    """Visit `url` in place of the server's own."""

    def __init__(self, server: Server, listener: socket.socket) -> None:
        self.server = server
        self.url = server.url.replace(f":{server.port}", f":{listener.getsockname()[1]}")
        self.delay = 0.0
        """In seconds: how long all that is sent, either way, is held up."""
        self._is_cut = self._holds_replies = False
        self._held_a_reply = Event()
        self._held: dict[socket.socket, bytes] = {}
        self._ends: set[socket.socket] = set()
        self._websockets: set[socket.socket] = set()
        self._stalled: set[socket.socket] = set()
        self._lock = Lock()
        Thread(target=self._accept, args=(listener,), daemon=True).start()

    def cut(self) -> None:
        """Break every connection, and refuse new ones."""
        with self._lock:
            self._is_cut = True
            for end in self._ends:
                _hang_up(end)

    def restore(self) -> None:
        self._is_cut = self._holds_replies = False

    def renew(self) -> None:
        """As it was at first, with no connection open."""
        self.cut()
        self.delay = 0.0
        self.restore()

    def stall(self) -> None:
        """The websockets now open carry nothing more, and neither end is told. New ones work."""
        self._stalled |= self._websockets

    @contextmanager
    def losing_the_reply(self) -> Iterator[None]:
        """What the browser sends meanwhile arrives, but no answer does. The line is then cut."""
        with self.holding_the_reply():
            yield
        self.cut()

    @contextmanager
    def holding_the_reply(self) -> Iterator[None]:
        """What the browser sends meanwhile arrives. The answer, and all that follows it, waits for `deliver`."""
        self._held_a_reply.clear()
        self._held.clear()
        self._holds_replies = True
        yield
        assert self._held_a_reply.wait(60), "The server did not answer."
        while self._held_a_reply.wait(0.4):
            self._held_a_reply.clear()

    def deliver(self, share: float = 1) -> None:
        """Pass on what has been held back, or only its beginning."""
        with self._lock:
            for sink, data in self._held.items():
                sink.sendall(data[: round(len(data) * share)])
            self._holds_replies = False

    def _accept(self, listener: socket.socket) -> None:
        with suppress(OSError):
            while True:
                Thread(target=self._relay, args=(listener.accept()[0],), daemon=True).start()

    def _relay(self, near: socket.socket) -> None:
        with near, suppress(OSError), socket.create_connection(("127.0.0.1", self.server.port)) as far:
            with self._lock:
                if self._is_cut:
                    return
                self._ends |= {near, far}
            replies = Thread(target=self._carry, args=(far, near, True), daemon=True)
            replies.start()
            self._carry(near, far, False)
            replies.join()
            with self._lock:
                self._ends -= {near, far}

    def _carry(self, source: socket.socket, sink: socket.socket, are_replies: bool) -> None:
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(1 << 20):
                time.sleep(self.delay)
                if data.startswith(b"HTTP/1.1 101"):
                    self._websockets |= {source, sink}
                with self._lock:
                    if is_held := are_replies and self._holds_replies:
                        self._held[sink] = self._held.get(sink, b"") + data
                        self._held_a_reply.set()
                if not is_held and source not in self._stalled:
                    sink.sendall(data)
        if source not in self._stalled:
            _hang_up(sink)


def _hang_up(end: socket.socket) -> None:
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)


@contextmanager
def line_to(server: Server) -> Iterator[Line]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        line = Line(server, listener)
        try:
            yield line
        finally:
            line.cut()
            _hang_up(listener)


class Gap:
    """One way for a page to lose its server. Visit `url`, and then `begin` and `end` the gap."""

    def __init__(self, line: Line, restarts: bool) -> None:
        self.line, self.url, self._restarts = line, line.url, restarts

    def begin(self, page: Page) -> None:
        self.line.cut()
        page.locator(_CONNECTED).wait_for(state="detached")

    def end(self, page: Page) -> None:
        """Returns once the page has caught up."""
        if self._restarts:
            self.line.server.restart()
        self.line.restore()
        page.locator(_CONNECTED).wait_for()
        page.locator("html:not([data-offline])").wait_for(state="attached")
        settled(page)

    def passes(self, page: Page) -> None:
        self.begin(page)
        self.end(page)
