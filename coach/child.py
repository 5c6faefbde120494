"""A low-priority Python process that ends when its parent does, however that ends.

It is a fresh interpreter, joined to its parent by two pipes. `multiprocessing` would run the parent's main script in
it, which under Streamlit is the whole site, and its workers survive a parent that is killed.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NoReturn

_NICENESS = 10
_LOW_PRIORITY_ON_WINDOWS = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
_ROOT = Path(__file__).parents[1]


class ChildLostError(Exception):
    """The process has ended."""


class Child:
    """The parent's end. `main`, a function at the top of a module, is run in the child. Raises OSError."""

    def __init__(self, main: Callable[["Parent"], None]) -> None:
        script = f"import sys; sys.path.insert(0, sys.argv[1]); from {__name__} import Parent; Parent().run()"
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", script, _ROOT],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
            creationflags=_LOW_PRIORITY_ON_WINDOWS,
        )
        assert self.process.stdin and self.process.stdout
        self._requests, self._replies = self.process.stdin, self.process.stdout
        self.send(main)

    def send(self, request: object) -> None:
        """If the child has ended, the next `receive` says so."""
        data = pickle.dumps(request)
        with suppress(OSError):
            self._requests.write(data)
            self._requests.flush()

    def receive(self) -> Any:
        """Wait for the next reply. Raises ChildLostError."""
        try:
            return pickle.load(self._replies)
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            raise ChildLostError("the process has ended") from error

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self._replies.close()
        with suppress(OSError):
            self._requests.close()


class Parent:
    """The child's end."""

    def __init__(self) -> None:
        # Ctrl+C reaches every process of a terminal, and is for the parent to act on.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        if sys.platform != "win32":
            os.nice(_NICENESS)
        # The pipes move off the standard streams, where a stray `print` would spoil a reply.
        self._requests, self._replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._received: SimpleQueue[Any] = SimpleQueue()

    def run(self) -> NoReturn:
        threading.Thread(target=self._listen, daemon=True).start()
        self.receive()(self)
        os._exit(0)

    def receive(self) -> Any:
        return self._received.get()

    def send(self, reply: object) -> None:
        with suppress(BrokenPipeError):
            self._replies.write(pickle.dumps(reply))
            self._replies.flush()

    def _listen(self) -> None:
        """The system closes the pipe when the parent ends. That stops this process, even in the middle of its work."""
        try:
            with suppress(EOFError):
                while True:
                    self._received.put(pickle.load(self._requests))
        finally:
            os._exit(1)
