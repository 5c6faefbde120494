"""Compile the kernels without holding up the site. Importing this module costs nothing."""

import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

_loaded = threading.Event()
_started, _compiling = threading.Lock(), threading.Lock()
_COACH = Path(__file__).parents[1]
_STAMP = _COACH / "solver" / "__pycache__" / f"compiled.{sys.implementation.cache_tag}"
_SCRIPT = f"import os\nif hasattr(os, 'nice'): os.nice(10)\nfrom {__name__} import load\nload()"


def ready() -> bool:
    """Whether the solver and the expert can now be imported and called without a wait."""
    return _loaded.is_set()


def precompile() -> None:
    """Start putting the machine code on disk if it is missing or stale, and return at once. Nothing is loaded here."""
    threading.Thread(target=_compile, name="solver compilation", daemon=True).start()


def warm_up() -> None:
    """Start getting ready, and return at once. Further calls do nothing."""
    if not ready() and _started.acquire(blocking=False):
        threading.Thread(target=_compile_and_load, name="solver warm-up", daemon=True).start()


def wait(seconds: float) -> bool:
    """Start getting ready, wait for at most so long, and say whether it is ready."""
    warm_up()
    return _loaded.wait(seconds)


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


def _compile() -> None:
    # Compiling holds the GIL for seconds, so another process fills the cache. If it cannot, `load` compiles here.
    with _compiling, suppress(OSError, subprocess.CalledProcessError):
        if _STAMP.exists() and all(path.stat().st_mtime < _STAMP.stat().st_mtime for path in _COACH.rglob("*.py")):
            return
        command = [sys.executable, "-c", _SCRIPT]
        subprocess.run(command, cwd=_COACH.parent, stdin=subprocess.DEVNULL, capture_output=True, check=True)
        _STAMP.touch()


def _compile_and_load() -> None:
    _compile()
    load()
