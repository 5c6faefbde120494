"""A process that has the solver loaded, and runs one search at a time."""

import pickle
import threading
import traceback

from coach.child import Child, Parent
from coach.solver import warmup
from coach.values import Figures

_LONGEST_SEARCH = 30
"""In seconds. A search takes a few tenths, so a worker that needs longer is stuck."""


class SearchError(Exception):
    """The search itself raised. The text is its traceback."""


class Worker(Child):
    """Its first reply says that it is ready."""

    def __init__(self) -> None:
        super().__init__(_serve)

    def run(self, search: bytes, budget: float) -> Figures | SearchError:
        """The result of a pickled `Search`. Raises ChildLostError if the process ends first, or has to be ended."""
        watchdog = threading.Timer(_LONGEST_SEARCH, self.process.kill)
        watchdog.start()
        try:
            self.send((search, budget))
            reply: Figures | SearchError = self.receive()
            return reply
        finally:
            watchdog.cancel()


def _serve(parent: Parent) -> None:
    warmup.load()
    parent.send("ready")
    while True:
        search, budget = parent.receive()
        try:
            parent.send(pickle.loads(search)(budget))
        except Exception:
            parent.send(SearchError(traceback.format_exc()))
