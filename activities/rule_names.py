"""What a set of rules is called."""

from engine.rules import Preset, Rules, nearest_preset
from words.message import Message

PRESET_NAMES: dict[Preset, Message] = {"basic": Message("Basic rules"), "club": Message("Club rules")}


def preset_of(rules: Rules) -> Preset | None:
    """The preset that these rules are, or None for house rules. A sentence about rules is written once for each."""
    preset, changes = nearest_preset(rules)
    return None if changes else preset


def rules_name(rules: Rules) -> Message:
    """A label that stands alone."""
    preset = preset_of(rules)
    return PRESET_NAMES[preset] if preset else Message("House rules")
