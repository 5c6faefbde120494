"""Where the reference's files lie."""

from pathlib import Path

from engine.rules import BeziqueRules, Rules

FOLDER = Path(__file__).parent
FAMILY_FOLDERS = _BEZIQUE, _BELOTE = FOLDER / "bezique", FOLDER / "belote"


def folder_of(rules: Rules) -> Path:
    """Belote and bela share their files, which say under which rules each passage holds."""
    return _BEZIQUE if isinstance(rules, BeziqueRules) else _BELOTE
