"""Whoever is using the site, and all that an activity may reach on their behalf."""

from datetime import timedelta
from random import Random
from typing import TypeVar

from activities import settings
from activities.address import Address, Route
from activities.settings import Setting
from activities.slots import SlotKey
from coach.searcher import Searcher
from engine.rules import Game, Rules
from progress.learner import Learner
from progress.values import Slot
from words.voice import ENGLISH, Deck, Voice

T = TypeVar("T")


class Visitor:
    """`rng` shuffles every new deal and names every new round, so a seeded one makes a test repeatable."""

    def __init__(self, learner: Learner, searcher: Searcher, rng: Random, utc_offset: timedelta = timedelta()) -> None:
        self.learner, self.searcher, self.rng = learner, searcher, rng
        self.utc_offset = utc_offset
        """Of the visitor's clock, where their browser has told it."""
        self.browser_language = ENGLISH
        self.link_language: str | None = None
        """The language that the tab's address asks for. It outranks the setting, and leaves it alone."""
        self._settings: dict[str, str] | None = None

    def refresh(self) -> None:
        """Read the settings anew when one is next wanted, to see what another tab has changed."""
        self._settings = None

    def get(self, setting: Setting[T]) -> T:
        if self._settings is None:
            self._settings = self.learner.settings()
        return setting.read(self._settings.get(setting.key, ""))

    def set(self, setting: Setting[T], value: T) -> None:
        self.learner.set_setting(setting.key, setting.write(value))
        self.refresh()

    def load(self, slot: SlotKey) -> Slot:
        return self.learner.load(slot)

    def save(self, slot: SlotKey, text: str, expected_revision: int, *, disposable: bool = False) -> int | None:
        """The slot's new revision, or None if another tab has saved since `expected_revision`."""
        return self.learner.save(slot, text, expected_revision, disposable=disposable)

    def rules(self, game: Game) -> Rules:
        return self.get(settings.rules_of(game))

    def deck(self, game: Game) -> Deck:
        return self.get(settings.deck_of(game))

    def voice(self, deck: Deck = Deck.STANDARD) -> Voice:
        return Voice(self.link_language or self.get(settings.LANGUAGE) or self.browser_language, deck)

    def voice_for(self, game: Game) -> Voice:
        return self.voice(self.deck(game))

    def game_at(self, address: Address) -> Game:
        """The game that an address names, or else the one last visited. Raises MalformedError.

        A named game is remembered, unless the visitor only looks up one of its rules.
        """
        last, named = self.get(settings.LAST_GAME), address.game
        if named and named is not last and not (address.route is Route.RULES and address.entry):
            self.set(settings.LAST_GAME, named)
        return named or last
