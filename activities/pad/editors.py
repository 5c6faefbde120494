"""The one choice between the forms of the two families."""

from activities.pad.belote import BeloteEditor
from activities.pad.bezique import BeziqueEditor
from engine.rules import BeziqueRules, Rules


def editor_for(rules: Rules) -> BeloteEditor | BeziqueEditor:
    return BeziqueEditor(rules) if isinstance(rules, BeziqueRules) else BeloteEditor(rules)
