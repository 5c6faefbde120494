"""The house rules that a table can agree on the pad itself: a fixed number of deals, and declarations."""

from dataclasses import dataclass

from activities.activity import Tap
from activities.typed_number import read_whole_number
from engine.rules import DEALS, OPTIONS, OptionValue, Rules, options_of
from words.message import Message


@dataclass(frozen=True)
class AgreementFields:
    title: Message
    deals: int
    target: int
    declarations: bool | None
    """None if the game does not offer the choice."""


def agreement_fields(rules: Rules) -> AgreementFields | None:
    """None if the game offers neither rule."""
    offered = OPTIONS[rules.game]
    if "declarations" in offered:
        return AgreementFields(
            Message("Declarations and number of deals"), rules.deals, rules.target, rules.declarations
        )
    return AgreementFields(Message("Number of deals"), rules.deals, rules.target, None) if "deals" in offered else None


def options_in(tap: Tap, rules: Rules) -> dict[str, OptionValue]:
    """The options of `rules` that the form changes. Raises MalformedError."""
    deals = read_whole_number(tap.get("deals").strip() or "0", DEALS)
    asked, present = {"deals": deals, "declarations": bool(tap.get("declarations"))}, options_of(rules)
    return {name: value for name, value in asked.items() if present.get(name, value) != value}
