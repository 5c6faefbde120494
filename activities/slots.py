"""Every slot in which unfinished work is saved. Learners have stored these names, so none may change."""

from datetime import date
from hashlib import sha256
from typing import NewType

from engine.rules import Game
from words.message import Message

SlotKey = NewType("SlotKey", str)

_KINDS_OF_WORK = {
    "pad": Message("your {game} score pad"),
    "game": Message("your {game} match"),
    "rehearsal": Message("your {game} rehearsal"),
    "notes": Message("your {game} rehearsal"),
    "daily": Message("your {game} deal of the day"),
    "shared": Message("a shared {game} game"),
    "practice": Message("a round of {game} practice"),
}
_OTHER_WORK = Message("some unfinished work")


def work_in(slot: str) -> Message:
    """What a learner would call the contents of a slot, as an item of a list."""
    kind, game, *_ = [*slot.split("."), ""]
    is_known = kind in _KINDS_OF_WORK and game in tuple(Game)
    return _KINDS_OF_WORK[kind].filled(game=Game(game)) if is_known else _OTHER_WORK


def fingerprint(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def guided_match(game: Game) -> SlotKey:
    return SlotKey(f"game.{game}")


def rehearsal(game: Game) -> SlotKey:
    return SlotKey(f"rehearsal.{game}")


def rehearsal_notes(game: Game, fingerprint: str) -> SlotKey:
    """They outlast the rehearsal, since its verdict needs them."""
    return SlotKey(f"notes.{game}.{fingerprint}")


def first_rehearsal_notes(game: Game) -> SlotKey:
    """The first release kept only the latest rehearsal's notes, here. It is only read now."""
    return SlotKey(f"notes.{game}")


def shared_match(game: Game, fingerprint: str) -> SlotKey:
    """The play that has followed a link or a record."""
    return SlotKey(f"shared.{game}.{fingerprint}")


def pasted_record(fingerprint: str) -> SlotKey:
    return SlotKey(f"shared.{fingerprint}")


def daily_deal(game: Game, day: date) -> SlotKey:
    return SlotKey(f"daily.{game}.{day}")


def daily_challenge(game: Game, day: date) -> SlotKey:
    """The code of the latest challenge that was opened for that day's deal."""
    return SlotKey(f"challenge.{game}.{day}")


def practice_round(game: Game, mode: str, subject: str = "", level: int | None = None) -> SlotKey:
    parts = ["practice", game, mode, subject, str(level or "")]
    return SlotKey(".".join(part for part in parts if part))


def earlier_round(round_slot: SlotKey) -> SlotKey:
    """The finished round that the one in `round_slot` has replaced."""
    return SlotKey(f"{round_slot}.earlier")


def lesson_deal(game: Game, lesson_id: str) -> SlotKey:
    return SlotKey(f"lesson-deal.{game}.{lesson_id}")


def lesson_outcomes(storage_key: str) -> SlotKey:
    """How each step of a lesson went at the first try."""
    return SlotKey(f"lesson.{storage_key}")


def score_pad(game: Game) -> SlotKey:
    return SlotKey(f"pad.{game}")
