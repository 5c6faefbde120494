"""Whether a search may start, and how much work it may do. Importing this module costs nothing."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from coach.solver import warmup


class Searcher:
    """Searches that are given the same searcher share one budget. It may be used from several threads.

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

    def warm_up(self) -> None:
        """Start getting ready, and return at once. Further calls do nothing."""
        warmup.warm_up()

    def wait(self, seconds: float) -> bool:
        """Start getting ready, wait for at most so long, and say whether it is ready."""
        return warmup.wait(seconds)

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


DEFAULT_SEARCHER = Searcher()
"""For callers that pass none."""
