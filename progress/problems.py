"""Why progress cannot be saved, in words for the visitor. The log gets the details, for whoever runs the site."""

from enum import Enum

_NOT_SAVED = "**Your progress is not being saved.**"
_CARRY_ON = "You can carry on, but what you do now lasts only until you reload or close this tab."


class Problem(Enum):
    COOKIES = "Your browser is blocking this site's cookie: allow it, then reload."
    UNREACHABLE = "The site cannot reach its storage: try reloading in a while."
    FULL = "The site's storage is full: whoever runs the site needs to free some space."
    READ_ONLY = "The site may not write to its storage: whoever runs the site needs to allow it."
    DAMAGED = (
        "The site's database is damaged, and has been left as it is: whoever runs the site needs to restore a backup, "
        "or move the database away to start afresh."
    )
    NEWER = (
        "The site's database belongs to a newer version of Atout, and has been left as it is: "
        "whoever runs the site needs to upgrade Atout."
    )

    @property
    def message(self) -> str:
        return f"{_NOT_SAVED} {self.value} {_CARRY_ON}"


class StorageError(Exception):
    """The database cannot be used. The text gives the technical cause, and never a password or a visitor's cookie."""

    def __init__(self, problem: Problem, detail: str) -> None:
        super().__init__(detail)
        self.problem = problem
