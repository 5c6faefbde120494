"""Sets of rules that reach every option."""

from functools import cache

from engine.rules import OPTIONS, PRESETS, rules_for, with_options
from lessons.prepare import overridden, steps_of


def neighbours(rules):
    """Each option's name, with these rules changed in that option alone."""
    for name, values in OPTIONS[rules.game].items():
        for value in (values[0], values[-1]) if isinstance(values, range) else values:
            if value != getattr(rules, name):
                yield name, with_options(rules, {name: value})


def variations(game):
    """Both presets, and each with every option changed alone."""
    presets = [rules_for(game, preset) for preset in PRESETS]
    return list(dict.fromkeys([*presets, *(other for preset in presets for _, other in neighbours(preset))]))


@cache
def with_bonus(rules, bonus):
    """These rules with another bonus for the last trick, whether or not their game offers it."""
    return restated(rules, last_trick_bonus=bonus)


def restated(rules, **constants):
    """These rules, as an instance of a subclass that has other constants."""
    fields = {name: constants.get(name, value) for name, value in vars(rules).items()}
    return type("Restated", (type(rules),), constants)(**fields)


def variations_of_lesson(one, game):
    """Those that a lesson can tell apart. It may lay its own rules over the learner's, and then many are alike."""

    def as_seen(rules):
        return overridden(rules, one.rules), *(step.id for step in steps_of(one, rules))

    return [*{as_seen(rules): rules for rules in variations(game)}.values()]
