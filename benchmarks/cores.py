"""Independent trials, shared among the machine's cores."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from tqdm import tqdm

from coach.solver import warmup

Case = TypeVar("Case")
Result = TypeVar("Result")


def on_every_core(trial: Callable[[int, Case], Result], cases: Sequence[Case], label: str) -> Iterator[Result]:
    """The results in order. Each trial is given its case's number, and runs in a process that has the solver."""
    with ProcessPoolExecutor(initializer=warmup.load) as pool:
        results = pool.map(trial, range(len(cases)), cases, chunksize=1 + len(cases) // 200)
        yield from tqdm(results, label, len(cases), disable=None, leave=False)
