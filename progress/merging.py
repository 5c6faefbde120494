"""What becomes of two values of one setting, or two texts of one slot, that were saved apart."""

from engine.cards import MalformedError
from engine.record import read_record, write_record
from progress.archive import RECORD_SLOTS


def combined_setting(key: str, mine: str, theirs: str) -> str | None:
    """A value that loses neither, or None for a preference, where one must be chosen.

    >>> combined_setting("streak.bela", "1", "13"), combined_setting("level", "steady", "expert")
    ('13', None)
    """
    match key.partition(".")[0]:
        case "streak":
            return max(mine, theirs, key=_count)
        case "rating":
            return max(mine, theirs, key=_answers_rated)
        case "drilled":
            return mine or theirs
        case "replaced" if not (mine and theirs):
            return mine or theirs
    return mine if mine == theirs else None


def gives_way(slot: str, mine: str, theirs: str) -> bool:
    """Nothing is lost by replacing an empty slot, a game that is not begun, or one that the other goes on with."""
    if not mine:
        return True
    if not (theirs and slot.startswith(RECORD_SLOTS)):
        return False
    try:
        match = read_record(mine)
    except MalformedError:
        return False
    if len(match.deals) == 1 and match.undo(seat=0) is match:
        return True
    so_far = write_record(match).split()[:-1]
    return theirs.split()[: len(so_far)] == so_far


def _answers_rated(rating: str) -> int:
    """A rating is its points, then the number of answers on which it rests, and then more."""
    return _count([*rating.split(" "), ""][1])


def _count(text: str) -> int:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 7 else 0
