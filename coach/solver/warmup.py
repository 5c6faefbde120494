"""Compile the kernels without holding up the site. Importing this module costs nothing."""

import sys
import threading
import zlib
from contextlib import closing, suppress
from importlib.metadata import version
from pathlib import Path

from coach.child import Child, ChildLostError, Parent
from coach.solver.card_points import CARD_POINTS

_SOLVER = Path(__file__).parent
_WITHOUT_KERNELS = ("__init__", "card_points", "encoding", "exact", "warmup")
_SOURCES = [
    *sorted(path for path in _SOLVER.glob("*.py") if path.stem not in _WITHOUT_KERNELS),
    _SOLVER.parent / "bezique" / "expert" / "simulation.py",
]
SOURCE_HASH = zlib.crc32(b"".join(path.read_bytes() for path in _SOURCES) + bytes(CARD_POINTS))
"""Of the files that hold kernels, and of the cards' points. Nothing else makes their machine code stale."""

_STAMP = _SOLVER / "__pycache__" / f"compiled.{sys.implementation.cache_tag}"
_loaded = threading.Event()
_started, _compiling = threading.Lock(), threading.Lock()


def ready() -> bool:
    """Whether the solver and the expert can now be imported and called without a wait."""
    return _loaded.is_set()


def precompile() -> None:
    """Start putting the machine code on disk if it is missing or stale, and return at once. Nothing is loaded here."""
    threading.Thread(target=compile_elsewhere, name="solver compilation", daemon=True).start()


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
    from coach.solver.bits import KernelRules
    from coach.solver.exact import solve
    from coach.solver.playout import play_out
    from engine.cards import Suit, cards
    from engine.rules import rules_for

    hands = tuple(map(cards, ("7S", "8S", "9S", "TS")))
    solve(rules_for("belote"), Suit.SPADES, hands)
    solve(rules_for("bezique"), Suit.SPADES, hands[:2])
    play_out(np.empty((0, 4), np.int64), KernelRules(0, 0), 0, np.empty(0, np.int64), np.empty(0, np.int64))
    bezique_expert.load()
    _loaded.set()


def compile_elsewhere() -> None:
    """Have another process put the machine code on disk, unless it is there. If that fails, `load` compiles it.

    Compiling holds the GIL for seconds, and takes memory that is never given back.
    """
    stamp = f"{SOURCE_HASH:x} {version('numba')}"
    with _compiling, suppress(OSError, ChildLostError):
        if _STAMP.exists() and _STAMP.read_text() == stamp:
            return
        with closing(Child(_fill_cache)) as compiler:
            compiler.receive()
        _STAMP.write_text(stamp)


def _fill_cache(parent: Parent) -> None:
    from coach.solver.native import has_cache

    if has_cache():
        load()
        parent.send("compiled")


def _compile_and_load() -> None:
    compile_elsewhere()
    load()
