"""Why progress cannot be saved, in words for the visitor. The log gets the details, for whoever runs the site."""

from enum import StrEnum

from words.message import Message, sentences


class Problem(StrEnum):
    COOKIES = "cookies"
    UNREACHABLE = "unreachable"
    FULL = "full"
    READ_ONLY = "read-only"
    DAMAGED = "damaged"
    NEWER = "newer"

    @property
    def message(self) -> Message:
        return sentences(
            Message("**Your progress is not being saved.**"),
            _CAUSES[self],
            Message("You can carry on, but what you do now lasts only until you reload or close this tab."),
        )


_CAUSES = {
    Problem.COOKIES: Message("Your browser is blocking this site's cookie: allow it, then reload."),
    Problem.UNREACHABLE: Message("The site cannot reach its storage: try reloading in a while."),
    Problem.FULL: Message("The site's storage is full: whoever runs the site needs to free some space."),
    Problem.READ_ONLY: Message("The site may not write to its storage: whoever runs the site needs to allow it."),
    Problem.DAMAGED: Message(
        "The site's database is damaged, and has been left as it is: whoever runs the site needs to restore a backup, "
        "or move the database away to start afresh."
    ),
    Problem.NEWER: Message(
        "The site's database belongs to a newer version of Atout, and has been left as it is: "
        "whoever runs the site needs to upgrade Atout."
    ),
}


class StorageError(Exception):
    """The database cannot be used. The text gives the technical cause, and never a password or a visitor's cookie."""

    def __init__(self, problem: Problem, detail: str) -> None:
        super().__init__(detail)
        self.problem = problem
