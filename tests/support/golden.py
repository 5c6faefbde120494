"""Golden transcripts. A change of rule or wording shows as a diff. After a deliberate one, run with UPDATE_GOLDEN=1."""

import os
from pathlib import Path

TESTS = Path(__file__).parents[1]


def check(name, text, folder="activities"):
    file = TESTS / folder / "golden" / f"{name}.txt"
    if os.environ.get("UPDATE_GOLDEN"):
        file.parent.mkdir(exist_ok=True)
        file.write_text(text, "utf-8")
    assert text == file.read_text("utf-8")
