"""Every sentence of the coach's advice, with the facts of real positions, in both decks."""

import ast
import re
from dataclasses import fields
from pathlib import Path

import pytest

import coach
from coach.advice import Level, motive_for, motives, own_reasons, reason_for
from coach.belote.adviser import BeloteAdviser
from coach.bezique.adviser import BeziqueAdviser
from coach.motives import MotiveWording
from coach.values import ActionValue, Figures
from engine.board import Phase
from support.motive_deals import FAMILIES, positions
from words.render import card_text, speech
from words.voice import Deck, Voice

WORDING = {"belote": BeloteAdviser.wording, "bezique": BeziqueAdviser.wording}
WITHOUT_A_RULE_OF_THUMB = {"guess", "search", "search-close", "search-exact"}
CHIP = re.compile(r"\[[789TJQKA][SHDC]\]")
BROKEN = re.compile(r"[{}\[\]]|  | [.,:]|\.\.|\. [a-z]|\b(?i:the|an?|your|their|natural|\w+'s) (the|an?) ")
FRENCH_SUITED = re.compile(r"\b(jack|queen|spade|diamond|club)s?\b", re.IGNORECASE)


def assert_reads_well(message):
    standard, hungarian = speech(message), speech(message, Voice(deck=Deck.HUNGARIAN))
    for text in (standard, hungarian, CHIP.sub("X", card_text(message))):
        assert text[0].isupper() and text.endswith("."), text
        assert not BROKEN.search(text), text
    assert not FRENCH_SUITED.search(hungarian), hungarian


def assert_rationale_reads_well(rationale):
    for part in fields(rationale):
        assert_reads_well(getattr(rationale, part.name))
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
    assert motive_ids_in(package / "advice.py", *(package / family).glob("*.py")) == set(WORDING[family])


@pytest.mark.parametrize("family", FAMILIES)
def test_the_four_messages_of_every_motive_read_well(family):
    examples = {}
    for deal in positions(family):
        for motive in motives(deal.view(deal.turn)):
            shape = motive.id, len(motive.cards), motive.meld, motive.arguments().get("suit"), *motive.arguments()
            examples.setdefault(shape, motive)
    for motive in examples.values():
        assert_rationale_reads_well(WORDING[family][motive.id].filled(motive))
    assert {motive.id for motive in examples.values()} == set(WORDING[family]) - WITHOUT_A_RULE_OF_THUMB


def test_the_four_messages_read_well_for_a_card_that_no_rule_of_thumb_gives(monkeypatch):
    rationales, fill = {}, MotiveWording.filled

    def fill_and_keep(wording, motive):
        rationales[motive.id] = fill(wording, motive)
        return rationales[motive.id]

    monkeypatch.setattr(MotiveWording, "filled", fill_and_keep)
    for deal in (*positions("belote")[:300], *positions("bezique")[:600]):
        view = deal.view(deal.turn)
        own_reasons(view, Level.BEGINNER, 0)
        odd = [action for action in view.actions() if view.phase is Phase.PLAY and not motive_for(view, action)]
        for gain in (0, 7) if odd else ():
            monkeypatch.setattr("coach.advice.consult", search_that_prefers(odd[0], gain))
            own_reasons(view, Level.EXPERT, 0)
    for motive_id in WITHOUT_A_RULE_OF_THUMB:
        assert_rationale_reads_well(rationales[motive_id])


def search_that_prefers(action, gain):
    return lambda view, natural, *_: Figures((ActionValue(action, gain), ActionValue(natural, 0)), margin=10)


@pytest.mark.parametrize("family", FAMILIES)
def test_advice_reads_well_with_its_asides(family):
    for deal in positions(family)[::3]:
        view = deal.view(deal.turn)
        advice = own_reasons(view, Level.STEADY, 0)
        for message in (advice.notice, advice.why, reason_for(view, advice.action)):
            assert_reads_well(message)
