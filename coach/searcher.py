"""Where a search runs, whether it may start, and how much work it may do. Importing this module costs nothing."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from coach.solver import warmup
from coach.values import Figures

Search = Callable[[float], Figures]
"""It takes its budget. It may be sent to another process, so it is a `partial` of a function at the top of a module."""

LONGEST_WAIT = 120
"""In seconds, for a search that cannot be done without."""


class Searcher:
    """Searches in the calling thread. Those that overlap share one budget. The site has a `coach.pool.SearchPool`.

    Machine code is loaded for the whole process, so every searcher becomes ready at the same moment.

    >>> searcher = Searcher()
    >>> with searcher.budget() as first, searcher.budget() as second:
    ...     first, second
    (1.0, 0.5)
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._running = 0

    def ready(self) -> bool:
        """Whether a search can start without waiting for the solver to compile or load."""
        return warmup.ready()

    def busy(self) -> bool:
        """Whether searches are queueing, so that one which can be done without had better not start."""
        return False

    def warm_up(self) -> None:
        """Start getting ready, and return at once. Further calls do nothing."""
        warmup.warm_up()

    def wait(self, seconds: float) -> bool:
        """Start getting ready, wait for at most so long, and say whether it is ready."""
        return warmup.wait(seconds)

    def run(self, search: Search, budget: float = 1.0) -> Figures | None:
        """The search's figures, from a share of `budget` if others are under way. None if there is no room for it."""
        with self.budget() as share:
            return search(budget * share)

    def run_in_full(self, search: Search, budget: float) -> Figures:
        """The same figures under any load, however long it takes to get ready."""
        self.wait(LONGEST_WAIT)
        return search(budget)

    @contextmanager
    def budget(self) -> Iterator[float]:
        """The budget for a search inside this block: 1 divided by the number running, itself included. None waits."""
        with self._lock:
            self._running += 1
            share = 1 / self._running
        try:
            yield share
        finally:
            with self._lock:
                self._running -= 1


IN_PROCESS = Searcher()
"""For Python calls and the command line. The site passes its pool."""
