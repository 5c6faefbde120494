"""Changing the rules in force, and saying how two sets of rules differ."""

from activities import settings
from activities.visitor import Visitor
from engine.rules import Game, OptionValue, Rules, idle_options, nearest_preset, options_of, with_options
from lessons.reference.options import options
from words.message import Message
from words.voice import Deck


def differences(rules: Rules, other: Rules) -> list[Message]:
    """What `rules` say wherever `other`, of the same game, say something else."""
    theirs, idle = options_of(other), idle_options(rules)
    differing = ((name, value) for name, value in options_of(rules).items() if value != theirs[name])
    return [options()[name].answer(value).says for name, value in differing if name not in idle]


def decks_for(game: Game) -> list[Deck]:
    return [deck for deck in Deck if not deck.is_hungarian or game.has_hungarian_cards]


def replace_rules(visitor: Visitor, new: Rules) -> None:
    """Change every option at once. House rules that this replaces can be brought back, until another option changes."""
    old = _stored_rules(visitor, new.game)
    _, own_options = nearest_preset(old)
    if own_options and old != new:
        visitor.set(settings.replaced_rules(new.game), old)
    visitor.set(settings.rules_of(new.game), new)


def change_option(visitor: Visitor, game: Game, name: str, value: OptionValue) -> None:
    old = _stored_rules(visitor, game)
    if (changed := with_options(old, {name: value})) == old:
        return
    if visitor.get(settings.replaced_rules(game)):
        visitor.set(settings.replaced_rules(game), None)
    visitor.set(settings.rules_of(game), changed)


def rules_to_bring_back(visitor: Visitor, game: Game) -> Rules | None:
    replaced = visitor.get(settings.replaced_rules(game))
    return None if replaced == visitor.rules(game) else replaced


def _stored_rules(visitor: Visitor, game: Game) -> Rules:
    """Another tab may have changed them since this page was drawn."""
    visitor.refresh()
    return visitor.rules(game)
