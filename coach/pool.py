"""The site's searcher. Its searches run in worker processes, so they never hold up a page."""

import logging
import os
import pickle
import threading
from concurrent.futures import Future
from contextlib import closing, suppress
from dataclasses import dataclass, field
from queue import Empty, Full, Queue

from coach.child import ChildLostError
from coach.searcher import LONGEST_WAIT, Search, Searcher
from coach.solver import warmup
from coach.values import Figures
from coach.worker import SearchError, Worker

log = logging.getLogger("atout")

WORKERS_VARIABLE = "ATOUT_SEARCH_WORKERS"
QUEUE_PER_WORKER = 8
_MOST_WORKERS = 32
_MOST_TRIES = 2
"""A search that has lost so many workers may be what ends them."""
_PATIENCE = 10
"""In seconds: how long `run` waits for its answer."""
_TICK, _LONGEST_PAUSE = 0.5, 60
"""In seconds: how often an idle worker is checked, and the longest pause between workers that fail to start."""


@dataclass
class _Job:
    search: bytes
    """Pickled by the caller, who then hears of it if that fails."""
    budget: float
    steps_down: bool
    answer: Future[Figures | None] = field(default_factory=Future)
    tries: int = 0


class SearchPool(Searcher):
    """No worker starts until `warm_up`. Each has a thread here that feeds it from one queue, and replaces it."""

    def __init__(self, workers: int = 1) -> None:
        super().__init__()
        self._size = workers
        self._jobs: Queue[_Job] = Queue(workers * QUEUE_PER_WORKER)
        self._started, self._closed = threading.Lock(), threading.Event()
        self._changed = threading.Condition()
        self._ready_workers: set[Worker] = set()

    def ready(self) -> bool:
        return bool(self._ready_workers)

    def busy(self) -> bool:
        return not self._jobs.empty()

    def warm_up(self) -> None:
        if self._started.acquire(blocking=False):
            for _ in range(self._size):
                threading.Thread(target=self._keep_a_worker, name="search worker", daemon=True).start()

    def wait(self, seconds: float) -> bool:
        self.warm_up()
        with self._changed:
            return self._changed.wait_for(self.ready, seconds)

    def run(self, search: Search, budget: float = 1.0) -> Figures | None:
        """None if the queue is full, or the answer is too long in coming."""
        self.warm_up()
        job = _Job(pickle.dumps(search), budget, steps_down=True)
        try:
            self._jobs.put_nowait(job)
            return job.answer.result(_PATIENCE)
        except (Full, TimeoutError):
            job.answer.cancel()
            return None

    def run_in_full(self, search: Search, budget: float) -> Figures:
        """Raises TimeoutError if no worker answers."""
        self.warm_up()
        job = _Job(pickle.dumps(search), budget, steps_down=False)
        with suppress(Full, TimeoutError):
            self._jobs.put(job, timeout=LONGEST_WAIT)
            if figures := job.answer.result(LONGEST_WAIT):
                return figures
        job.answer.cancel()
        raise TimeoutError("No search worker answered.")

    def close(self) -> None:
        """Let each worker end, once it has finished what it is doing."""
        self._closed.set()

    def _keep_a_worker(self) -> None:
        warmup.compile_elsewhere()
        job, pause = None, 0.0
        while not self._closed.wait(pause):
            try:
                with closing(Worker()) as worker:
                    worker.receive()
                    job, pause = self._feed(worker, job), 0
            except (ChildLostError, OSError) as error:
                pause = min(2 * pause + 1, _LONGEST_PAUSE)
                log.warning("A search worker could not start: %s. The next try is in %d s.", error, pause)

    def _feed(self, worker: Worker, job: _Job | None) -> _Job | None:
        """Give it `job` and then the queue's, until it is lost. Returns the job that its successor must take over."""
        with self._changed:
            self._ready_workers.add(worker)
            self._changed.notify_all()
        with suppress(ChildLostError):
            while not self._closed.is_set() and worker.process.poll() is None:
                if job := job or self._next_job():
                    self._answer(job, worker)
                    job = None
        self._ready_workers.remove(worker)
        if job and job.tries == _MOST_TRIES:
            job.answer.set_result(None)
            return None
        return job

    def _next_job(self) -> _Job | None:
        """None if there is none for a moment, or its caller has given up."""
        try:
            job = self._jobs.get(timeout=_TICK)
        except Empty:
            return None
        return job if job.answer.set_running_or_notify_cancel() else None

    def _answer(self, job: _Job, worker: Worker) -> None:
        share = self._size / (self._size + self._jobs.qsize()) if job.steps_down else 1
        job.tries += 1
        reply = worker.run(job.search, job.budget * share)
        if isinstance(reply, SearchError):
            job.answer.set_exception(reply)
        else:
            job.answer.set_result(reply)


def configured_workers() -> int:
    """One, unless the host has asked for more."""
    text = os.environ.get(WORKERS_VARIABLE, "").strip() or "1"
    if text in map(str, range(1, _MOST_WORKERS + 1)):
        return int(text)
    log.warning("%s must be a number from 1 to %d, so one worker is used.", WORKERS_VARIABLE, _MOST_WORKERS)
    return 1
