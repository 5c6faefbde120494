"""Searches for a worker process to run. Each gives its budget and its process's id as figures."""

import os
import sys
import time
from pathlib import Path

from coach.values import Figures


def report(budget):
    return Figures((os.getpid(),), budget)


def held(folder: Path, budget):
    """It leaves a file named by its process's id, and goes on once there is one named `go`."""
    (folder / str(os.getpid())).touch()
    while not (folder / "go").exists():
        time.sleep(0.01)
    return report(budget)


def noisy(budget):
    print("A stray line.", flush=True)
    return report(budget)


def faulty(budget):
    raise ValueError("The search failed.")


def fatal(budget):
    sys.exit()
