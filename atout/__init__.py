"""The command line of Atout. Its commands are the public interface; no Python name is."""

import sys
from pathlib import Path

_INSTALLED = Path(__file__).parent / "_app"
_ROOT = _INSTALLED if _INSTALLED.is_dir() else Path(__file__).parent.parent

if str(_ROOT) not in sys.path:
    sys.path.insert(0, str(_ROOT))
