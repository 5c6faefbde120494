from pathlib import Path

import pytest

from engine.rules import OPTIONS, PRESETS, Game, rules_for
from lessons.reference.options import options
from words.render import speech


def values_by_field():
    found = {}
    for game in Game:
        for preset in PRESETS:
            for name, value in vars(rules_for(game, preset)).items():
                found.setdefault(name, set()).add(value)
        for name, values in OPTIONS[game].items():
            found[name] |= {values[0], values[-1]} if isinstance(values, range) else set(values)
    del found["game"]
    return found


def test_every_field_of_the_rules_is_worded_and_nothing_else():
    assert set(options()) == set(values_by_field()), "engine/rules.py and lessons/reference/options.toml disagree"


@pytest.mark.parametrize(("name", "values"), values_by_field().items())
def test_every_value_has_an_answer_of_its_own(name, values):
    option = options()[name]
    answers = [option.answer(value) for value in values]
    assert (
        len({speech(answer.short) for answer in answers})
        == len({speech(answer.says) for answer in answers})
        == len(values)
    )
    worded, keys = set(option.answers), {str(value).lower() for value in values}
    assert worded - {"any"} < keys if "any" in worded else worded == keys
    assert speech(option.question).endswith("?")


def manual_table(game):
    def code(value):
        return f"`{str(value).lower()}`"

    rows = [f"## {game.title()}", "", "| Option | Question | Values | basic | club |", "|---|---|---|---|---|"]
    for name, values in OPTIONS[game].items():
        option = options()[name]
        if isinstance(values, range):
            listed = f"{values[0]} to {values[-1]}"
        else:
            answers = {value: speech(option.answer(value).short) for value in option.in_order(values)}
            listed = "<br>".join(f"{code(value)}: {answer}" for value, answer in answers.items())
        presets = " | ".join(code(getattr(rules_for(game, preset), name)) for preset in PRESETS)
        rows.append(f"| `{name}` | {speech(option.question)} | {listed} | {presets} |")
    return "\n".join(rows) + "\n\n"


@pytest.mark.parametrize("game", Game)
def test_the_manual_lists_the_options_as_they_are(game):
    manual = (Path(__file__).parents[2] / "docs/rules.md").read_text("utf-8")
    assert manual_table(game) in manual, f"docs/rules.md should say:\n\n{manual_table(game)}"
