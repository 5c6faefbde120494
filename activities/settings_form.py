"""One game's presets, its deck and each house rule as a question, and house rules that arrive in a link."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from activities import settings
from activities.activity import Tap
from activities.address import Address, Route, address, href
from activities.blocks import Note
from activities.house_rules import change_option, decks_for, differences, replace_rules, rules_to_bring_back
from activities.settings_scene import (
    SettingsScene,
    deck_choices,
    offer_note,
    preset_choices,
    questions_about,
)
from activities.typed_number import read_whole_number
from activities.visitor import Visitor
from engine.cards import MalformedError
from engine.rules import OPTIONS, PRESETS, Rules, nearest_preset, options_of, rules_for, rules_text
from lessons.when import value_key
from words.message import Message, sentences
from words.voice import Deck


@dataclass(frozen=True)
class SettingsForm:
    """Every tap sets a value, so one that comes twice does no harm."""

    visitor: Visitor = field(compare=False, repr=False)
    address: Address
    rules: Rules
    deck: Deck
    replaced: Rules | None
    """House rules that can be brought back."""
    confirmation: Message | None = None
    refusals: Mapping[str, Message] = field(default_factory=dict)
    """By option. One outlasts the answers to other questions, since it is often their tap that sent its box."""

    @property
    def position(self) -> str:
        return f"{self.address.href} {rules_text(self.rules)} {self.deck} {self.replaced and rules_text(self.replaced)}"

    def tapped(self, tap: Tap) -> Self:
        game, offered = self.rules.game, self._offered
        self.visitor.refresh()
        match tap.verb:
            case "change" if tap.get("option") in OPTIONS[game]:
                return self._answered(tap.get("option"), tap.get("answer"))
            case "preset" if tap.object in PRESETS:
                replace_rules(self.visitor, rules_for(game, tap.object))
            case "deck" if tap.object in decks_for(game):
                self.visitor.set(settings.deck_of(game), Deck(tap.object))
            case "restore" if replaced := rules_to_bring_back(self.visitor, game):
                self.visitor.set(settings.rules_of(game), replaced)
            case "adopt" if offered:
                replace_rules(self.visitor, offered)
                adopted = Message("These are now your rules for {game}.", game=offered.game)
                return replace(self._without_offer(), confirmation=adopted)
            case "decline" if offered:
                return self._without_offer()
        return self._as_stored()

    def scene(self) -> SettingsScene:
        game, offered = self.rules.game, self._offered
        nearest, _ = nearest_preset(self.rules)
        return SettingsScene(
            deck=self.deck,
            rules=self.rules,
            note=Note(self.confirmation, "good") if self.confirmation else offer_note(self.address, self.rules),
            offered=differences(offered, self.rules) if offered else [],
            presets=preset_choices(self.rules),
            can_bring_back=self.replaced is not None,
            decks=deck_choices(game, self.deck),
            questions=questions_about(self.rules, self.refusals),
            nearest=nearest,
            own_rules=differences(self.rules, rules_for(game, nearest)),
            share_href=href(Route.SETTINGS, game=game, rules=[self.rules]),
            focus="offer-note" if self.confirmation else "",
        )

    @property
    def _offered(self) -> Rules | None:
        return _offered_by(self.address)

    def _answered(self, name: str, answer: str) -> Self:
        game, refusals = self.rules.game, {other: why for other, why in self.refusals.items() if other != name}
        if isinstance(values := OPTIONS[game][name], range):
            try:
                change_option(self.visitor, game, name, read_whole_number(answer, values))
            except MalformedError as error:
                kept = Message("It stays at {number:grouped}.", number=options_of(self.visitor.rules(game))[name])
                refusals[name] = sentences(error.message, kept)
        elif answer in (by_key := {value_key(value): value for value in values}):
            change_option(self.visitor, game, name, by_key[answer])
        return replace(self._as_stored(), refusals=refusals)

    def _without_offer(self) -> Self:
        return replace(self._as_stored(), address=address(Route.SETTINGS, game=self.rules.game))

    def _as_stored(self) -> Self:
        visitor, game = self.visitor, self.rules.game
        return type(self)(
            visitor, self.address, visitor.rules(game), visitor.deck(game), rules_to_bring_back(visitor, game)
        )


def open_settings(link: Address, visitor: Visitor) -> SettingsForm:
    """A link that offers rules opens at their game. Raises MalformedError for an unknown game."""
    offered = _offered_by(link)
    game = visitor.game_at(link.changed(game=offered.game) if offered else link)
    return SettingsForm(visitor, link, visitor.rules(game), visitor.deck(game), rules_to_bring_back(visitor, game))


def _offered_by(link: Address) -> Rules | None:
    try:
        return link.offered_rules
    except MalformedError:
        return None
