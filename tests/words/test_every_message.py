"""What must hold of every message in the source, the templates and the lesson files."""

import ast
import re

import pytest
from jinja2 import nodes

from atout import extraction
from atout.translation_faults import forms_of, markup_is_broken
from ui.templating import ENVIRONMENT
from words.template import CONSTANTS, Placeholder, argument_names, parse
from words.voice import ENGLISH

RENAMED_BY_HUNGARIAN_CARDS = re.compile(r"\b(jacks?|queens?|spades?|diamonds?)\b|\b(in|of|no|led|are) clubs\b", re.I)
FILLED_BY_A_MOTIVE_OR_FAULT = re.compile(r"coach/(wording|(belote|bezique)/(.*wording|ideas))\.py")
BEFORE_A_BARE_CARD = re.compile(r"\b(the|an?|your|their|my|our|each|every|second|own|\w+'s) $", re.I)


@pytest.fixture(scope="module")
def texts():
    found = [(file, text) for file, one in extraction.every_message() for text in (one.text, one.plural) if text]
    assert {file.split("/")[0] for file, _ in found} == set(extraction.PACKAGES)
    return found


def placeholders(text):
    return [token for token in parse(text) if isinstance(token, Placeholder)]


def prose(text):
    return " ".join(token for token in parse(text) if isinstance(token, str))


def offenders(texts, is_bad):
    return [f"{file}: {text}" for file, text in texts if is_bad(text)]


def test_markup_is_well_formed(texts):
    assert not offenders(texts, markup_is_broken)


def test_every_form_exists(texts):
    known = forms_of(ENGLISH)
    assert not offenders(texts, lambda text: any(set(one.forms) - known for one in placeholders(text)))


def test_no_message_is_a_fragment_or_makes_a_plural_with_s(texts):
    assert not offenders(texts, lambda text: text != text.strip() or text[0] in ",.;:" or re.search(r"\}s\b", text))


def test_names_that_follow_the_deck_are_placeholders(texts):
    assert not offenders(texts, lambda text: RENAMED_BY_HUNGARIAN_CARDS.search(prose(text)))


def test_a_card_after_an_article_has_none_of_its_own(texts):
    def is_bad(text):
        cards = [one for one in placeholders(text) if one.cards or one.name == "card"]
        return any(BEFORE_A_BARE_CARD.search(one.after) and "bare" not in one.forms for one in cards)

    assert not offenders(texts, is_bad)


def names_given_in(path):
    """Every keyword argument in a file, and every string that could be the name of one."""
    if path.suffix == ".html":
        return {keyword.key for keyword in ENVIRONMENT.parse(path.read_text("utf-8")).find_all(nodes.Keyword)}
    found = [*ast.walk(ast.parse(path.read_text("utf-8")))]
    keywords = {node.arg for node in found if isinstance(node, ast.keyword)}
    if any(isinstance(node, ast.Name) and node.id == "Deed" for node in found):
        keywords.add("who")
    return keywords | {node.value for node in found if isinstance(node, ast.Constant)}


def test_each_placeholder_is_filled_by_its_own_file(texts):
    """The tests of the lessons and of the coach render every one of their messages instead."""
    code = [(file, text) for file, text in texts if not file.endswith(".toml")]
    code = [(file, text) for file, text in code if not FILLED_BY_A_MOTIVE_OR_FAULT.fullmatch(file)]
    given = {file: names_given_in(extraction.ROOT / file) | set(CONSTANTS) for file in dict(code)}
    assert not [(file, text) for file, text in code if argument_names(text) - given[file]]


@pytest.mark.parametrize("source", ['Message(f"{n} cards")', 'Message("A " + word)', "counted(one, many)"])
def test_a_text_that_is_built_at_run_time_is_refused(tmp_path, source):
    (file := tmp_path / "built.py").write_text(source)
    with pytest.raises(extraction.NotLiteralError, match=r"built\.py, line 1"):
        list(extraction.python_messages(file))
