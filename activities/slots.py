"""Every slot in which unfinished work is saved. Learners have stored these names, so none may change."""

from typing import NewType

from engine.rules import Game

SlotKey = NewType("SlotKey", str)


def guided_match(game: Game) -> SlotKey:
    return SlotKey(f"game.{game}")


def rehearsal(game: Game) -> SlotKey:
    return SlotKey(f"rehearsal.{game}")


def rehearsal_notes(game: Game) -> SlotKey:
    return SlotKey(f"notes.{game}")


def shared_match(game: Game, fingerprint: str) -> SlotKey:
    """The play that has followed a link or a record."""
    return SlotKey(f"shared.{game}.{fingerprint}")


def pasted_record(fingerprint: str) -> SlotKey:
    return SlotKey(f"shared.{fingerprint}")


def practice_round(game: Game, mode: str, subject: str = "", level: int | None = None) -> SlotKey:
    parts = ["practice", game, mode, subject, str(level or "")]
    return SlotKey(".".join(part for part in parts if part))


def score_pad(game: Game) -> SlotKey:
    return SlotKey(f"pad.{game}")
