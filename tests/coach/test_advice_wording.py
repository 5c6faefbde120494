"""Every sentence of the coach's advice, with the facts of real positions, in both decks."""

import ast
import re
from pathlib import Path

import pytest

import coach
from coach.advice import Level, motives, own_reasons, reason_for
from coach.belote.adviser import BeloteAdviser
from coach.bezique.adviser import BeziqueAdviser
from coach.motives import Motive
from engine.actions import Play
from engine.cards import card
from engine.rules import rules_for
from support.motive_deals import FAMILIES, positions
from support.reading import CHIP, assert_reads_well
from words.render import card_text, speech

WORDING = {"belote": BeloteAdviser.wording, "bezique": BeziqueAdviser.wording}
WITHOUT_A_RULE_OF_THUMB = {"guess"}


def assert_rationale_reads_well(rationale):
    for message in (rationale.notice, rationale.principle, rationale.why, rationale.told):
        assert_reads_well(message)
    assert not CHIP.search(card_text(rationale.principle))
    assert not re.search(r"\byou", speech(rationale.told), re.IGNORECASE)


def motive_ids_in(*paths):
    """The string literals of the functions that make motives, whether or not any test reaches them."""
    found = set()
    for path in paths:
        for function in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(function, ast.FunctionDef) and makes_motives(function):
                found.update(literals_in(function))
    return found


def makes_motives(function):
    return any(isinstance(node, ast.Name) and node.id in ("Motive", "MotiveId") for node in ast.walk(function))


def literals_in(node):
    """Docstrings and values that are only compared are left out."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str) and re.fullmatch("[a-z-]+", node.value):
        yield node.value
    elif not isinstance(node, ast.Compare):
        for child in ast.iter_child_nodes(node):
            yield from literals_in(child)


@pytest.mark.parametrize("family", FAMILIES)
def test_every_motive_has_a_wording_and_every_wording_a_motive(family):
    package = Path(coach.__file__).parent
    assert motive_ids_in(package / "reasoning.py", *(package / family).glob("*.py")) == set(WORDING[family])


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.slow
def test_the_four_messages_of_every_motive_read_well(family):
    examples = {}
    for deal in positions(family):
        for motive in motives(deal.view(deal.turn)):
            shape = motive.id, len(motive.cards), motive.meld, motive.arguments().get("suit"), *motive.arguments()
            examples.setdefault(shape, motive)
    for motive in examples.values():
        assert_rationale_reads_well(WORDING[family][motive.id].filled(motive, rules_for(family)))
    assert {motive.id for motive in examples.values()} == set(WORDING[family]) - WITHOUT_A_RULE_OF_THUMB


def test_the_four_messages_read_well_for_a_beginners_card_that_no_rule_of_thumb_gives():
    assert_rationale_reads_well(
        WORDING["belote"]["guess"].filled(Motive("guess", Play(card("7S"))), rules_for("belote"))
    )


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.slow
def test_advice_reads_well_with_its_asides(family):
    for deal in positions(family)[::3]:
        view = deal.view(deal.turn)
        advice = own_reasons(view, Level.STEADY, 0)
        for message in (advice.notice, advice.why, reason_for(view, advice.action)):
            assert_reads_well(message)
