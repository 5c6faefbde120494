"""Compile the kernels without holding up the site. Importing this module costs nothing."""

import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

_loaded = threading.Event()
_started = threading.Lock()


def ready() -> bool:
    """Whether the solver and the expert can now be imported and called without a wait."""
    return _loaded.is_set()


def warm_up() -> None:
    """Start getting ready, and return at once. Further calls do nothing."""
    if not ready() and _started.acquire(blocking=False):
        threading.Thread(target=_compile_and_load, name="solver warm-up", daemon=True).start()


def load() -> None:
    """Get ready now: run each kernel once, which compiles it unless its machine code is on disk."""
    import numpy as np

    from coach.bezique import expert as bezique_expert
    from coach.solver.exact import solve
    from coach.solver.playout import play_out
    from engine.cards import Suit, cards
    from engine.rules import rules_for

    hands = tuple(map(cards, ("7S", "8S", "9S", "TS")))
    solve(rules_for("belote"), Suit.SPADES, hands)
    solve(rules_for("bezique"), Suit.SPADES, hands[:2])
    play_out(np.empty((0, 4), np.int64), 0, 0, np.empty(0, np.int64), np.empty(0, np.int64))
    bezique_expert.load()
    _loaded.set()


def _compile_and_load() -> None:
    # Compiling holds the GIL for seconds, so another process fills the cache. If it cannot, `load` compiles here.
    with suppress(OSError):
        command = [sys.executable, "-c", f"from {__name__} import load; load()"]
        subprocess.run(command, cwd=Path(__file__).parents[2], stdin=subprocess.DEVNULL, capture_output=True)
    load()
