"""Every setting, with its type. Learners have stored these keys and their values, so neither may change."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from coach.advice import Level
from coach.signals import USUAL_SIGNALS
from engine.cards import MalformedError
from engine.rules import Game, Rules, parse_rules, rules_for, rules_text
from words.catalogue import languages
from words.voice import Deck

T = TypeVar("T")
Choice = TypeVar("Choice", bound=StrEnum)


@dataclass(frozen=True)
class Setting(Generic[T]):
    key: str
    read: Callable[[str], T]
    """Gives the default for "", and for anything else that an edited import may have stored."""
    write: Callable[[T], str] = str


class Pace(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    QUICK = "quick"


class Guiding(StrEnum):
    FADING = "fading"
    ALWAYS = "always"
    OFF = "off"


class Background(StrEnum):
    """What a visitor has said that they know, on coming to a game."""

    NO_CARDS = "no-cards"
    OTHER_GAMES = "other-games"
    SISTER_GAME = "sister-game"
    REGULAR = "regular"


class Rating(NamedTuple):
    """A strategy rating, and how the latest puzzle changed it."""

    points: int = 1000
    answers: int = 0
    change: int = 0
    puzzle: str = ""
    """Its fingerprint."""


def _choice(key: str, default: Choice) -> Setting[Choice]:
    kind = type(default)
    return Setting(key, lambda text: kind(text) if text in tuple(kind) else default)


def _switch(key: str, word_for_on: str) -> Setting[bool]:
    return Setting(key, bool, lambda on: word_for_on if on else "")


def _yes_or_no(key: str) -> Setting[bool | None]:
    """None until it is first set."""
    return Setting(key, {"yes": True, "no": False}.get, lambda on: "yes" if on else "no")


LANGUAGE: Setting[str] = Setting("language", lambda text: text if text in languages() else "")
"""Empty until the visitor chooses one."""
GUIDE = _choice("guide", Guiding.FADING)
LAST_CARD_PLAYS_ITSELF = _switch("last_card", "on")
LAST_GAME = _choice("last_game", Game.BELA)
LEVEL = _choice("level", Level.STEADY)
PACE = _choice("pace", Pace.NORMAL)
SOUND = _switch("sound", "on")
SIGNALS = _choice("signals", USUAL_SIGNALS)
TRACKER = _switch("tracker", "on")


def rules_of(game: Game) -> Setting[Rules]:
    """A game's basic preset until the learner changes it."""
    return Setting(f"rules.{game}", lambda text: _read_rules(text, game), rules_text)


def replaced_rules(game: Game) -> Setting[Rules | None]:
    """House rules that a preset or a link has replaced, and that can still be brought back."""
    return Setting(
        f"replaced.{game}",
        lambda text: _read_rules(text, game) if text else None,
        lambda rules: rules_text(rules) if rules else "",
    )


def deck_of(game: Game) -> Setting[Deck]:
    return _choice(f"deck.{game}", Deck.STANDARD)


def background_in(game: Game) -> Setting[Background]:
    return _choice(f"background.{game}", Background.NO_CARDS)


def slipped_in(game: Game) -> Setting[str]:
    """Names the latest guided deal in which the learner tried an illegal card or a clear blunder."""
    return Setting(f"slipped.{game}", str)


def best_streak(game: Game) -> Setting[int]:
    return Setting(
        f"streak.{game}", lambda text: int(text) if text.isascii() and text.isdigit() and len(text) < 7 else 0
    )


def strategy_rating(game: Game) -> Setting[Rating]:
    return Setting(f"rating.{game}", _read_rating, lambda rating: " ".join(map(str, rating)))


def drilled(game: Game) -> Setting[bool]:
    """Whether a whole round of drills has gone well."""
    return _switch(f"drilled.{game}", "yes")


def rehearses_chores(game: Game) -> Setting[bool | None]:
    """Whether a rehearsal includes dealing and writing the score."""
    return _yes_or_no(f"chores.{game}")


def passed_rehearsal(game: Game) -> Setting[bool | None]:
    return _yes_or_no(f"rehearsed.{game}")


def _read_rating(text: str) -> Rating:
    found = re.fullmatch("([0-9]{1,4}) ([0-9]{1,7}) (-?[0-9]{1,3}) ([0-9a-f]*)", text)
    return Rating(int(found[1]), int(found[2]), int(found[3]), found[4]) if found else Rating()


@lru_cache(maxsize=256)
def _read_rules(text: str, game: Game) -> Rules:
    with suppress(MalformedError):
        if (saved := parse_rules(text)).game is game:
            return saved
    return rules_for(game)
