"""What the bar at the top of the window says about saving. `static/storage.js` shows it, and keeps it up to date."""

import secrets
from dataclasses import dataclass
from typing import Literal

from engine.rules import Game
from progress.learner import Learner
from progress.problems import Problem
from words.message import Message, all_of, sentences

THIS_PROCESS = secrets.token_hex(8)
"""Unsaved work is held in memory, so only the process that held it may say that it has been saved."""

_KINDS_OF_WORK = {
    "pad": Message("your {game} score pad"),
    "game": Message("your {game} match"),
    "rehearsal": Message("your {game} rehearsal"),
    "notes": Message("your {game} rehearsal"),
    "shared": Message("a shared {game} game"),
    "practice": Message("a round of {game} practice"),
}
_OTHER_WORK = Message("some unfinished work")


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
            "There are two versions of {work}: one that was already saved, and one made while saving was not "
            "possible. Look at both, and keep the one you want. Until then both are kept.",
            work=all_of(dict.fromkeys(map(_name_of_work, slots))),
        )
        return StorageNotice("choice", Message("Two versions of your work are saved."), details)
    return None


def ending_for(learner: Learner, held_by: str) -> StorageNotice:
    """What to say once the wait is over. `held_by` is the process that said that it was waiting."""
    if held_by != THIS_PROCESS or learner.has_dropped_work:
        details = Message("Saving works again, but the site could not hold all that you did meanwhile.")
        return StorageNotice("lost", Message("Your latest work may not be saved."), details)
    return StorageNotice("saved", Message("All your progress is saved."))


def _name_of_work(slot: str) -> Message:
    kind, game, *_ = [*slot.split("."), ""]
    is_known = kind in _KINDS_OF_WORK and game in tuple(Game)
    return _KINDS_OF_WORK[kind].filled(game=Game(game)) if is_known else _OTHER_WORK
