"""What the bar at the top of the window says about saving. `static/storage.js` shows it, and keeps it up to date."""

import secrets
from dataclasses import dataclass
from typing import Literal

from activities.slots import work_in
from progress.learner import Learner
from progress.problems import Problem
from words.message import Message, list_of, sentences

THIS_PROCESS = secrets.token_hex(8)
"""Unsaved work is held in memory, so only the process that held it may say that it has been saved."""


@dataclass(frozen=True)
class StorageNotice:
    state: Literal["waiting", "cookieless", "choice", "saved", "lost"]
    headline: Message
    details: Message | None = None


def notice_for(learner: Learner) -> StorageNotice | None:
    """None while all is well."""
    if (problem := learner.problem) is Problem.COOKIES:
        return StorageNotice("cookieless", problem.headline, problem.advice)
    if problem:
        return StorageNotice("waiting", problem.headline, sentences(problem.cause, problem.advice))
    if slots := learner.slots_with_spares():
        details = Message(
            "This concerns: {work}. One version was already saved, and one was made while saving was not "
            "possible. Look at both, and keep the one you want. Until then both are kept.",
            work=list_of(dict.fromkeys(map(work_in, slots))),
        )
        return StorageNotice("choice", Message("Two versions of your work are saved."), details)
    return None


def ending_for(learner: Learner, held_by: str) -> StorageNotice:
    """What to say once the wait is over. `held_by` is the process that said that it was waiting."""
    if held_by != THIS_PROCESS or learner.has_dropped_work:
        details = Message("Saving works again, but the site could not hold all that you did meanwhile.")
        return StorageNotice("lost", Message("Your latest work may not be saved."), details)
    return StorageNotice("saved", Message("All your progress is saved."))
