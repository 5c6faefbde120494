"""The sets of rules that are being compared. Those that come in a link never touch the visitor's settings."""

from collections.abc import Sequence

from activities.address import Address, Route, href
from activities.rule_names import preset_of
from activities.scene import Button
from activities.visitor import Visitor
from engine.cards import MalformedError
from engine.rules import Game, Preset, Rules
from words.message import Message, list_of
from words.voice import Deck

_FOR_EACH_GAME: dict[Preset | None, Message] = {
    "basic": Message("Basic rules for each game"),
    "club": Message("Club rules for each game"),
    None: Message("House rules for each game"),
}
_FOR_ONE_GAME: dict[Preset | None, Message] = {
    "basic": Message("{Game}: basic rules"),
    "club": Message("{Game}: club rules"),
    None: Message("{Game}: house rules"),
}


def rules_in_force(address: Address, visitor: Visitor, games: Sequence[Game]) -> tuple[Rules, ...]:
    """For each game, the link's rules or else the visitor's own. Raises MalformedError."""
    linked = address.rules
    if linked and [rules.game for rules in linked] != [*games]:
        raise MalformedError(Message("This link should hold the rules of {games}.", games=list_of(games)))
    return linked or tuple(map(visitor.rules, games))


def are_own_rules(visitor: Visitor, rule_sets: Sequence[Rules]) -> bool:
    return all(rules == visitor.rules(rules.game) for rules in rule_sets)


def shared_deck(visitor: Visitor, rule_sets: Sequence[Rules]) -> Deck:
    """A game's own deck if it is alone. Games that are set side by side must share one."""
    games = {rules.game for rules in rule_sets}
    return visitor.deck(games.pop() if len(games) == 1 else Game.BELOTE)


def settings_links(rule_sets: Sequence[Rules]) -> tuple[Button, ...]:
    """Links to the settings, which name the rules of each game. One is enough if all have the same name."""
    presets = {preset_of(rules) for rules in rule_sets}
    if len(presets) == 1:
        return (Button(_FOR_EACH_GAME[presets.pop()], href=href(Route.SETTINGS)),)
    return tuple(
        Button(_FOR_ONE_GAME[preset_of(rules)].filled(game=rules.game), href=href(Route.SETTINGS, game=rules.game))
        for rules in rule_sets
    )
