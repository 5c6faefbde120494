"""Why progress cannot be saved, in words for the visitor. The log gets the details, for whoever runs the site."""

from enum import StrEnum

from progress.limits import QUOTA_MEGABYTES
from words.message import Message, sentences


class Problem(StrEnum):
    COOKIES = "cookies"
    UNREACHABLE = "unreachable"
    BUSY = "busy"
    FULL = "full"
    READ_ONLY = "read-only"
    DAMAGED = "damaged"
    NEWER = "newer"
    ADDRESS = "address"
    ENCODING = "encoding"
    QUOTA = "quota"
    OVERFLOW = "overflow"

    @property
    def headline(self) -> Message:
        if self in (Problem.COOKIES, Problem.OVERFLOW):
            return Message("Your progress is not being saved.")
        return Message("Your progress is not saved yet.")

    @property
    def cause(self) -> Message:
        return _CAUSES[self]

    @property
    def advice(self) -> Message:
        return _ADVICE.get(self) or Message(
            "Carry on: the site holds what you do, and saves it as soon as it can. "
            "Until then, some of your earlier work may not show."
        )

    @property
    def message(self) -> Message:
        return sentences(self.headline, self.cause, self.advice)


_ADVICE = {
    Problem.COOKIES: Message("You can carry on, but what you do now lasts only as long as this page stays open."),
    Problem.QUOTA: Message(
        "Nothing has been removed. Export your data, which includes what you are doing now, "
        "and then delete it here to start afresh."
    ),
    Problem.OVERFLOW: Message("What it holds will be saved when it can be, but anything new may be lost."),
}
_CAUSES = {
    Problem.COOKIES: Message(
        "This site's cookie did not arrive: the site's host may be removing it, or your browser may be blocking it."
    ),
    Problem.UNREACHABLE: Message("The site cannot reach its storage."),
    Problem.BUSY: Message("The site's storage is busy."),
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
    Problem.ADDRESS: Message(
        "The address of the site's database cannot be read: whoever runs the site needs to correct it."
    ),
    Problem.ENCODING: Message(
        "The site's database does not use UTF-8: whoever runs the site needs to create one that does."
    ),
    Problem.QUOTA: Message("You have filled the {megabytes} MB that one visitor may keep.", megabytes=QUOTA_MEGABYTES),
    Problem.OVERFLOW: Message("The site cannot save at present, and has no room to hold more unsaved work."),
}


class StorageError(Exception):
    """The database cannot be used. The text gives the technical cause, and never a password or a visitor's cookie."""

    def __init__(self, problem: Problem, detail: str) -> None:
        super().__init__(detail)
        self.problem = problem
